package akin.core;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/** The {@link UnitScores} of a group's members, by their places in it. As many as fit are worked out only once. */
final class GroupScores {
    /** Scores are whole, so neither mark is one. */
    private static final double UNKNOWN = 0.5;

    private static final double FALLS_SHORT = 0.25;

    private final UnitScores scores;
    private final int[] items;
    private final IntUnaryOperator copies;
    private final Cancellation cancellation;
    /** The lower triangle, row after row, as far as there is room. */
    private final double[] known;

    GroupScores(UnitScores scores, int[] items, IntUnaryOperator copies, int room, Cancellation cancellation) {
        this.scores = scores;
        this.items = items;
        this.copies = copies;
        this.cancellation = cancellation;
        known = new double[(int) Math.min(room, cell(items.length, 0))];
        Arrays.fill(known, UNKNOWN);
    }

    int size() {
        return items.length;
    }

    double exact(int a, int b) {
        double units = recall(a, b);
        return units == UNKNOWN || units == FALLS_SHORT ? keep(a, b, scores.exact(items[a], items[b])) : units;
    }

    double ifReached(int a, int b) {
        double units = recall(a, b);
        if (units == UNKNOWN) {
            double found = scores.ifReached(items[a], items[b]);
            keep(a, b, Double.isNaN(found) ? FALLS_SHORT : found);
            return found;
        }
        return units != FALLS_SHORT && reaches(units) ? units : Double.NaN;
    }

    boolean reaches(double units) {
        return scores.reaches(units);
    }

    int copies(int member) {
        return copies.applyAsInt(items[member]);
    }

    void checkCancellation() {
        cancellation.check();
    }

    int medoid(int[] cluster) {
        int[] members = Arrays.stream(cluster).sorted().toArray();
        double[] sums = new double[members.length];
        int best = 0;
        for (int i = 0; i < members.length; i++) {
            cancellation.check();
            if (copies(members[i]) > 1) {
                sums[i] += (copies(members[i]) - 1) * exact(members[i], members[i]);
            }
            for (int j = i + 1; j < members.length; j++) {
                double score = exact(members[i], members[j]);
                if (score > Double.NEGATIVE_INFINITY) {
                    sums[i] += copies(members[j]) * score;
                    sums[j] += copies(members[i]) * score;
                }
            }
            best = sums[i] > sums[best] ? i : best;
        }
        return members[best];
    }

    private double recall(int a, int b) {
        long cell = cell(a, b);
        return cell < known.length ? known[(int) cell] : UNKNOWN;
    }

    private double keep(int a, int b, double units) {
        long cell = cell(a, b);
        if (cell < known.length) {
            known[(int) cell] = units;
        }
        return units;
    }

    private static long cell(int a, int b) {
        long row = Math.max(a, b);
        return row * (row + 1) / 2 + Math.min(a, b);
    }
}
