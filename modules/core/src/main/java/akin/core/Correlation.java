package akin.core;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;

/** How well two series agree. There is no value, but NaN, for fewer than three points or a series that never varies. */
public enum Correlation {
    PEARSON,

    /** Pearson's, of the ranks. Equal values share the mean of theirs. */
    SPEARMAN;

    /**
     * A confidence interval.
     *
     * @param low its lower end
     * @param high its upper end
     */
    public record Interval(double low, double high) {}

    private static final int LEAST_POINTS = 3;
    private static final double TAIL = 0.025;

    public double of(double[] x, double[] y) {
        return this == PEARSON ? pearson(x, y) : pearson(ranks(x), ranks(y));
    }

    /** The middle 95% of the values of resampled points (Efron's percentile bootstrap), less the samples that have none. */
    public Interval bootstrap(double[] x, double[] y, int samples, long seed) {
        Random random = new Random(seed);
        double[] values = IntStream.range(0, Double.isNaN(of(x, y)) ? 0 : samples)
                .mapToObj(sample -> random.ints(x.length, 0, x.length).toArray())
                .mapToDouble(drawn -> of(pick(x, drawn), pick(y, drawn)))
                .filter(value -> !Double.isNaN(value))
                .sorted()
                .toArray();
        int tail = (int) (TAIL * values.length);
        return values.length == 0
                ? new Interval(Double.NaN, Double.NaN)
                : new Interval(values[tail], values[values.length - 1 - tail]);
    }

    private static double[] pick(double[] values, int[] places) {
        return Arrays.stream(places).mapToDouble(place -> values[place]).toArray();
    }

    private static double pearson(double[] x, double[] y) {
        if (x.length < LEAST_POINTS || isConstant(x) || isConstant(y)) {
            return Double.NaN;
        }
        double meanX = Arrays.stream(x).sum() / x.length;
        double meanY = Arrays.stream(y).sum() / y.length;
        double xy = 0;
        double xx = 0;
        double yy = 0;
        for (int i = 0; i < x.length; i++) {
            xy += (x[i] - meanX) * (y[i] - meanY);
            xx += (x[i] - meanX) * (x[i] - meanX);
            yy += (y[i] - meanY) * (y[i] - meanY);
        }
        return Math.max(-1, Math.min(1, xy / Math.sqrt(xx * yy)));
    }

    /** Rounding would leave such a series a little way from its own mean. */
    private static boolean isConstant(double[] values) {
        return Arrays.stream(values).allMatch(value -> value == values[0]);
    }

    private static double[] ranks(double[] values) {
        double[] sorted = Arrays.stream(values).sorted().toArray();
        return Arrays.stream(values)
                .map(value -> (below(sorted, value) + below(sorted, Math.nextUp(value)) + 1) / 2.0)
                .toArray();
    }

    private static int below(double[] sorted, double value) {
        int low = 0;
        int high = sorted.length;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (sorted[middle] < value) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
