package akin.api.mapping;

import akin.core.WrongCallException;
import akin.ranking.mapping.MatchSettings;
import akin.ranking.mapping.Scoring;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Reads the matcher's options, which have the same names in SPARQL and on the command line. */
public final class MatchOptions {
    public static final List<String> KEYS = List.of("threshold", "scoring", "seed");

    private MatchOptions() {}

    /** An option that is absent gets its default, and a key that is none of these is passed over. */
    public static MatchSettings parse(Map<String, String> texts) {
        MatchSettings usual = MatchSettings.DEFAULT;
        return new MatchSettings(
                value(texts, "threshold", "a number from 0 to 1", text -> new BigDecimal(text).doubleValue())
                        .orElse(usual.threshold()),
                value(
                                texts,
                                "scoring",
                                "blended, learned or fixed",
                                text -> Scoring.valueOf(text.toUpperCase(Locale.ROOT)))
                        .orElse(usual.scoring()),
                value(texts, "seed", "a whole number", Long::valueOf).orElse(usual.seed()));
    }

    private static <T> Optional<T> value(
            Map<String, String> texts, String key, String form, Function<String, T> parser) {
        try {
            return Optional.ofNullable(texts.get(key)).map(String::strip).map(parser);
        } catch (IllegalArgumentException e) {
            throw new WrongCallException(key + " must be " + form + ", not '" + texts.get(key) + "'");
        }
    }
}
