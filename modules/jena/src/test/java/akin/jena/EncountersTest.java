package akin.jena;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class EncountersTest {
    private final Encounters<Integer, Object> met = new Encounters<>();

    @Test
    void forgetsWhatSmallRecordsMetOnlyOnce() {
        met.prepareFor(1_000);
        Object once = meet(-1);
        Object twice = meet(-2);
        IntStream.range(-2, 20_000).filter(key -> key != -1).forEach(this::meet);
        met.prepareFor(1);

        assertThat(meet(-1)).isNotSameAs(once);
        assertThat(meet(-2)).isSameAs(twice);
    }

    @Test
    void keepsAllOfALargeRecord() {
        met.prepareFor(1);
        Object once = meet(-1);
        IntStream.range(0, 20_000).forEach(this::meet);
        met.prepareFor(1);

        assertThat(meet(-1)).isSameAs(once);
    }

    private Object meet(int key) {
        return met.meet(key, unused -> new Object());
    }
}
