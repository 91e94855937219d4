package akin.ranking;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Splits a cell in two. With ω the share of rate a in the cell, the left child should minimise (1 - ω) · #(a sent right)
 * + ω · #(b sent left), which is the greatest gain in AUC.
 *
 * <p>It grows a small tree of axis-parallel cuts, each with the least Gini impurity under those two weights. Of its
 * leaves, sorted by their ratio of a to b, the best prefix is those whose ratio is above the cell's, so they go left.
 */
final class LeafRank {
    private static final int DEPTH = 3;
    private static final int WORDS = TrainingSet.BINS / Long.SIZE;

    /** Says on which side a vector goes. */
    sealed interface Rule {
        boolean sendsLeft(float[] vector);
    }

    /** A leaf of the small tree. */
    enum Side implements Rule {
        LEFT,
        RIGHT;

        @Override
        public boolean sendsLeft(float[] vector) {
            return this == LEFT;
        }
    }

    /** A cut of the small tree. */
    record Fork(int coordinate, float threshold, Rule below, Rule above) implements Rule {
        @Override
        public boolean sendsLeft(float[] vector) {
            return (vector[coordinate] <= threshold ? below : above).sendsLeft(vector);
        }
    }

    private record Choice(int coordinate, float threshold, double impurity, float margin) {}

    private final TrainingSet set;
    /** For each kept coordinate and bin, the draws of rate a and then of rate b. All zero between cuts. */
    private final int[] counts;
    /** For each kept coordinate, a bit for each bin that holds a vertex. */
    private final long[] filled;

    LeafRank(TrainingSet set, int coordinates) {
        this.set = set;
        counts = new int[coordinates * TrainingSet.BINS * 2];
        filled = new long[coordinates * WORDS];
    }

    /** The best rule found on the given coordinates: a {@link Side} if no split gains anything. */
    Rule split(Cell cell, int[] coordinates) {
        return grow(cell, cell, coordinates, DEPTH);
    }

    private Rule grow(Cell cell, Cell part, int[] coordinates, int depth) {
        Choice best = depth == 0 || part.isPure() ? null : bestCut(cell, part, coordinates);
        if (best == null) {
            return part.a * cell.b > part.b * cell.a ? Side.LEFT : Side.RIGHT;
        }
        Cell.Halves halves = part.divide(row -> set.vectors[row][best.coordinate()] <= best.threshold());
        Rule below = grow(cell, halves.passing(), coordinates, depth - 1);
        Rule above = grow(cell, halves.failing(), coordinates, depth - 1);
        return below instanceof Side && below.equals(above)
                ? below
                : new Fork(best.coordinate(), best.threshold(), below, above);
    }

    /** Of equally pure cuts, the one with the widest gap between its sides. Null if the vertices can't be told apart. */
    private @Nullable Choice bestCut(Cell cell, Cell part, int[] coordinates) {
        count(part, coordinates);
        Choice best = null;
        for (int kept = 0; kept < coordinates.length; kept++) {
            long a = 0;
            long b = 0;
            int last = -1;
            for (int word = 0; word < WORDS; word++) {
                for (long bits = filled[kept * WORDS + word]; bits != 0; bits &= bits - 1) {
                    int bin = word * Long.SIZE + Long.numberOfTrailingZeros(bits);
                    if (last >= 0) {
                        double impurity =
                                gini(a * cell.b, b * cell.a) + gini((part.a - a) * cell.b, (part.b - b) * cell.a);
                        if (best == null || impurity <= best.impurity()) {
                            best = better(best, coordinates[kept], last, bin, impurity);
                        }
                    }
                    int at = 2 * (kept * TrainingSet.BINS + bin);
                    a += counts[at];
                    b += counts[at + 1];
                    counts[at] = 0;
                    counts[at + 1] = 0;
                    last = bin;
                }
            }
        }
        return best;
    }

    private Choice better(@Nullable Choice best, int coordinate, int lowerBin, int upperBin, double impurity) {
        float margin = set.gap(coordinate, lowerBin, upperBin);
        return best == null || impurity < best.impurity() || margin > best.margin()
                ? new Choice(coordinate, set.between(coordinate, lowerBin, upperBin), impurity, margin)
                : best;
    }

    private void count(Cell part, int[] coordinates) {
        Arrays.fill(filled, 0);
        for (int i = 0; i < part.rows.length; i++) {
            byte[] bins = set.bins[part.rows[i]];
            int rate = part.draws[i] > 0 ? 0 : 1;
            int draws = Math.abs(part.draws[i]);
            for (int kept = 0; kept < coordinates.length; kept++) {
                int at = kept * TrainingSet.BINS + Byte.toUnsignedInt(bins[coordinates[kept]]);
                counts[2 * at + rate] += draws;
                filled[at >>> 6] |= 1L << at;
            }
        }
    }

    private static double gini(long weightOfA, long weightOfB) {
        return (double) weightOfA * weightOfB / (weightOfA + weightOfB);
    }
}
