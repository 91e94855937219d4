package akin.records;

import akin.core.BadDataException;
import java.util.Arrays;

/** The rule that makes the weights under a vertex sum to 1. */
public final class Weights {
    public static final double UNSTATED = Double.NaN;

    /** Weights that sum to 1 but for rounding are left alone, so that scaling twice changes no bit. */
    private static final double ROUNDING = 1e-12;

    private Weights() {}

    /**
     * Scales stated weights. If some are unstated, those share equally what the others leave of 1.
     *
     * @throws BadDataException if a weight is negative, or the rule can't be met
     */
    public static double[] shares(double[] weights) {
        double sum = 0;
        int unstated = 0;
        for (double weight : weights) {
            if (weight < 0) {
                throw new BadDataException("the weight " + weight + " is negative");
            }
            unstated += Double.isNaN(weight) ? 1 : 0;
            sum += Double.isNaN(weight) ? 0 : weight;
        }
        if (unstated > 0 && sum >= 1 - ROUNDING) {
            throw new BadDataException("the given weights sum to " + (float) sum
                    + ", which leaves nothing of 1 for the " + unstated + " without one; weight all, or leave a share");
        }
        if (unstated == 0 && weights.length > 0 && (sum == 0 || Double.isInfinite(sum))) {
            throw new BadDataException("the weights sum to " + sum + ", so they can't be scaled to sum to 1");
        }
        double share = (1 - sum) / unstated;
        double total = unstated > 0 || Math.abs(sum - 1) < ROUNDING ? 1 : sum;
        double[] shares = new double[weights.length];
        Arrays.setAll(shares, i -> Double.isNaN(weights[i]) ? share : weights[i] / total + 0.0);
        return shares;
    }
}
