package akin.ranking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import akin.core.Cancellation;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Map;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import jwave.exceptions.JWaveException;
import jwave.transforms.FastWaveletTransform;
import jwave.transforms.wavelets.daubechies.Daubechies2;
import jwave.transforms.wavelets.daubechies.Daubechies3;
import jwave.transforms.wavelets.daubechies.Daubechies4;
import jwave.transforms.wavelets.haar.Haar1;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;

class TransformTest {
    private static final Map<Wavelet, jwave.transforms.wavelets.Wavelet> ORACLES = Map.of(
            Wavelet.HAAR, new Haar1(),
            Wavelet.DB2, new Daubechies2(),
            Wavelet.DB3, new Daubechies3(),
            Wavelet.DB4, new Daubechies4());

    private static float[] noise(int length, Random random) {
        float[] vector = new float[length];
        for (int i = 0; i < length; i++) {
            vector[i] = (float) random.nextGaussian();
        }
        return vector;
    }

    private static double[] doubles(float[] vector) {
        return IntStream.range(0, vector.length).mapToDouble(i -> vector[i]).toArray();
    }

    private static double energy(float[] vector) {
        return Arrays.stream(doubles(vector)).map(value -> value * value).sum();
    }

    @Property(tries = 60, seed = "1")
    void agreesWithJWaveBetweenAnyLevels(@ForAll @IntRange(min = 1, max = 9) int levels, @ForAll long seed)
            throws JWaveException {
        Random random = new Random(seed);
        float[] vector = noise(1 << levels, random);
        int jmax = random.nextInt(levels);
        int j0 = random.nextInt(jmax + 1);
        for (var oracle : ORACLES.entrySet()) {
            double[] expected = new FastWaveletTransform(oracle.getValue()).forward(doubles(vector), levels - j0);
            assertThat(doubles(new Transform(vector.length, oracle.getKey(), j0, jmax).apply(vector)))
                    .as("%s", oracle.getKey())
                    .containsExactly(Arrays.copyOf(expected, 2 << jmax), Offset.offset(1e-6));
        }
    }

    @Property(tries = 60, seed = "2")
    void keepsEnergy(@ForAll Wavelet wavelet, @ForAll @IntRange(min = 1, max = 12) int levels, @ForAll long seed) {
        float[] vector = noise(1 << levels, new Random(seed));
        assertThat(energy(new Transform(vector.length, wavelet, 0, levels - 1).apply(vector)))
                .isCloseTo(energy(vector), withinPercentage(1e-4));
    }

    /**
     * Every curve is noise at a random height, and those of rate 1 also have a wiggle in one of 16 places. Four
     * coefficients can't watch every place. But once a cell has split some places off, it can watch others.
     */
    @Test
    void choosingCoefficientsInEachCellBeatsChoosingThemOnce() {
        Random random = new Random(1);
        Transform haar = new Transform(64, Wavelet.HAAR, 0, 5);
        int[] rates = IntStream.range(0, 2_000).map(row -> 1 + row % 2).toArray();
        float[][] curves = new float[rates.length][];
        for (int row = 0; row < rates.length; row++) {
            float[] curve = noise(64, random);
            float height = 5 * random.nextFloat();
            for (int i = 0; i < curve.length; i++) {
                curve[i] += height;
            }
            if (rates[row] == 1) {
                int place = 4 * random.nextInt(16);
                curve[place] += 5;
                curve[place + 1] -= 5;
            }
            curves[row] = haar.apply(curve);
        }
        int[] strongest = IntStream.range(0, 64)
                .boxed()
                .sorted(Comparator.comparingDouble(i -> -Arrays.stream(curves)
                        .mapToDouble(curve -> curve[i] * curve[i])
                        .sum()))
                .limit(4)
                .mapToInt(Integer::intValue)
                .toArray();
        double inEachCell = heldOutAuc(curves, rates, curve -> curve);
        double once = heldOutAuc(curves, rates, curve ->
                new float[] {curve[strongest[0]], curve[strongest[1]], curve[strongest[2]], curve[strongest[3]]});

        assertThat(inEachCell).isGreaterThan(0.9);
        assertThat(once).isLessThan(0.65);
    }

    private static double heldOutAuc(float[][] curves, int[] rates, UnaryOperator<float[]> filter) {
        int half = rates.length / 2;
        Forest forest = Forest.train(
                Arrays.stream(curves, 0, half).map(filter).toArray(float[][]::new),
                Arrays.copyOf(rates, half),
                new ForestSettings(4, 6, 2, 20, 1),
                2,
                Cancellation.NEVER);
        return Auc.kPartite(
                Arrays.stream(curves, half, rates.length)
                        .map(filter)
                        .mapToDouble(forest::score)
                        .toArray(),
                Arrays.copyOfRange(rates, half, rates.length));
    }
}
