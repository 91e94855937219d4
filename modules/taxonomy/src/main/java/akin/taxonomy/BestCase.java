package akin.taxonomy;

import akin.core.Cancellation;

/**
 * Pairs a term with the nearest partner that there could be, among those that share no more than its first few ancestors.
 * No formula gives less for a nearer pair, so a measure of this one bounds its score with any of them.
 */
final class BestCase extends Pair {
    /** Takes more off a sum than rounding could. */
    private static final double SHRINK = 1 - 1e-9;

    private int from;
    private int to;

    BestCase(InformationContent ic, Exponents exponents, Cancellation cancellation) {
        super(ic, exponents, cancellation);
        b = -1;
    }

    /** @param lastEntry of the last ancestor that the partner may share, which is not the term itself */
    void moveTo(int term, int lastEntry) {
        a = term;
        from = ancestors.start(term);
        to = lastEntry + 1;
    }

    @Override
    int links() {
        return least(hierarchy.shortestPaths(cancellation));
    }

    @Override
    int linksToDeepest() {
        return least(hierarchy.longestPaths(cancellation));
    }

    private int least(short[] links) {
        int least = Integer.MAX_VALUE;
        for (int entry = from; entry < to; entry++) {
            least = Math.min(least, links[entry]);
        }
        return least;
    }

    @Override
    int commonDepth() {
        int greatest = 0;
        for (int entry = from; entry < to; entry++) {
            greatest = Math.max(greatest, hierarchy.depth(ancestors.target(entry)));
        }
        return greatest;
    }

    @Override
    double commonIc() {
        double greatest = 0;
        for (int entry = from; entry < to; entry++) {
            greatest = Math.max(greatest, ic.value(ancestors.target(entry)));
        }
        return greatest;
    }

    /** The partner has at least the IC of its ancestors. */
    @Override
    double icSum() {
        return (ic.value(a) + commonIc()) * SHRINK;
    }

    @Override
    int sharedAncestors() {
        return to - from;
    }

    @Override
    int ancestorSum() {
        return ancestors.count(a) + sharedAncestors();
    }

    /** None of the partner's S-values is above 1. */
    @Override
    double sharedContribution() {
        double[] contributions = hierarchy.contributions(cancellation).ofEntry;
        double sum = sharedAncestors();
        for (int entry = from; entry < to; entry++) {
            sum += contributions[entry];
        }
        return sum;
    }

    @Override
    double contributionSum() {
        return (hierarchy.contributions(cancellation).totalOfTerm[a] + sharedAncestors()) * SHRINK;
    }
}
