package akin.records;

/** Scores two labels that differ, symmetrically and within [0, 1]. */
@FunctionalInterface
public interface PartialMatch {
    PartialMatch NONE = (predicate, a, b) -> 0;

    /** The predicate is that of the edges which lead to the labels, and empty for two roots. */
    double score(String predicate, Label a, Label b);
}
