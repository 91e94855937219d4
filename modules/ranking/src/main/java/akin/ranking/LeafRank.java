package akin.ranking;

import akin.ranking.Rule.Fork;
import akin.ranking.Rule.Side;

/**
 * Splits a cell in two. With ω the share of rate a in the cell, the left child should minimise (1 - ω) · #(a sent right)
 * + ω · #(b sent left), which is the greatest gain in AUC.
 *
 * <p>It grows a small tree of axis-parallel cuts, each with the least Gini impurity under those two weights. Of its
 * leaves, sorted by their ratio of a to b, the best prefix is those whose ratio is above the cell's, so they go left.
 */
final class LeafRank {
    private static final int DEPTH = 3;
    private static final int STEERING_DEPTH = 6;

    private final float[][] vectors;
    private final CutFinder finder;
    private final Cell cell;
    private final int[] coordinates;

    /** @param coordinates the only ones that may be cut */
    LeafRank(float[][] vectors, CutFinder finder, Cell cell, int[] coordinates) {
        this.vectors = vectors;
        this.finder = finder;
        this.cell = cell;
        this.coordinates = coordinates;
    }

    /** A {@link Side} if no split gains anything. */
    Rule split() {
        return grow(cell, DEPTH);
    }

    private Rule grow(Cell part, int depth) {
        Side side = part.a * cell.b > part.b * cell.a ? Side.LEFT : Side.RIGHT;
        Fork fork = depth == 0 || part.isPure() ? null : finder.best(cell, part, coordinates, side);
        if (fork == null) {
            return side;
        }
        Cell.Halves halves = divide(part, fork);
        return fork.over(grow(halves.passing(), depth - 1), grow(halves.failing(), depth - 1));
    }

    /**
     * Adds cuts that send bystanders to the side that they should go, and move none of the cell's own vertices. So the
     * split's gain stays the same.
     */
    Rule steer(Rule split, Cell bystanders) {
        return steer(split, cell, bystanders, STEERING_DEPTH);
    }

    private Rule steer(Rule rule, Cell own, Cell bystanders, int depth) {
        if (bystanders.rows.length == 0) {
            return rule;
        }
        if (rule instanceof Fork fork) {
            Cell.Halves ours = divide(own, fork);
            Cell.Halves theirs = divide(bystanders, fork);
            return fork.over(
                    steer(fork.below(), ours.passing(), theirs.passing(), depth),
                    steer(fork.above(), ours.failing(), theirs.failing(), depth));
        }
        boolean free = own.rows.length == 0 && bystanders.a != bystanders.b;
        boolean left = free ? bystanders.a > bystanders.b : rule == Side.LEFT;
        Side side = left ? Side.LEFT : Side.RIGHT;
        if (depth == 0 || (left ? bystanders.b : bystanders.a) == 0) {
            return side;
        }
        Cell all = bystanders.with(own.rows, left);
        Fork fork = finder.best(all, all, coordinates, side);
        return fork == null ? side : steer(fork, own, bystanders, depth - 1);
    }

    private Cell.Halves divide(Cell part, Fork fork) {
        return part.divide(row -> fork.isBelow(vectors[row]));
    }
}
