package akin.ranking;

import akin.core.CountingSort;
import akin.core.InOrder;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The training vectors, with each coordinate's values sorted into bins, so that a cut is found by counting and not by
 * sorting. A coordinate with at most {@value #BINS} different values has a bin for each; otherwise its bins hold about
 * equal numbers of different values.
 */
final class TrainingSet {
    static final int BINS = 256;

    /** Coordinates are sorted this many at a time, since fetching a row costs more than reading it. */
    private static final int BLOCK = 16;

    private static final int BYTE_VALUES = 1 << Byte.SIZE;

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
        InOrder.run((length + BLOCK - 1) / BLOCK, threads, this::sortBlock, block -> {});
    }

    private int sortBlock(int block) {
        int first = block * BLOCK;
        float[][] columns = new float[Math.min(BLOCK, length - first)][vectors.length];
        for (int row = 0; row < vectors.length; row++) {
            for (int i = 0; i < columns.length; i++) {
                // Adding zero turns -0.0 into 0.0, which sorting would tell apart.
                columns[i][row] = vectors[row][first + i] + 0f;
                if (!Float.isFinite(columns[i][row])) {
                    throw new IllegalArgumentException(
                            "coordinate " + (first + i) + " of vector " + row + " is not finite");
                }
            }
        }
        byte[][] sorted = new byte[columns.length][];
        Arrays.setAll(sorted, i -> sortIntoBins(first + i, columns[i]));
        for (int row = 0; row < vectors.length; row++) {
            for (int i = 0; i < sorted.length; i++) {
                bins[row][first + i] = sorted[i][row];
            }
        }
        return block;
    }

    private byte[] sortIntoBins(int coordinate, float[] column) {
        int[] rows = inOrder(column);
        float[] values = new float[column.length];
        int different = 0;
        for (int row : rows) {
            if (different == 0 || column[row] > values[different - 1]) {
                values[different++] = column[row];
            }
        }
        int count = Math.min(different, BINS);
        byte[] binOf = new byte[column.length];
        int next = 0;
        for (int bin = 0; bin < count; bin++) {
            least[coordinate][bin] = values[(int) ((long) bin * different / count)];
            greatest[coordinate][bin] = values[(int) ((bin + 1L) * different / count) - 1];
            while (next < rows.length && column[rows[next]] <= greatest[coordinate][bin]) {
                binOf[rows[next++]] = (byte) bin;
            }
        }
        return binOf;
    }

    /** The rows by their values, after one counting sort for each byte. Comparing them takes several times as long. */
    private static int[] inOrder(float[] column) {
        int[] rows = IntStream.range(0, column.length).toArray();
        for (int shift = 0; shift < Float.SIZE; shift += Byte.SIZE) {
            int lowestBit = shift;
            rows = CountingSort.sorted(rows, BYTE_VALUES, row -> digit(column[row], lowestBit));
        }
        return rows;
    }

    /** Floats are in the order of their unsigned bits, once the sign is flipped, and all else of a negative one. */
    private static int digit(float value, int shift) {
        int bits = Float.floatToRawIntBits(value);
        return ((bits ^ ((bits >> (Integer.SIZE - 1)) | Integer.MIN_VALUE)) >>> shift) & (BYTE_VALUES - 1);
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
