package akin.ranking;

import akin.core.InOrder;
import java.util.Arrays;

/**
 * The training vectors, with each coordinate's values sorted into bins, so that a cut is found by counting and not by
 * sorting. A coordinate with at most {@value #BINS} different values has a bin for each; otherwise its bins hold about
 * equal numbers of different values.
 */
final class TrainingSet {
    static final int BINS = 256;

    final float[][] vectors;
    final int length;
    /** Each value's bin, unsigned. */
    final byte[][] bins;

    private final float[][] least;
    private final float[][] greatest;

    TrainingSet(float[][] vectors, int threads) {
        this.vectors = vectors;
        length = vectors[0].length;
        bins = new byte[vectors.length][length];
        least = new float[length][BINS];
        greatest = new float[length][BINS];
        InOrder.run(length, threads, this::sortIntoBins, coordinate -> {});
    }

    private int sortIntoBins(int coordinate) {
        float[] column = new float[vectors.length];
        for (int row = 0; row < column.length; row++) {
            // Adding zero turns -0.0 into 0.0, which sorting would tell apart.
            column[row] = vectors[row][coordinate] + 0f;
            if (!Float.isFinite(column[row])) {
                throw new IllegalArgumentException("coordinate " + coordinate + " of vector " + row + " is not finite");
            }
        }
        float[] values = column.clone();
        Arrays.sort(values);
        int different = 1;
        for (float value : values) {
            if (value > values[different - 1]) {
                values[different++] = value;
            }
        }
        int count = Math.min(different, BINS);
        for (int bin = 0; bin < count; bin++) {
            least[coordinate][bin] = values[(int) ((long) bin * different / count)];
            greatest[coordinate][bin] = values[(int) ((bin + 1L) * different / count) - 1];
        }
        for (int row = 0; row < column.length; row++) {
            int found = Arrays.binarySearch(greatest[coordinate], 0, count, column[row]);
            bins[row][coordinate] = (byte) (found < 0 ? -found - 1 : found);
        }
        return coordinate;
    }

    float gap(int coordinate, int lowerBin, int upperBin) {
        return least[coordinate][upperBin] - greatest[coordinate][lowerBin];
    }

    /** Half way between two bins: at least every value of the lower, and less than every value of the upper. */
    float between(int coordinate, int lowerBin, int upperBin) {
        float low = greatest[coordinate][lowerBin];
        float high = least[coordinate][upperBin];
        float middle = (float) (((double) low + high) / 2);
        return middle < high ? middle : low;
    }
}
