package akin.ranking;

import akin.core.Cancellation;
import java.util.Arrays;

/** The baseline that a ranking has to beat: least squares from a vector to its rate, with a penalty of 1 on |w|². */
public final class Ridge {
    private final double[] weights;

    /** Solves (XᵀX + I) w = Xᵀy, where X is centred and y is the negated rate, so that a lower rate scores higher. */
    public Ridge(float[][] vectors, int[] rates, Cancellation cancellation) {
        int length = vectors[0].length;
        double[] mean = new double[length];
        for (float[] vector : vectors) {
            Arrays.setAll(mean, i -> mean[i] + (double) vector[i] / vectors.length);
        }
        // Each equation has its right-hand side as one more column.
        double[][] equations = new double[length][length + 1];
        double[] centred = new double[length + 1];
        for (int row = 0; row < vectors.length; row++) {
            cancellation.check();
            for (int i = 0; i < length; i++) {
                centred[i] = vectors[row][i] - mean[i];
            }
            centred[length] = -rates[row];
            for (int i = 0; i < length; i++) {
                add(equations[i], centred, centred[i]);
            }
        }
        for (int i = 0; i < length; i++) {
            equations[i][i]++;
        }
        // The matrix is positive definite, so Gauss-Jordan elimination needs no pivoting.
        for (int pivot = 0; pivot < length; pivot++) {
            cancellation.check();
            for (int i = 0; i < length; i++) {
                if (i != pivot) {
                    add(equations[i], equations[pivot], -equations[i][pivot] / equations[pivot][pivot]);
                }
            }
        }
        weights = new double[length];
        Arrays.setAll(weights, i -> equations[i][length] / equations[i][i]);
    }

    private static void add(double[] sum, double[] values, double factor) {
        for (int i = 0; i < sum.length; i++) {
            sum[i] += factor * values[i];
        }
    }

    /** Leaves out the intercept, which changes no order and no gap. */
    public double score(float[] vector) {
        double score = 0;
        for (int i = 0; i < weights.length; i++) {
            score += weights[i] * vector[i];
        }
        return score;
    }
}
