package akin.ranking.mapping;

import akin.core.WrongCallException;

/**
 * The matcher's settings.
 *
 * @param threshold the least confidence of a pair that is kept
 * @param seed of the examples and of the forest
 */
public record MatchSettings(double threshold, Scoring scoring, long seed) {
    public static final MatchSettings DEFAULT = new MatchSettings(0.65, Scoring.BLENDED, 1);

    public MatchSettings {
        if (!(threshold >= 0 && threshold <= 1)) {
            throw new WrongCallException("threshold must be from 0 to 1, not " + threshold);
        }
    }
}
