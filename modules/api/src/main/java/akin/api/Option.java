package akin.api;

import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;

/** The options, which have the same names in SPARQL and on the command line. {@link Options} holds their values. */
public enum Option {
    MEASURE,
    IC,
    RELATIONS,
    ALPHA,
    BETA,
    VIA,
    EXCLUDE_EVIDENCE,
    COMBINE,
    UNDER,
    MIN;

    /** The name that users write. */
    public String key() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Picks these options out of some that go by their names. */
    public static Map<Option, String> among(Map<String, String> texts) {
        Map<Option, String> picked = new EnumMap<>(Option.class);
        for (Option option : values()) {
            if (texts.containsKey(option.key())) {
                picked.put(option, texts.get(option.key()));
            }
        }
        return picked;
    }
}
