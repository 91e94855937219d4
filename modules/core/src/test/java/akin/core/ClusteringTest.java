package akin.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import akin.core.Clustering.Cluster;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class ClusteringTest {
    /** Similarities are whole tenths, so ties abound. Copies are given to the plain method as items of their own. */
    @Property(seed = "1", tries = 600)
    void equalsAlwaysJoiningTheBestPair(
            @ForAll @IntRange(max = 16) int size,
            @ForAll Linkage linkage,
            @ForAll @IntRange(max = 9) int least,
            @ForAll @IntRange(max = 200) int cachedScores,
            @ForAll @IntRange(min = 1, max = 3) int threads,
            @ForAll long seed) {
        Random random = new Random(seed);
        double[][] tenths = new double[size][size];
        for (int a = 0; a < size; a++) {
            tenths[a][a] = 10;
            for (int b = 0; b < a; b++) {
                tenths[a][b] = random.nextInt(30) == 0 ? Double.NaN : random.nextInt(10);
                tenths[b][a] = tenths[a][b];
            }
        }
        int[] copies = random.ints(size, 1, 4).toArray();
        List<Integer> everyCopy = IntStream.range(0, size)
                .flatMap(item -> IntStream.range(0, copies[item]).map(copy -> item))
                .boxed()
                .toList();

        List<Cluster> found = new Clustering(
                        () -> (a, b) -> tenths[a][b] * 0.1,
                        item -> copies[item],
                        least / 10.0,
                        threads,
                        Cancellation.NEVER)
                .clusters(size, linkage, threads, cachedScores);

        assertThat(found.stream()
                        .map(c -> new Cluster(
                                c.medoid(), c.members().stream().sorted().toList())))
                .containsExactlyElementsOf(plain(everyCopy, tenths, linkage, least));
    }

    private static List<Cluster> plain(List<Integer> items, double[][] scores, Linkage linkage, int least) {
        List<List<Integer>> clusters =
                items.stream().map(item -> new ArrayList<>(List.of(item))).collect(Collectors.toList());
        while (true) {
            int[] pair = null;
            double best = Math.nextDown((double) least);
            for (int a = 0; a < clusters.size(); a++) {
                for (int b = a + 1; b < clusters.size(); b++) {
                    double link = link(clusters.get(a), clusters.get(b), scores, linkage);
                    if (link > best) {
                        best = link;
                        pair = new int[] {a, b};
                    }
                }
            }
            if (pair == null) {
                return clusters.stream().map(members -> named(members, scores)).toList();
            }
            clusters.get(pair[0]).addAll(clusters.remove(pair[1]));
        }
    }

    private static double link(List<Integer> one, List<Integer> other, double[][] scores, Linkage linkage) {
        DoubleStream pairs = one.stream().flatMapToDouble(a -> other.stream().mapToDouble(b -> scores[a][b]));
        return switch (linkage) {
            case COMPLETE -> pairs.min().orElseThrow();
            case AVERAGE -> pairs.average().orElseThrow();
            case SINGLE -> pairs.filter(Double::isFinite).max().orElse(Double.NaN);
        };
    }

    private static Cluster named(List<Integer> members, double[][] scores) {
        List<Integer> sorted = members.stream().sorted().distinct().toList();
        Comparator<Integer> bySum = Comparator.comparingDouble(a -> members.stream()
                .mapToDouble(b -> scores[a][b])
                .filter(Double::isFinite)
                .sum());
        return new Cluster(sorted.stream().min(bySum.reversed()).orElseThrow(), sorted);
    }

    @Test
    void ordersMembersAsADendrogramDoes() {
        double[] at = {0, 10, 1, 11, 3};
        assertThat(Clustering.of(
                        5,
                        (a, b) -> -Math.abs(at[a] - at[b]),
                        Linkage.AVERAGE,
                        Double.NEGATIVE_INFINITY,
                        Cancellation.NEVER))
                .containsExactly(new Cluster(4, List.of(0, 2, 4, 1, 3)));
    }

    @Test
    void stopsWhenCancelled() {
        assertThatThrownBy(() -> Clustering.of(3, (a, b) -> 1, Linkage.COMPLETE, 0.5, () -> {
                    throw new CancellationException();
                }))
                .isInstanceOf(CancellationException.class);
    }
}
