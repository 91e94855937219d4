package akin.core;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * Agglomerative clustering of the items from 0: the two most alike clusters are joined, for as long as they reach a
 * least similarity. Of equally alike pairs, the one with the lowest items goes first. Similarities count to nine
 * decimals, so that rounding decides nothing.
 *
 * <p>No table of pairs is kept: memory is linear in the items, plus a cache of at most 256 MB. Items are first split
 * into the groups that single linkage gives, since no cluster of any linkage spans two of those.
 */
public final class Clustering {
    /** A symmetric similarity, of any range. Calls come from one thread, in long runs with the same first item. */
    @FunctionalInterface
    public interface Similarities {
        /** NaN means no value. Only single linkage can bring such a pair into one cluster, by way of others. */
        double between(int a, int b);

        /** The same, but any lesser number may stand for one below {@code floor}. */
        default double between(int a, int b, double floor) {
            return between(a, b);
        }
    }

    /**
     * One cluster.
     *
     * @param medoid the member with the greatest sum of similarities to the others; on a tie, the lowest
     * @param members in the order of the dendrogram's leaves, lowest first; ascending under single linkage
     */
    public record Cluster(int medoid, List<Integer> members) {}

    private static final int CACHED_SCORES = 1 << 25;
    private static final double UNITS = 1e9;

    private final Similarities similarities;
    private final IntUnaryOperator copies;
    private final double least;
    private final double floor;
    private final Cancellation cancellation;

    Clustering(Similarities similarities, IntUnaryOperator copies, double least, Cancellation cancellation) {
        this.similarities = similarities;
        this.copies = copies;
        this.least = Math.max(Math.rint(least * UNITS), -Double.MAX_VALUE);
        this.floor = least - 1 / UNITS;
        this.cancellation = cancellation;
    }

    /** Every item's cluster, in the order of their lowest members. */
    public static List<Cluster> of(
            int size, Similarities similarities, Linkage linkage, double least, Cancellation cancellation) {
        return of(size, item -> 1, similarities, linkage, least, cancellation);
    }

    /** The same where an item stands for a number of identical copies, which count in means and medoids. */
    public static List<Cluster> of(
            int size,
            IntUnaryOperator copies,
            Similarities similarities,
            Linkage linkage,
            double least,
            Cancellation cancellation) {
        return new Clustering(similarities, copies, least, cancellation).clusters(size, linkage, CACHED_SCORES);
    }

    List<Cluster> clusters(int size, Linkage linkage, int cachedScores) {
        List<int[]> clusters = new ArrayList<>();
        for (int[] group : connectedGroups(size)) {
            if (linkage == Linkage.SINGLE || group.length <= 2) {
                clusters.add(group);
            } else {
                clusters.addAll(new NeighbourChain(this, group, linkage, cachedScores).clusters());
            }
        }
        return clusters.stream()
                .sorted(Comparator.comparingInt(members -> members[0]))
                .map(members -> new Cluster(
                        medoid(members), Arrays.stream(members).boxed().toList()))
                .toList();
    }

    /** Compares each item only with those that no group has taken yet. */
    private List<int[]> connectedGroups(int size) {
        List<int[]> groups = new ArrayList<>();
        int[] free = IntStream.range(0, size).toArray();
        int[] group = new int[size];
        int left = size;
        while (left > 0) {
            int members = 0;
            group[members++] = free[--left];
            for (int next = 0; next < members; next++) {
                cancellation.check();
                int kept = 0;
                for (int i = 0; i < left; i++) {
                    if (Double.isNaN(ifReached(group[next], free[i]))) {
                        free[kept++] = free[i];
                    } else {
                        group[members++] = free[i];
                    }
                }
                left = kept;
            }
            groups.add(Arrays.stream(group, 0, members).sorted().toArray());
        }
        return groups;
    }

    private int medoid(int[] members) {
        int[] items = Arrays.stream(members).sorted().toArray();
        double[] sums = new double[items.length];
        int best = 0;
        for (int i = 0; i < items.length; i++) {
            cancellation.check();
            if (copies(items[i]) > 1) {
                sums[i] += (copies(items[i]) - 1) * exact(items[i], items[i]);
            }
            for (int j = i + 1; j < items.length; j++) {
                double score = exact(items[i], items[j]);
                if (score > Double.NEGATIVE_INFINITY) {
                    sums[i] += copies(items[j]) * score;
                    sums[j] += copies(items[i]) * score;
                }
            }
            best = sums[i] > sums[best] ? i : best;
        }
        return items[best];
    }

    /** A similarity in whole units, whose sums don't depend on their order. No value is negative infinity. */
    double exact(int a, int b) {
        double score = similarities.between(a, b);
        return Double.isNaN(score) ? Double.NEGATIVE_INFINITY : Math.rint(score * UNITS);
    }

    /** A similarity in whole units, or NaN if it falls short. */
    double ifReached(int a, int b) {
        double units = Math.rint(similarities.between(a, b, floor) * UNITS);
        return reaches(units) ? units : Double.NaN;
    }

    boolean reaches(double units) {
        return units >= least;
    }

    int copies(int item) {
        return copies.applyAsInt(item);
    }

    void checkCancellation() {
        cancellation.check();
    }
}
