package akin.ranking.mapping;

import java.util.Locale;

/** How a pair's evidence becomes its score. */
public enum Scoring {
    /** The forest and the fixed weighting together: the more examples, the more the forest counts. */
    BLENDED,
    /** The forest alone, wherever there are examples to grow one. */
    LEARNED,
    /** The fixed weighting alone. */
    FIXED;

    /** The name that users write. */
    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }
}
