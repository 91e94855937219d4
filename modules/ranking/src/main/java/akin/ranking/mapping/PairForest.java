package akin.ranking.mapping;

import akin.core.Cancellation;
import akin.ranking.Forest;
import akin.ranking.ForestSettings;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A ranking forest over the evidence of pairs. A forest's score is only a rank, so it is given as the fixed weighting
 * that has the same rank among the examples. One threshold then serves both. Immutable.
 */
final class PairForest {
    private static final int DEPTH = 4;
    private static final int MIN_CELL = 20;
    private static final int TREES = 20;

    private final boolean classes;
    private final Forest forest;
    /** The examples' different scores in order, and the fixed weighting at the middle rank of each. */
    private final double[] scores;

    private final double[] weightings;

    PairForest(Examples examples, boolean classes, long seed, int threads, Cancellation cancellation) {
        this.classes = classes;
        float[][] inputs = examples.vectors.stream().map(this::input).toArray(float[][]::new);
        forest = Forest.train(
                inputs,
                examples.rates.stream().mapToInt(rate -> rate.number).toArray(),
                new ForestSettings(inputs[0].length, DEPTH, MIN_CELL, TREES, seed),
                threads,
                cancellation);
        double[] byForest =
                Arrays.stream(inputs).mapToDouble(forest::score).sorted().toArray();
        double[] byWeights = examples.vectors.stream()
                .mapToDouble(vector -> Evidence.weigh(vector, classes))
                .sorted()
                .toArray();
        int[] starts = IntStream.rangeClosed(0, byForest.length)
                .filter(i -> i == 0 || i == byForest.length || byForest[i] > byForest[i - 1])
                .toArray();
        scores = IntStream.range(1, starts.length)
                .mapToDouble(run -> byForest[starts[run - 1]])
                .toArray();
        weightings = IntStream.range(1, starts.length)
                .mapToDouble(run -> byWeights[(starts[run - 1] + starts[run]) / 2])
                .toArray();
    }

    /** The evidence, with its fixed weighting in place of the exact name, which the right examples have had hidden. */
    private float[] input(float[] vector) {
        float[] input = vector.clone();
        Evidence.EXACT.set(input, Evidence.weigh(vector, classes));
        return input;
    }

    double score(float[] vector) {
        int at = Arrays.binarySearch(scores, forest.score(input(vector)));
        return weightings[at >= 0 ? at : Math.max(-at - 2, 0)];
    }
}
