package akin.api;

import akin.taxonomy.TermSet;
import java.util.OptionalInt;

/**
 * What the ancestors of two terms, or of two sets, have in common.
 *
 * @param ancestor the most informative one that they share
 * @param jaccard shared ancestors over all ancestors; NaN if they share none, as in unrelated taxonomies
 */
public record Overlap(OptionalInt ancestor, double jaccard) {
    /** Takes sets that hold their own ancestors. Any number of threads may call this with one similarity. */
    public static Overlap of(Similarity similarity, TermSet aboveX, TermSet aboveY) {
        TermSet shared = aboveX.intersection(aboveY);
        return new Overlap(
                similarity.mostInformative(shared.stream()),
                shared.isEmpty()
                        ? Double.NaN
                        : (double) shared.size() / (aboveX.size() + aboveY.size() - shared.size()));
    }

    /** Twice the shared ancestors, over those of both added. */
    public double dice() {
        return 2 * jaccard / (1 + jaccard);
    }
}
