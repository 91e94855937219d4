package akin.api.ranking;

import akin.core.Cancellation;
import akin.core.Reporter;
import akin.ranking.Forest;
import java.util.Arrays;

/** A learned score for the terms of any ontology. It is immutable, and holds no term. */
public final class RankModel {
    private final RankSettings settings;
    private final Forest forest;

    public RankModel(RankSettings settings, Forest forest) {
        this.settings = settings;
        this.forest = forest;
    }

    /** The same examples and settings give the same model, on any number of threads. */
    public static RankModel train(
            Examples examples, RankSettings settings, int threads, Cancellation cancellation, Reporter reporter) {
        float[][] coefficients = Arrays.stream(examples.vectors())
                .map(settings.transform()::apply)
                .toArray(float[][]::new);
        return new RankModel(
                settings,
                Forest.train(coefficients, examples.rates(), settings.forest(), threads, cancellation, reporter));
    }

    public RankSettings settings() {
        return settings;
    }

    public Forest forest() {
        return forest;
    }

    /** In (0, 1], and higher for a lower rate. */
    public double score(float[] vector) {
        return forest.score(settings.transform().apply(vector));
    }
}
