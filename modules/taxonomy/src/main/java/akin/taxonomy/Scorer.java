package akin.taxonomy;

import akin.core.Cancellation;
import java.util.Arrays;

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
    public Rows against(Columns columns) {
        return new Rows(columns);
    }

    /** Scores one term after another against the same columns. */
    public final class Rows {
        private final Columns columns;
        private final RowPair cursor;
        private final double[] scores;

        private Rows(Columns columns) {
            this.columns = columns;
            cursor = new RowPair(pair.ic, pair.exponents(), columns, pair.cancellation);
            scores = new double[columns.size()];
        }

        /** A score for each column from {@code fromColumn} on, in an array that the next call overwrites. */
        public double[] score(int term, int fromColumn) {
            cursor.cancellation.check();
            int root = term < 0 ? -1 : hierarchy.root(term);
            int from = columns.start(root, fromColumn);
            int to = columns.end(root);
            if (to - from < scores.length - fromColumn) {
                Arrays.fill(scores, fromColumn, scores.length, Double.NaN);
            }
            cursor.moveToRow(term, fromColumn);
            for (int posting = from; posting < to; posting++) {
                int column = columns.column(posting);
                cursor.moveToColumn(column);
                scores[column] = measure.of(cursor);
            }
            return scores;
        }
    }
}
