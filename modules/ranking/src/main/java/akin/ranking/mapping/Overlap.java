package akin.ranking.mapping;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.LongStream;

/** For two terms, how many of the matches that lie within some links below either lie so below both. Immutable. */
final class Overlap {
    private static final int MOST_ANCESTORS = 10;

    private final int links;
    private final Map<Long, Integer> belowBoth = new HashMap<>();
    private final int[] belowSource;
    private final int[] belowTarget;

    Overlap(Side source, Side target, int[] targetOf, int links) {
        this.links = links;
        belowSource = new int[source.size()];
        belowTarget = new int[target.size()];
        for (int s = 0; s < targetOf.length; s++) {
            if (targetOf[s] != Support.NONE) {
                int[] aboveTarget = ancestors(target, targetOf[s]);
                Arrays.stream(aboveTarget).forEach(q -> belowTarget[q]++);
                for (int p : ancestors(source, s)) {
                    belowSource[p]++;
                    Arrays.stream(aboveTarget).forEach(q -> belowBoth.merge(Pairs.of(p, q), 1, Integer::sum));
                }
            }
        }
    }

    /** Those that count. */
    int[] ancestors(Side side, int term) {
        int count = 0;
        while (count < Math.min(side.above[term].length, MOST_ANCESTORS) && side.distances[term][count] <= links) {
            count++;
        }
        return Arrays.copyOf(side.above[term], count);
    }

    /** The pairs that have a match below both. */
    LongStream pairs() {
        return belowBoth.keySet().stream().mapToLong(Long::longValue);
    }

    /**
     * Dice's coefficient, with one more in the divisor so that a single match proves less than many.
     *
     * @param lessShared how many of the matches below both to leave out
     * @param lessInAll how many to leave out of the two terms' own counts
     */
    double share(int p, int q, int lessShared, int lessInAll) {
        int shared = belowBoth.getOrDefault(Pairs.of(p, q), 0) - lessShared;
        return shared <= 0 ? 0 : 2.0 * shared / Math.max(belowSource[p] + belowTarget[q] - lessInAll + 1, 2 * shared);
    }
}
