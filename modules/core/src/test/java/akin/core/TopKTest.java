package akin.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class TopKTest {
    @Property(seed = "1", tries = 300)
    void equalsSorting(
            @ForAll List<@IntRange(min = -3, max = 3) Integer> merits, @ForAll @IntRange(min = 1, max = 12) int k) {
        TopK top = new TopK(k, item -> -item);
        IntStream.range(0, merits.size()).forEach(item -> top.offer(item, merits.get(item)));

        assertThat(top.bestFirst())
                .isEqualTo(IntStream.range(0, merits.size())
                        .boxed()
                        .sorted(Comparator.comparing((Integer item) -> -merits.get(item))
                                .thenComparing(item -> -item))
                        .limit(k)
                        .toList());
    }

    @Test
    void leavesOutNaNAndTakesBothZerosAsEqual() {
        TopK top = new TopK(5, item -> item);
        top.offer(0, Double.NaN);
        top.offer(1, -0.0);
        top.offer(2, 0.0);

        assertThat(top.bestFirst()).containsExactly(1, 2);
    }
}
