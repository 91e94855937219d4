package akin.taxonomy;

import akin.core.Cancellation;

/** Finds one pair's common ancestors from the words of {@link Ancestry} and, if it must, by merging the two lists. */
final class LonePair extends Pair {
    private static final int LONG_LIST = 100;

    private final Ancestry ancestry;

    // The common ancestors from the root down, and their entries in the two terms' lists.
    private final int[] common;
    private final int[] entryOfA;
    private final int[] entryOfB;
    private int count;

    LonePair(InformationContent ic, Exponents exponents, Cancellation cancellation) {
        super(ic, exponents, cancellation);
        ancestry = hierarchy.ancestry();
        common = new int[ancestry.longestList()];
        entryOfA = new int[common.length];
        entryOfB = new int[common.length];
    }

    void moveTo(int first, int second) {
        a = first;
        b = second;
        count = 0;
    }

    /** How many common ancestors there are. They are listed when a measure first asks. */
    private int listed() {
        if (count == 0) {
            list();
        }
        return count;
    }

    private void list() {
        int root = hierarchy.root(a);
        int startA = ancestors.start(a);
        int startB = ancestors.start(b);
        long generalA = ancestry.general(a);
        long generalB = ancestry.general(b);
        int found = 0;
        for (long shared = generalA & generalB; shared != 0; shared &= shared - 1) {
            long before = Long.lowestOneBit(shared) - 1;
            common[found] = root + Long.bitCount(before);
            entryOfA[found] = startA + Long.bitCount(generalA & before);
            entryOfB[found++] = startB + Long.bitCount(generalB & before);
        }
        count = found;
        if (mayShareMore()) {
            merge(startA + Long.bitCount(generalA), startB + Long.bitCount(generalB));
        }
    }

    /** Whether a common ancestor might be none of the general terms. */
    private boolean mayShareMore() {
        return (ancestry.gateways(a) & ancestry.gateways(b)) != 0;
    }

    /** The common ancestor with the greatest number, found without listing the others. */
    private int last() {
        if (!mayShareMore()) {
            long shared = ancestry.general(a) & ancestry.general(b);
            return hierarchy.root(a) + Long.SIZE - 1 - Long.numberOfLeadingZeros(shared);
        }
        int i = lastEntry(a, b);
        int j = lastEntry(b, a);
        while (ancestors.target(i) != ancestors.target(j)) {
            int lead = ancestors.target(i) - ancestors.target(j);
            i -= -lead >>> 31;
            j -= lead >>> 31;
        }
        return ancestors.target(i);
    }

    /** In a long list, a search skips the ancestors that come after the other term, and so can't be its own. */
    private int lastEntry(int term, int other) {
        return (ancestors.count(term) > LONG_LIST ? ancestors.firstFrom(term, other + 1) : ancestors.end(term)) - 1;
    }

    /** Written without branches, which the processor could not predict. */
    private void merge(int fromA, int fromB) {
        int endA = ancestors.end(a);
        int endB = ancestors.end(b);
        int found = count;
        int i = fromA;
        int j = fromB;
        while (i < endA && j < endB) {
            int x = ancestors.target(i);
            int y = ancestors.target(j);
            common[found] = x;
            entryOfA[found] = i;
            entryOfB[found] = j;
            int stepA = (x - y - 1) >>> 31;
            int stepB = (y - x - 1) >>> 31;
            found += stepA & stepB;
            i += stepA;
            j += stepB;
        }
        count = found;
    }

    @Override
    int links() {
        short[] shortest = hierarchy.shortestPaths(cancellation);
        int least = Integer.MAX_VALUE;
        for (int i = 0, all = listed(); i < all; i++) {
            least = Math.min(least, shortest[entryOfA[i]] + shortest[entryOfB[i]]);
        }
        return least;
    }

    @Override
    int commonDepth() {
        int greatest = 0;
        for (int i = 1, all = listed(); i < all; i++) {
            greatest = Math.max(greatest, hierarchy.depth(common[i]));
        }
        return greatest;
    }

    @Override
    int linksToDeepest() {
        short[] longest = hierarchy.longestPaths(cancellation);
        int depth = commonDepth();
        int least = Integer.MAX_VALUE;
        for (int i = 0, all = listed(); i < all; i++) {
            if (hierarchy.depth(common[i]) == depth) {
                least = Math.min(least, longest[entryOfA[i]] + longest[entryOfB[i]]);
            }
        }
        return least;
    }

    @Override
    double commonIc() {
        if (ic.isOrdered()) {
            return ic.value(last());
        }
        double greatest = 0;
        for (int i = 0, all = listed(); i < all; i++) {
            greatest = Math.max(greatest, ic.value(common[i]));
        }
        return greatest;
    }

    @Override
    int sharedAncestors() {
        return listed();
    }

    @Override
    double sharedContribution() {
        double[] contributions = hierarchy.contributions(cancellation).ofEntry;
        double sum = 0;
        for (int i = 0, all = listed(); i < all; i++) {
            sum += contributions[entryOfA[i]] + contributions[entryOfB[i]];
        }
        return sum;
    }
}
