package akin.ranking;

import static org.assertj.core.api.Assertions.assertThat;

import akin.core.Cancellation;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class LineTest {
    /** Few different scores and coordinates, so that gaps and distances both tie. */
    @Property(tries = 200, seed = "1")
    void agreesWithSortingEverything(@ForAll long seed) {
        Random random = new Random(seed);
        double[] scores =
                random.ints(60, 0, 4).mapToDouble(score -> score / 4.0).toArray();
        float[][] vectors = new float[scores.length][64];
        for (float[] vector : vectors) {
            random.ints(3, 0, 8).forEach(i -> vector[9 * i]++);
        }
        int count = 1 + random.nextInt(70);
        double within = random.nextInt(4) / 4.0;
        List<Integer> plain = IntStream.range(1, scores.length)
                .filter(i -> Math.abs(scores[i] - scores[0]) <= within)
                .boxed()
                .sorted(Comparator.comparingDouble((Integer i) -> Math.abs(scores[i] - scores[0]))
                        .thenComparingDouble(i -> IntStream.range(0, 64)
                                .mapToDouble(j -> Math.pow(vectors[i][j] - vectors[0][j], 2))
                                .sum()))
                .limit(count)
                .toList();
        assertThat(new Line(scores, vectors)
                        .nearest(scores[0], vectors[0], count, within, i -> i != 0, Cancellation.NEVER))
                .extracting(Line.Near::index)
                .isEqualTo(plain);
    }
}
