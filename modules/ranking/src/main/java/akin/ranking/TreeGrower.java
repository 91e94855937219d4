package akin.ranking;

import akin.core.Cancellation;
import akin.core.TopK;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;

/** Grows one ranking tree, by TreeRank with the coordinates chosen anew in each cell. */
final class TreeGrower {
    private final TrainingSet set;
    private final ForestSettings settings;
    private final Cancellation cancellation;
    private final int kept;
    private final CutFinder finder;
    private final List<RankingTree.Cut> cuts = new ArrayList<>();

    TreeGrower(TrainingSet set, ForestSettings settings, Cancellation cancellation) {
        this.set = set;
        this.settings = settings;
        this.cancellation = cancellation;
        kept = Math.min(settings.coefficients(), set.length);
        finder = new CutFinder(set, kept);
    }

    RankingTree grow(int higherRate, int lowerRate, Sample sample) {
        grow(sample.own(), sample.bystanders(), 0, 1);
        return new RankingTree(higherRate, lowerRate, cuts);
    }

    /** Returns the cell's target. Its place is 2^depth plus its position from the left. */
    private int grow(Cell cell, Cell bystanders, int depth, int place) {
        cancellation.check();
        if (depth == settings.depth() || cell.isPure() || cell.a + cell.b < settings.minCell()) {
            return -place;
        }
        LeafRank leafRank = new LeafRank(set.vectors, finder, cell, strongest(cell));
        Rule split = leafRank.split();
        if (split instanceof Rule.Side) {
            return -place;
        }
        Rule rule = leafRank.steer(split, bystanders);
        IntPredicate goesLeft = row -> rule.sendsLeft(set.vectors[row]);
        Cell.Halves ours = cell.divide(goesLeft);
        Cell.Halves theirs = bystanders.divide(goesLeft);
        int left = grow(ours.passing(), theirs.passing(), depth + 1, 2 * place);
        int right = grow(ours.failing(), theirs.failing(), depth + 1, 2 * place + 1);
        return add(rule, left, right);
    }

    /** The coordinates with the greatest sum of squares over the cell. */
    private int[] strongest(Cell cell) {
        double[] energy = new double[set.length];
        for (int i = 0; i < cell.rows.length; i++) {
            float[] vector = set.vectors[cell.rows[i]];
            double draws = Math.abs(cell.draws[i]);
            for (int coordinate = 0; coordinate < energy.length; coordinate++) {
                energy[coordinate] += draws * vector[coordinate] * vector[coordinate];
            }
        }
        TopK strongest = new TopK(kept, coordinate -> coordinate);
        for (int coordinate = 0; coordinate < energy.length; coordinate++) {
            strongest.offer(coordinate, energy[coordinate]);
        }
        return strongest.bestFirst().stream().mapToInt(Integer::intValue).toArray();
    }

    private int add(Rule rule, int left, int right) {
        if (rule instanceof Rule.Fork fork) {
            int below = add(fork.below(), left, right);
            int above = add(fork.above(), left, right);
            cuts.add(new RankingTree.Cut(fork.coordinate(), fork.threshold(), below, above));
            return cuts.size() - 1;
        }
        return rule == Rule.Side.LEFT ? left : right;
    }
}
