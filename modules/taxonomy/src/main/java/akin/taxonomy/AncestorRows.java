package akin.taxonomy;

import java.util.Arrays;
import java.util.List;

/** Rows for the measures that compare ancestors. Each of the row's ancestors adds its weight to the columns under it. */
final class AncestorRows implements SetRows {
    private final SetScorer scorer;
    private final List<TermSet> sets;
    private final Holders holders;
    private final double[] weights;
    private final double[] shared;

    AncestorRows(SetScorer scorer, SetColumns against) {
        this.scorer = scorer;
        sets = against.sets;
        holders = against.ancestors.get(scorer.cancellation);
        shared = new double[sets.size()];
        weights = new double[sets.size()];
        spread(holders.terms(), 0, weights);
    }

    @Override
    public double[] score(TermSet set, int fromColumn) {
        scorer.cancellation.check();
        TermSet ancestors = set.withAncestors(scorer.ic.hierarchy());
        double weight = scorer.weight(ancestors);
        Arrays.fill(shared, 0);
        spread(ancestors, fromColumn, shared);
        for (int column = fromColumn; column < shared.length; column++) {
            TermSet other = sets.get(column);
            shared[column] = set.isEmpty() || other.isEmpty()
                    ? Double.NaN
                    : SetMeasure.ofAncestors(shared[column], set, weight, other, weights[column]);
        }
        return shared;
    }

    private void spread(TermSet ancestors, int fromColumn, double[] sums) {
        for (int ancestor : ancestors.terms) {
            int slot = holders.slot(ancestor);
            if (slot >= 0) {
                double weight = scorer.measure.weight(scorer.ic, ancestor);
                holders.spread(slot, holders.start(slot, fromColumn), weight, Fold.SUM, sums);
            }
        }
    }
}
