package akin.taxonomy;

import akin.core.Cancellation;

/**
 * What a measure may ask about two terms of one taxonomy. It is a cursor that moves from pair to pair, so that scoring
 * allocates nothing. The subclasses differ in how they find the common ancestors.
 */
abstract sealed class Pair permits LonePair, RowPair, BestCase {
    final Hierarchy hierarchy;
    final Adjacency ancestors;
    final InformationContent ic;
    final Cancellation cancellation;
    private final Exponents exponents;
    int a;
    int b;

    Pair(InformationContent ic, Exponents exponents, Cancellation cancellation) {
        this.hierarchy = ic.hierarchy();
        this.ancestors = hierarchy.ancestry().lists();
        this.ic = ic;
        this.exponents = exponents;
        this.cancellation = cancellation;
    }

    /** The fewest links from one term to the other through a common ancestor. */
    abstract int links();

    /** The greatest depth of a common ancestor. */
    abstract int commonDepth();

    /** The least, over the deepest common ancestors, of the two longest paths up to it, added. */
    abstract int linksToDeepest();

    /** The greatest IC of a common ancestor. */
    abstract double commonIc();

    abstract int sharedAncestors();

    /** The sum of both terms' S-values for their common ancestors. */
    abstract double sharedContribution();

    final Exponents exponents() {
        return exponents;
    }

    final int levels() {
        return hierarchy.taxonomy(a).levels();
    }

    double icSum() {
        return ic.value(a) + ic.value(b);
    }

    int ancestorSum() {
        return ancestors.count(a) + ancestors.count(b);
    }

    double contributionSum() {
        double[] totals = hierarchy.contributions(cancellation).totalOfTerm;
        return totals[a] + totals[b];
    }

    /** A quotient, where 0/0 is 1 for a term with itself and 0 with another. */
    final double ratio(double numerator, double denominator) {
        if (denominator == 0) {
            return a == b ? 1 : 0;
        }
        return numerator / denominator;
    }
}
