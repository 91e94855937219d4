package akin.ranking;

import akin.core.BadDataException;
import akin.core.Cancellation;
import akin.core.InOrder;
import akin.core.Reporter;
import java.util.ArrayList;
import java.util.List;

/**
 * A k-partite ranking function: the mean of ranking trees, one for each pair of rates and bootstrap sample. It is
 * higher for lower rates, and lies in (0, 1]. Immutable.
 *
 * <p>After TreeRank, LeafRank and Ranking Forests (Clémençon, Depecker and Vayatis), as Lan and Gao 2017 apply them.
 */
public record Forest(List<RankingTree> trees) {
    /** Trees grow with the square of the number of rates. */
    private static final long MAX_TREES = 1_000_000;

    public Forest {
        trees = List.copyOf(trees);
        if (trees.isEmpty()) {
            throw new IllegalArgumentException("a forest needs a tree");
        }
    }

    /**
     * Learns to score each rate above all greater ones. The result is the same on any number of threads.
     *
     * @param vectors finite, and of one length. They are cut as they are, with no transform.
     * @param rates one for each vector, with at least two different values
     */
    public static Forest train(
            float[][] vectors, int[] rates, ForestSettings settings, int threads, Cancellation cancellation) {
        return train(vectors, rates, settings, threads, cancellation, warning -> {});
    }

    /** Trains, and reports its progress. */
    public static Forest train(
            float[][] vectors,
            int[] rates,
            ForestSettings settings,
            int threads,
            Cancellation cancellation,
            Reporter reporter) {
        List<RateGroup> groups = RateGroup.of(rates);
        long count = (long) groups.size() * (groups.size() - 1) / 2 * settings.trees();
        if (count == 0) {
            throw new BadDataException("training needs at least two different rates, and found " + groups.size());
        }
        if (count > MAX_TREES) {
            throw new BadDataException(groups.size() + " rates would need " + count + " trees, and the limit is "
                    + MAX_TREES + ". Give fewer rates, or fewer trees");
        }
        TrainingSet set = new TrainingSet(vectors, threads);
        List<int[]> pairs = new ArrayList<>();
        for (int a = 0; a < groups.size(); a++) {
            for (int b = a + 1; b < groups.size(); b++) {
                pairs.add(new int[] {groups.get(a).rate, groups.get(b).rate});
            }
        }
        List<RankingTree> trees = new ArrayList<>();
        try (Reporter.Task task = reporter.begin("Growing trees", count)) {
            InOrder.run(
                    (int) count,
                    threads,
                    number -> {
                        int[] pair = pairs.get(number / settings.trees());
                        Sample sample = Sample.of(groups, pair[0], pair[1], settings, number % settings.trees());
                        return new TreeGrower(set, settings, cancellation).grow(pair[0], pair[1], sample);
                    },
                    tree -> {
                        trees.add(tree);
                        task.advance(1);
                    });
        }
        return new Forest(trees);
    }

    public double score(float[] vector) {
        double sum = 0;
        for (RankingTree tree : trees) {
            sum += tree.score(vector);
        }
        return sum / trees.size();
    }
}
