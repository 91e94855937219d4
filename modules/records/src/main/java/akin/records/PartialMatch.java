package akin.records;

/** Scores two labels that differ, symmetrically and within [0, 1]. */
@FunctionalInterface
public interface PartialMatch {
    PartialMatch NONE = new PartialMatch() {
        @Override
        public double score(String predicate, Label a, Label b) {
            return 0;
        }

        @Override
        public boolean appliesTo(Label label) {
            return false;
        }
    };

    /** The predicate is that of the edges which lead to the labels, and empty for two roots. */
    double score(String predicate, Label a, Label b);

    /** Two labels for which this is false must score 0. */
    default boolean appliesTo(Label label) {
        return true;
    }
}
