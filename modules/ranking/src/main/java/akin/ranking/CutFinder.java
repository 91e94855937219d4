package akin.ranking;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Finds the axis-parallel cut with the least Gini impurity. It serves one thread. */
final class CutFinder {
    private static final int WORDS = TrainingSet.BINS / Long.SIZE;

    private record Choice(int coordinate, float threshold, double impurity, float margin) {}

    private final TrainingSet set;
    /** For each kept coordinate and bin, the draws of rate a and then of rate b. All zero between cuts. */
    private final int[] counts;
    /** For each kept coordinate, a bit for each bin that holds a vertex. */
    private final long[] filled;

    CutFinder(TrainingSet set, int coordinates) {
        this.set = set;
        counts = new int[coordinates * TrainingSet.BINS * 2];
        filled = new long[coordinates * WORDS];
    }

    /**
     * Cuts a part of a cell, in which each side weighs the same over the whole cell. Of equally pure cuts, it takes the
     * one with the widest gap between its sides.
     *
     * @return a fork to the same side twice, or null if the vertices can't be told apart
     */
    Rule.@Nullable Fork best(Cell cell, Cell part, int[] coordinates, Rule.Side side) {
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
        return best == null ? null : new Rule.Fork(best.coordinate(), best.threshold(), side, side);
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
