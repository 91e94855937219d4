package akin.taxonomy;

import akin.core.Cancellation;

/**
 * Applies a measure to pairs or to rows, with the same bits either way. No value is NaN: a negative term has none, nor
 * have terms of unrelated taxonomies. A scorer is cheap to make, and serves one thread.
 */
public final class Scorer {
    private final TermMeasure measure;
    private final Hierarchy hierarchy;
    private final LonePair pair;

    public Scorer(TermMeasure measure, InformationContent ic, Exponents exponents, Cancellation cancellation) {
        this.measure = measure;
        this.hierarchy = ic.hierarchy();
        this.pair = new LonePair(ic, exponents, cancellation);
    }

    public double score(int a, int b) {
        if (a < 0 || b < 0 || !hierarchy.related(a, b)) {
            return Double.NaN;
        }
        pair.moveTo(a, b);
        return measure.of(pair);
    }

    InformationContent ic() {
        return pair.ic;
    }

    Cancellation cancellation() {
        return pair.cancellation;
    }

    /** The result shares no state with this scorer, and may serve another thread. */
    public TermRows against(Columns columns) {
        return new TermRows(measure, pair, columns);
    }
}
