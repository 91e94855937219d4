package akin.ranking;

import akin.core.Cancellation;
import akin.core.TopK;
import java.util.ArrayList;
import java.util.List;

/** Grows one ranking tree, by TreeRank with the coordinates chosen anew in each cell. */
final class TreeGrower {
    private final TrainingSet set;
    private final ForestSettings settings;
    private final Cancellation cancellation;
    private final int kept;
    private final LeafRank leafRank;
    private final List<RankingTree.Cut> cuts = new ArrayList<>();

    TreeGrower(TrainingSet set, ForestSettings settings, Cancellation cancellation) {
        this.set = set;
        this.settings = settings;
        this.cancellation = cancellation;
        kept = Math.min(settings.coefficients(), set.length);
        leafRank = new LeafRank(set, kept);
    }

    RankingTree grow(RateGroup a, RateGroup b, int sample) {
        int root = grow(Cell.sample(a, b, settings, sample), 0, 1);
        return new RankingTree(a.rate, b.rate, cuts, root);
    }

    /** Returns the cell's target. Its place is 2^depth plus its position from the left. */
    private int grow(Cell cell, int depth, int place) {
        cancellation.check();
        if (depth == settings.depth() || cell.isPure() || cell.a + cell.b < settings.minCell()) {
            return -place;
        }
        LeafRank.Rule rule = leafRank.split(cell, strongest(cell));
        if (rule instanceof LeafRank.Side) {
            return -place;
        }
        Cell.Halves children = cell.divide(row -> rule.sendsLeft(set.vectors[row]));
        int left = grow(children.passing(), depth + 1, 2 * place);
        int right = grow(children.failing(), depth + 1, 2 * place + 1);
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

    private int add(LeafRank.Rule rule, int left, int right) {
        if (rule instanceof LeafRank.Fork fork) {
            int below = add(fork.below(), left, right);
            int above = add(fork.above(), left, right);
            cuts.add(new RankingTree.Cut(fork.coordinate(), fork.threshold(), below, above));
            return cuts.size() - 1;
        }
        return rule == LeafRank.Side.LEFT ? left : right;
    }
}
