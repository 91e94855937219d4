package akin.ranking.mapping;

import akin.core.Cancellation;
import akin.ranking.Forest;
import akin.ranking.ForestSettings;
import java.util.Arrays;
import java.util.Collections;
import org.jspecify.annotations.Nullable;

/** Scores the pairs of classes, or those of properties. Immutable. */
final class Ranker {
    /** With this many examples of the rarer sort, right or wrong, the forest has half of its full share. */
    private static final int FEW = 300;
    /** How much of the way to 1 a fully trusted exact name takes a pair of classes. */
    private static final double EXACT = 0.8;

    private static final double FULL_SHARE = 0.5;
    private static final int DEPTH = 4;
    private static final int MIN_CELL = 20;
    private static final int TREES = 20;

    private final Task task;
    private final boolean classes;
    private final @Nullable Forest forest;
    private final double shareOfForest;
    /** The examples' scores by the forest and by the fixed weighting, each sorted. */
    private final double[] byForest;

    private final double[] byWeights;

    Ranker(
            Task task,
            boolean classes,
            Examples examples,
            MatchSettings settings,
            int threads,
            Cancellation cancellation) {
        this.task = task;
        this.classes = classes;
        int positives = Collections.frequency(examples.rates, Judgement.Rate.EQUIVALENT);
        int fewer = Math.min(positives, examples.rates.size() - positives);
        float[][] inputs = examples.vectors.stream().map(this::input).toArray(float[][]::new);
        Forest grown = fewer == 0 || settings.scoring() == Scoring.FIXED
                ? null
                : Forest.train(
                        inputs,
                        examples.rates.stream().mapToInt(rate -> rate.number).toArray(),
                        new ForestSettings(inputs[0].length, DEPTH, MIN_CELL, TREES, settings.seed()),
                        threads,
                        cancellation);
        forest = grown;
        shareOfForest = settings.scoring() == Scoring.LEARNED ? 1 : FULL_SHARE * fewer / (fewer + FEW);
        byForest = grown == null
                ? new double[0]
                : Arrays.stream(inputs).mapToDouble(grown::score).sorted().toArray();
        byWeights = examples.vectors.stream()
                .mapToDouble(vector -> Evidence.weigh(vector, classes))
                .sorted()
                .toArray();
    }

    /** The evidence, with its fixed weighting in place of the exact name, which would give the answers away. */
    private float[] input(float[] vector) {
        float[] input = vector.clone();
        Evidence.EXACT.set(input, Evidence.weigh(vector, classes));
        return input;
    }

    void score(Candidate candidate) {
        candidate.fixed = Evidence.weigh(candidate.vector, classes);
        double score = candidate.fixed;
        if (forest != null) {
            candidate.learned = onFixedScale(forest.score(input(candidate.vector)));
            score += shareOfForest * (candidate.learned - score);
        }
        double exact = classes ? EXACT * Evidence.EXACT.of(candidate.vector) : 0;
        candidate.confidence = task.isGiven(candidate.pair()) ? 1 : score + exact * (1 - score);
    }

    /** A forest's score is only a rank. This is the fixed weighting that has the same rank among the examples. */
    private double onFixedScale(double score) {
        int middle = (countBelow(score) + countBelow(Math.nextUp(score))) / 2;
        return byWeights[Math.min(middle, byWeights.length - 1)];
    }

    private int countBelow(double score) {
        int low = 0;
        int high = byForest.length;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (byForest[middle] < score) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
