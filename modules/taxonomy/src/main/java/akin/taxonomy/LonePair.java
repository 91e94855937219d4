package akin.taxonomy;

import akin.core.Cancellation;

/** Finds one pair's common ancestors from the words of {@link Ancestry} and, if it must, by merging the two lists. */
final class LonePair extends Pair {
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
        int root = hierarchy.root(first);
        int startA = ancestors.start(first);
        int startB = ancestors.start(second);
        long generalA = ancestry.general(first);
        long generalB = ancestry.general(second);
        int found = 0;
        for (long shared = generalA & generalB; shared != 0; shared &= shared - 1) {
            long before = Long.lowestOneBit(shared) - 1;
            common[found] = root + Long.bitCount(before);
            entryOfA[found] = startA + Long.bitCount(generalA & before);
            entryOfB[found++] = startB + Long.bitCount(generalB & before);
        }
        count = found;
        if ((ancestry.gateways(first) & ancestry.gateways(second)) != 0) {
            merge(startA + Long.bitCount(generalA), startB + Long.bitCount(generalB));
        }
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
        for (int i = 0; i < count; i++) {
            least = Math.min(least, shortest[entryOfA[i]] + shortest[entryOfB[i]]);
        }
        return least;
    }

    @Override
    int commonDepth() {
        int greatest = 0;
        for (int i = 1; i < count; i++) {
            greatest = Math.max(greatest, hierarchy.depth(common[i]));
        }
        return greatest;
    }

    @Override
    int linksToDeepest() {
        short[] longest = hierarchy.longestPaths(cancellation);
        int depth = commonDepth();
        int least = Integer.MAX_VALUE;
        for (int i = 0; i < count; i++) {
            if (hierarchy.depth(common[i]) == depth) {
                least = Math.min(least, longest[entryOfA[i]] + longest[entryOfB[i]]);
            }
        }
        return least;
    }

    @Override
    double commonIc() {
        double greatest = ic.value(common[0]);
        for (int i = 1; i < count; i++) {
            greatest = Math.max(greatest, ic.value(common[i]));
        }
        return greatest;
    }

    @Override
    int sharedAncestors() {
        return count;
    }

    @Override
    double sharedContribution() {
        double[] contributions = hierarchy.contributions(cancellation).ofEntry;
        double sum = 0;
        for (int i = 0; i < count; i++) {
            sum += contributions[entryOfA[i]] + contributions[entryOfB[i]];
        }
        return sum;
    }
}
