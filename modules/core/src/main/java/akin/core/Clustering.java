package akin.core;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Agglomerative clustering of the items from 0: the two most alike clusters are joined, for as long as they reach a
 * least similarity. Of equally alike pairs, the one with the lowest items goes first. Similarities count to nine
 * decimals, so that rounding decides nothing.
 *
 * <p>Memory is linear in the items, plus caches of under a twentieth of the heap. Items are first split
 * into the groups that single linkage gives, since no cluster of any linkage spans two of those.
 */
public final class Clustering {
    /** A symmetric similarity, of any range. Each is called by one thread, in long runs with the same first item. */
    @FunctionalInterface
    public interface Similarities {
        /** NaN means no value. Only single linkage can bring such a pair into one cluster, by way of others. */
        double between(int a, int b);

        /** The same, but any lesser number may stand for one below {@code floor}. */
        default double between(int a, int b, double floor) {
            return between(a, b);
        }

        /** The items below this one, less any that are sure to fall short of {@code floor} with it. */
        default int[] candidates(int item, double floor) {
            return IntStream.range(0, item).toArray();
        }
    }

    /**
     * One cluster.
     *
     * @param medoid the member with the greatest sum of similarities to the others; on a tie, the lowest
     * @param members in the order of the dendrogram's leaves, lowest first; ascending under single linkage
     */
    public record Cluster(int medoid, List<Integer> members) {}

    /** How many scores are kept in rows. Half as many again are kept for pairs. */
    private static final int CACHED_SCORES =
            (int) Math.min(1 << 25, Runtime.getRuntime().maxMemory() / 32 / Double.BYTES);

    /** Fewer items than this are not worth a thread. */
    private static final int ITEMS_PER_THREAD = 256;

    private final Supplier<Similarities> similarities;
    private final IntUnaryOperator copies;
    private final double least;
    private final int threads;
    private final Cancellation cancellation;

    /**
     * @param similarities gives one for each piece of work. With one thread, all work is done on the caller's
     * @param copies how many identical items each stands for. They count in means and medoids
     */
    public Clustering(
            Supplier<Similarities> similarities,
            IntUnaryOperator copies,
            double least,
            int threads,
            Cancellation cancellation) {
        this.similarities = similarities;
        this.copies = copies;
        this.least = least;
        this.threads = threads;
        this.cancellation = cancellation;
    }

    /** The clusters of single items, found on this thread. */
    public static List<Cluster> of(
            int size, Similarities similarities, Linkage linkage, double least, Cancellation cancellation) {
        return new Clustering(() -> similarities, item -> 1, least, 1, cancellation).clusters(size, linkage);
    }

    /** Every item's cluster, in the order of their lowest members. They are the same on any number of threads. */
    public List<Cluster> clusters(int size, Linkage linkage) {
        return clusters(size, linkage, Math.min(threads, 1 + size / ITEMS_PER_THREAD), CACHED_SCORES);
    }

    List<Cluster> clusters(int size, Linkage linkage, int workers, int cachedScores) {
        List<int[]> groups = connectedGroups(size, workers);
        long large =
                groups.stream().filter(group -> group.length > ITEMS_PER_THREAD).count();
        int sharers = (int) Math.max(1, Math.min(workers, large));
        return run(groups.size(), workers, group -> split(groups.get(group), linkage, cachedScores / sharers)).stream()
                .flatMap(List::stream)
                .sorted(Comparator.comparingInt(cluster -> cluster.members().get(0)))
                .toList();
    }

    private List<Cluster> split(int[] items, Linkage linkage, int cachedScores) {
        if (items.length == 1) {
            return List.of(new Cluster(items[0], List.of(items[0])));
        }
        boolean isWhole = linkage == Linkage.SINGLE || items.length == 2;
        GroupScores scores = new GroupScores(
                new UnitScores(similarities.get(), least), items, copies, isWhole ? 0 : cachedScores / 2, cancellation);
        List<int[]> clusters = isWhole
                ? List.of(IntStream.range(0, items.length).toArray())
                : new NeighbourChain(scores, linkage, cachedScores).clusters();
        return clusters.stream()
                .map(members -> new Cluster(
                        items[scores.medoid(members)],
                        Arrays.stream(members).mapToObj(member -> items[member]).toList()))
                .toList();
    }

    /** Each is ascending. */
    private List<int[]> connectedGroups(int size, int workers) {
        DisjointSets all = new DisjointSets(size);
        for (DisjointSets part : run(workers, workers, first -> connect(first, workers, size))) {
            IntStream.range(0, size).forEach(item -> all.union(item, part.find(item)));
        }
        Map<Integer, IntStream.Builder> groups = new LinkedHashMap<>();
        for (int item = 0; item < size; item++) {
            groups.computeIfAbsent(all.find(item), unused -> IntStream.builder())
                    .add(item);
        }
        return groups.values().stream().map(group -> group.build().toArray()).toList();
    }

    /** Links every so many items to the lower ones, and scores no pair that is linked already by way of others. */
    private DisjointSets connect(int first, int step, int size) {
        UnitScores scores = new UnitScores(similarities.get(), least);
        DisjointSets linked = new DisjointSets(size);
        for (int item = first; item < size; item += step) {
            cancellation.check();
            for (int lower : scores.candidates(item)) {
                if (linked.find(item) != linked.find(lower) && !Double.isNaN(scores.ifReached(item, lower))) {
                    linked.union(item, lower);
                }
            }
        }
        return linked;
    }

    private static <T> List<T> run(int tasks, int workers, IntFunction<T> task) {
        if (workers == 1) {
            return IntStream.range(0, tasks).mapToObj(task).toList();
        }
        List<T> results = new ArrayList<>();
        InOrder.run(tasks, workers, task, results::add);
        return results;
    }
}
