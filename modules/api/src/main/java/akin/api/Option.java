package akin.api;

import java.util.Locale;

/** The options, which have the same names in SPARQL and on the command line. {@link Options} holds their values. */
public enum Option {
    MEASURE,
    IC,
    RELATIONS,
    ALPHA,
    BETA,
    UNDER,
    MIN;

    /** The name that users write. */
    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }
}
