package akin.taxonomy;

/** Scores one set after another against the same {@link SetColumns}, on one thread. */
public sealed interface SetRows permits TableRows, AncestorRows {
    /** A score for each column from {@code fromColumn} on, in an array that the next call overwrites. */
    double[] score(TermSet set, int fromColumn);

    /** The same, and offers each of them to a sieve. */
    default double[] sift(TermSet set, int fromColumn, Sieve sieve) {
        double[] scores = score(set, fromColumn);
        for (int column = fromColumn; column < scores.length; column++) {
            sieve.offer(column, scores[column]);
        }
        return scores;
    }
}
