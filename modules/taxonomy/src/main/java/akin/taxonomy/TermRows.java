package akin.taxonomy;

import java.util.Arrays;
import java.util.BitSet;

/** Scores one term after another against the same {@link Columns}, on one thread. Each call overwrites the last one's array. */
public final class TermRows {
    /** About how many postings a whole row's pass takes in the time of one pair. */
    private static final int POSTINGS_PER_PAIR = 32;

    private final TermMeasure measure;
    private final Columns columns;
    private final RowPair cursor;
    private final LonePair pair;
    private final BestCase bestCase;
    private final double[] scores;
    private final BitSet offered = new BitSet();

    TermRows(TermMeasure measure, Pair like, Columns columns) {
        this.measure = measure;
        this.columns = columns;
        cursor = new RowPair(like.ic, like.exponents(), columns, like.cancellation);
        pair = new LonePair(like.ic, like.exponents(), like.cancellation);
        bestCase = new BestCase(like.ic, like.exponents(), like.cancellation);
        scores = new double[columns.size()];
    }

    /** A score for each column from {@code fromColumn} on. */
    public double[] score(int term, int fromColumn) {
        cursor.cancellation.check();
        int root = term < 0 ? -1 : cursor.hierarchy.root(term);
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

    /** Offers a sieve all that it may keep from {@code fromColumn} on. Only those columns are sure to have their scores. */
    public double[] sift(int term, int fromColumn, Sieve sieve) {
        cursor.cancellation.check();
        offered.clear();
        if (term >= 0 && !siftNear(term, fromColumn, sieve)) {
            score(term, fromColumn);
            for (int column = fromColumn; column < scores.length; column++) {
                if (!offered.get(column)) {
                    sieve.offer(column, scores[column]);
                }
            }
        }
        return scores;
    }

    /**
     * Goes through the columns under each of a term's ancestors, the most specific first, until no other can be kept.
     * Returns false once the whole row would be quicker.
     */
    private boolean siftNear(int term, int fromColumn, Sieve sieve) {
        Adjacency ancestors = cursor.ancestors;
        long budget = 0;
        for (int entry = ancestors.start(term); entry < ancestors.end(term); entry++) {
            budget += columns.count(ancestors.target(entry));
        }
        for (int entry = ancestors.end(term) - 1; entry >= ancestors.start(term); entry--) {
            int ancestor = ancestors.target(entry);
            bestCase.moveTo(term, entry);
            if (ancestor != term && !sieve.mayKeep(measure.of(bestCase))) {
                break;
            }
            budget -= (long) POSTINGS_PER_PAIR * columns.count(ancestor);
            if (budget < 0) {
                return false;
            }
            offerAllUnder(ancestor, term, fromColumn, sieve);
        }
        return true;
    }

    private void offerAllUnder(int ancestor, int term, int fromColumn, Sieve sieve) {
        int end = columns.end(ancestor);
        for (int posting = columns.start(ancestor, fromColumn); posting < end; posting++) {
            int column = columns.column(posting);
            if (!offered.get(column)) {
                offered.set(column);
                pair.moveTo(term, columns.term(column));
                scores[column] = measure.of(pair);
                sieve.offer(column, scores[column]);
            }
        }
    }
}
