package akin.jena.sparql;

import akin.core.WrongCallException;
import akin.jena.GraphSource;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * How a call gets from its options to the object that does its work. A query makes one such worker for each call's
 * options in each graph, and keeps it for all rows.
 *
 * @param keys the options that a call may give
 * @param example one of them with a value, for messages
 * @param parser checks the options' values before any data is read
 * @param <W> the worker
 */
record Setup<W>(List<String> keys, String example, Function<Map<String, String>, Opener<W>> parser) {
    /** Options end up in the keys of caches, which count entries and not their size. */
    private static final int LONGEST = 10_000;

    /** Options that are known to be sound. */
    @FunctionalInterface
    interface Opener<W> {
        /** Throws an {@link akin.core.AkinException} if they can't be used in this graph. */
        W open(GraphSource source);
    }

    /** Reads {@code "name=value"} strings. */
    Opener<W> parse(List<String> settings) {
        Map<String, String> texts = new HashMap<>();
        for (String setting : settings) {
            int equals = setting.indexOf('=');
            String key = setting.substring(0, Math.max(equals, 0)).strip();
            if (!keys.contains(key)) {
                throw new WrongCallException(
                        keys.isEmpty()
                                ? "it takes no options, but has \"" + setting + "\""
                                : "\"" + setting + "\" is not one of its options, which are " + String.join(", ", keys)
                                        + "; write one as \"" + example + "\"");
            }
            if (setting.length() > LONGEST) {
                throw new WrongCallException(
                        "the option " + key + " has more than " + LONGEST + " characters, the limit");
            }
            String earlier = texts.put(key, setting.substring(equals + 1));
            if (earlier != null && !earlier.equals(texts.get(key))) {
                throw new WrongCallException("the option " + key + " is given twice; keep one");
            }
        }
        return parser.apply(texts);
    }
}
