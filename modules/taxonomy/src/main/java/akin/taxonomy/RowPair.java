package akin.taxonomy;

import akin.core.Cancellation;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Moves along a row. The first time that a measure asks for something, one pass finds it for every column. */
final class RowPair extends Pair {
    /** Takes an entry of the row's ancestor list, and the postings of the columns that share that ancestor. */
    @FunctionalInterface
    private interface Pass {
        void over(double[] values, int entry, int from, int to);
    }

    /** One quantity, for each column of the current row. */
    private final class Quantity {
        private final double initial;
        private final Pass pass;
        private double @Nullable [] spare;
        private double @Nullable [] current;

        Quantity(double initial, Pass pass) {
            this.initial = initial;
            this.pass = pass;
        }

        double[] values() {
            double[] values = current;
            return values != null ? values : find();
        }

        private double[] find() {
            double[] values = spare != null ? spare : new double[columns.size()];
            Arrays.fill(values, fromColumn, values.length, initial);
            for (int entry = ancestors.start(a); entry < ancestors.end(a); entry++) {
                int ancestor = ancestors.target(entry);
                pass.over(values, entry, columns.start(ancestor, fromColumn), columns.end(ancestor));
            }
            spare = values;
            current = values;
            return values;
        }
    }

    private final Columns columns;
    private final Quantity links = new Quantity(Double.POSITIVE_INFINITY, this::findLinks);
    private final Quantity commonDepth = new Quantity(0, this::findCommonDepth);
    private final Quantity linksToDeepest = new Quantity(Double.POSITIVE_INFINITY, this::findLinksToDeepest);
    private final Quantity commonIc = new Quantity(0, this::findCommonIc);
    private final Quantity sharedAncestors = new Quantity(0, this::findSharedAncestors);
    private final Quantity sharedContribution = new Quantity(0, this::findSharedContribution);
    private final Quantity[] quantities = {
        links, commonDepth, linksToDeepest, commonIc, sharedAncestors, sharedContribution
    };
    private int fromColumn;
    private int column;

    RowPair(InformationContent ic, Exponents exponents, Columns columns, Cancellation cancellation) {
        super(ic, exponents, cancellation);
        this.columns = columns;
    }

    void moveToRow(int term, int firstColumn) {
        a = term;
        fromColumn = firstColumn;
        for (Quantity quantity : quantities) {
            quantity.current = null;
        }
    }

    void moveToColumn(int number) {
        column = number;
        b = columns.term(number);
    }

    @Override
    int links() {
        return (int) links.values()[column];
    }

    private void findLinks(double[] values, int entry, int from, int to) {
        short[] shortest = hierarchy.shortestPaths(cancellation);
        for (int posting = from; posting < to; posting++) {
            int at = columns.column(posting);
            values[at] = Math.min(values[at], shortest[entry] + shortest[columns.entry(posting)]);
        }
    }

    @Override
    int commonDepth() {
        return (int) commonDepth.values()[column];
    }

    private void findCommonDepth(double[] values, int entry, int from, int to) {
        raise(values, hierarchy.depth(ancestors.target(entry)), from, to);
    }

    @Override
    int linksToDeepest() {
        return (int) linksToDeepest.values()[column];
    }

    private void findLinksToDeepest(double[] values, int entry, int from, int to) {
        short[] longest = hierarchy.longestPaths(cancellation);
        double[] depths = commonDepth.values();
        int depth = hierarchy.depth(ancestors.target(entry));
        for (int posting = from; posting < to; posting++) {
            int at = columns.column(posting);
            if (depths[at] == depth) {
                values[at] = Math.min(values[at], longest[entry] + longest[columns.entry(posting)]);
            }
        }
    }

    @Override
    double commonIc() {
        return commonIc.values()[column];
    }

    private void findCommonIc(double[] values, int entry, int from, int to) {
        raise(values, ic.value(ancestors.target(entry)), from, to);
    }

    @Override
    int sharedAncestors() {
        return (int) sharedAncestors.values()[column];
    }

    private void findSharedAncestors(double[] values, int unusedEntry, int from, int to) {
        for (int posting = from; posting < to; posting++) {
            values[columns.column(posting)]++;
        }
    }

    @Override
    double sharedContribution() {
        return sharedContribution.values()[column];
    }

    private void findSharedContribution(double[] values, int entry, int from, int to) {
        double[] contributions = hierarchy.contributions(cancellation).ofEntry;
        for (int posting = from; posting < to; posting++) {
            values[columns.column(posting)] += contributions[entry] + contributions[columns.entry(posting)];
        }
    }

    /** Lifts some columns to at least a value. They start at 0, so a root's 0 needs no pass. NaN replaces any value. */
    private void raise(double[] values, double value, int from, int to) {
        if (value == 0) {
            return;
        }
        for (int posting = from; posting < to; posting++) {
            int at = columns.column(posting);
            if (!(values[at] >= value)) {
                values[at] = value;
            }
        }
    }
}
