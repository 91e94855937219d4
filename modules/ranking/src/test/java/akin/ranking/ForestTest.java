package akin.ranking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import akin.core.BadDataException;
import akin.core.Cancellation;
import java.util.Arrays;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ForestTest {
    private static Forest train(float[][] vectors, int[] rates, ForestSettings settings, int threads) {
        return Forest.train(vectors, rates, settings, threads, Cancellation.NEVER);
    }

    private static double[] scores(Forest forest, float[][] vectors) {
        return Arrays.stream(vectors).mapToDouble(forest::score).toArray();
    }

    private static int[] rates(int size, int k) {
        return IntStream.range(0, size).map(row -> 1 + row % k).toArray();
    }

    /** Noise, in which the first coordinate rises with the rate. */
    private static float[][] noisy(int[] rates, int length, Random random) {
        float[][] vectors = new float[rates.length][length];
        for (int row = 0; row < rates.length; row++) {
            for (int i = 0; i < length; i++) {
                vectors[row][i] = (float) random.nextGaussian() + (i == 0 ? 2 * rates[row] : 0);
            }
        }
        return vectors;
    }

    private static double plainAuc(double[] scores, int[] rates, int a, int b) {
        double credit = 0;
        int pairs = 0;
        for (int i = 0; i < rates.length; i++) {
            for (int j = 0; j < rates.length; j++) {
                if (rates[i] == a && rates[j] == b) {
                    credit += (1 + Math.signum(scores[i] - scores[j])) / 2;
                    pairs++;
                }
            }
        }
        return credit / pairs;
    }

    @Property(tries = 100, seed = "1")
    void theAucIsTheMeanOverPairsOfRatesWithHalfCreditForTies(@ForAll long seed) {
        Random random = new Random(seed);
        int[] rates = rates(3 + random.nextInt(30), 3);
        double[] scores = random.ints(rates.length, 0, 5).asDoubleStream().toArray();
        double plain = plainAuc(scores, rates, 1, 2) + plainAuc(scores, rates, 1, 3) + plainAuc(scores, rates, 2, 3);
        assertThat(Auc.kPartite(scores, rates)).isCloseTo(plain / 3, within(1e-12));
    }

    /** Three yes-or-no coordinates make eight boxes. No way to send some of them left gains more than the split does. */
    @Property(tries = 100, seed = "2")
    void aSplitGainsAsMuchAucAsBruteForce(@ForAll long seed) {
        Random random = new Random(seed);
        int[] rates = IntStream.range(0, 40)
                .map(row -> row < 2 ? 1 + row : 1 + random.nextInt(3) / 2)
                .toArray();
        int[] boxes = random.ints(rates.length, 0, 8).toArray();
        float[][] vectors = Arrays.stream(boxes)
                .mapToObj(box -> new float[] {box & 1, box >> 1 & 1, box >> 2})
                .toArray(float[][]::new);
        double best = IntStream.range(0, 1 << 8)
                .mapToObj(left ->
                        Arrays.stream(boxes).mapToDouble(box -> left >> box & 1).toArray())
                .mapToDouble(sides -> plainAuc(sides, rates, 1, 2))
                .max()
                .orElseThrow();
        Forest split = train(vectors, rates, new ForestSettings(3, 1, 2, 1, 1), 1);
        assertThat(plainAuc(scores(split, vectors), rates, 1, 2)).isCloseTo(best, within(1e-12));
    }

    @Test
    void aLeafScoresByItsDepthAndPosition() {
        // The mixed value 1 leans to rate 2, so it goes right; there, it goes left of the pure value 2.
        float[][] vectors = {{0}, {0}, {0}, {1}, {1}, {1}, {2}, {2}};
        int[] rates = {1, 1, 1, 1, 2, 2, 2, 2};
        Forest tree = train(vectors, rates, new ForestSettings(1, 6, 2, 1, 1), 1);
        assertThat(scores(tree, new float[][] {{0}, {1}, {2}})).containsExactly(1, 1 - 2 / 4.0, 1 - 3 / 4.0);
        Forest stopped = train(vectors, rates, new ForestSettings(1, 6, 6, 1, 1), 1);
        assertThat(scores(stopped, new float[][] {{0}, {1}, {2}})).containsExactly(1, 0.5, 0.5);
    }

    @Test
    void ranksVectorsThatItHasNotSeen() {
        Random random = new Random(3);
        int[] rates = rates(900, 3);
        Forest forest = train(noisy(rates, 8, random), rates, ForestSettings.DEFAULT, 2);
        assertThat(Auc.kPartite(scores(forest, noisy(rates, 8, random)), rates)).isGreaterThan(0.9);
    }

    /** With one tree for each pair, only the third rate stands by. */
    @Property(tries = 30, seed = "3")
    void steeringMovesNoneOfATreesOwnVertices(@ForAll long seed) {
        int[] rates = rates(90, 3);
        float[][] vectors = noisy(rates, 4, new Random(seed));
        Forest plain = train(vectors, rates, new ForestSettings(2, 3, 2, 1, 1, false), 1);
        Forest steered = train(vectors, rates, new ForestSettings(2, 3, 2, 1, 1, true), 1);
        for (int tree = 0; tree < 3; tree++) {
            RankingTree before = plain.trees().get(tree);
            for (int row = 0; row < rates.length; row++) {
                if (rates[row] == before.higherRate() || rates[row] == before.lowerRate()) {
                    assertThat(steered.trees().get(tree).score(vectors[row])).isEqualTo(before.score(vectors[row]));
                }
            }
        }
    }

    @Test
    void steeringPutsManyUnrelatedClustersInOrder() {
        Random random = new Random(5);
        int[] rates = rates(400, 8);
        float[][] centres = noisy(new int[8], 8, random);
        float[][] vectors =
                Arrays.stream(rates).mapToObj(rate -> centres[rate - 1]).toArray(float[][]::new);
        Forest plain = train(vectors, rates, new ForestSettings(8, 6, 2, 5, 1, false), 1);
        Forest steered = train(vectors, rates, new ForestSettings(8, 6, 2, 5, 1, true), 1);
        assertThat(Auc.kPartite(scores(plain, vectors), rates)).isLessThan(1);
        assertThat(Auc.kPartite(scores(steered, vectors), rates)).isEqualTo(1);
    }

    @Test
    void theSeedAloneDecidesTheForest() {
        int[] rates = rates(300, 4);
        float[][] vectors = noisy(rates, 16, new Random(4));
        Forest alone = train(vectors, rates, new ForestSettings(4, 4, 2, 5, 7, true), 1);
        assertThat(train(vectors, rates, new ForestSettings(4, 4, 2, 5, 7, true), 2))
                .isEqualTo(alone);
        assertThat(train(vectors, rates, new ForestSettings(4, 4, 2, 5, 7, true), 7))
                .isEqualTo(alone);
        assertThat(train(vectors, rates, new ForestSettings(4, 4, 2, 5, 8, true), 1))
                .isNotEqualTo(alone);
    }

    @Test
    void refusesOneRateAndTooMany() {
        assertThatThrownBy(() -> train(new float[2][1], new int[] {1, 1}, ForestSettings.DEFAULT, 1))
                .isInstanceOf(BadDataException.class)
                .hasMessageContaining("two different rates");
        assertThatThrownBy(() -> train(new float[999][1], rates(999, 999), ForestSettings.DEFAULT, 1))
                .isInstanceOf(BadDataException.class)
                .hasMessageContaining("999 rates");
    }

    @Test
    void stopsWhenCancelled() {
        Cancellation now = () -> {
            throw new CancellationException();
        };
        assertThatThrownBy(() -> Forest.train(new float[2][1], rates(2, 2), ForestSettings.DEFAULT, 2, now))
                .isInstanceOf(CancellationException.class);
    }
}
