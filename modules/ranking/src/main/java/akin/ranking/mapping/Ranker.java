package akin.ranking.mapping;

import akin.core.Cancellation;
import java.util.Collections;
import org.jspecify.annotations.Nullable;

/** Scores the pairs of classes, or those of properties. Immutable. */
final class Ranker {
    private static final double FULL_SHARE = 0.5;
    /** With this many examples of the rarer sort, right or wrong, the forest has half of its full share. */
    private static final int FEW = 300;
    /** How much of the way to 1 a fully trusted exact name takes a pair of classes. */
    private static final double EXACT = 0.8;

    private final Task task;
    private final boolean classes;
    private final @Nullable PairForest forest;
    private final double shareOfForest;

    private Ranker(Task task, boolean classes, @Nullable PairForest forest, double shareOfForest) {
        this.task = task;
        this.classes = classes;
        this.forest = forest;
        this.shareOfForest = shareOfForest;
    }

    static Ranker fixed(Task task, boolean classes) {
        return new Ranker(task, classes, null, 0);
    }

    /** There is no forest unless some examples are right and some are wrong. */
    static Ranker learn(
            Task task,
            boolean classes,
            Examples examples,
            MatchSettings settings,
            int threads,
            Cancellation cancellation) {
        int right = Collections.frequency(examples.rates, Judgement.Rate.EQUIVALENT);
        int fewer = Math.min(right, examples.rates.size() - right);
        if (fewer == 0 || settings.scoring() == Scoring.FIXED) {
            return fixed(task, classes);
        }
        return new Ranker(
                task,
                classes,
                new PairForest(examples, classes, settings.seed(), threads, cancellation),
                settings.scoring() == Scoring.LEARNED ? 1 : FULL_SHARE * fewer / (fewer + FEW));
    }

    void score(Candidate candidate) {
        candidate.fixed = Evidence.weigh(candidate.vector, classes);
        double score = candidate.fixed;
        if (forest != null) {
            candidate.learned = forest.score(candidate.vector);
            score += shareOfForest * (candidate.learned - score);
        }
        double exact = classes ? EXACT * Evidence.EXACT.of(candidate.vector) : 0;
        candidate.confidence = task.isGiven(candidate.pair()) ? 1 : score + exact * (1 - score);
    }
}
