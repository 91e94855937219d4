package akin.taxonomy;

import akin.core.Cancellation;

/**
 * Applies a set measure to pairs or to rows, with the same bits either way. Terms of unrelated taxonomies score 0 here.
 * No value is NaN: an empty set has none, nor has a pair whose measure needs an IC that is missing. A scorer is cheap to
 * make, and serves one thread.
 */
public final class SetScorer {
    final SetMeasure measure;
    final Scorer terms;
    final InformationContent ic;
    final Cancellation cancellation;

    /** @param terms scores two terms, by a measure that is no distance */
    public SetScorer(SetMeasure measure, Scorer terms) {
        this.measure = measure;
        this.terms = terms;
        this.ic = terms.ic();
        this.cancellation = terms.cancellation();
    }

    public double score(TermSet x, TermSet y) {
        if (x.isEmpty() || y.isEmpty()) {
            return Double.NaN;
        }
        return measure.comparesAncestors() ? byAncestors(x, y) : byTable(x, y);
    }

    /** One cell of the table. */
    public double cell(int a, int b) {
        return ic.hierarchy().related(a, b) ? terms.score(a, b) : 0;
    }

    /** The result shares no state with this scorer, and may serve another thread. */
    public SetRows against(SetColumns columns) {
        return measure.comparesAncestors() ? new AncestorRows(this, columns) : new TableRows(this, columns);
    }

    private double byTable(TermSet x, TermSet y) {
        double[] ofColumn = new double[y.size()];
        double rows = 0;
        for (int a : x.terms) {
            cancellation.check();
            double ofRow = 0;
            for (int column = 0; column < ofColumn.length; column++) {
                double score = cell(a, y.terms[column]);
                ofRow = measure.withinLine.apply(ofRow, score);
                ofColumn[column] = measure.withinLine.apply(ofColumn[column], score);
            }
            rows = measure.acrossLines.apply(rows, ofRow);
        }
        double columns = 0;
        for (double value : ofColumn) {
            columns = measure.acrossLines.apply(columns, value);
        }
        return measure.ofTable(rows, x.size(), columns, y.size());
    }

    private double byAncestors(TermSet x, TermSet y) {
        TermSet aboveX = x.withAncestors(ic.hierarchy());
        TermSet aboveY = y.withAncestors(ic.hierarchy());
        return SetMeasure.ofAncestors(weight(aboveX.intersection(aboveY)), x, weight(aboveX), y, weight(aboveY));
    }

    double weight(TermSet ancestors) {
        double sum = 0;
        for (int ancestor : ancestors.terms) {
            sum += measure.weight(ic, ancestor);
        }
        return sum;
    }
}
