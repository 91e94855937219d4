package akin.spark;

import akin.api.Option;
import akin.api.Options;
import akin.api.records.RecordOptions;
import akin.core.WrongCallException;
import java.io.Serializable;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;

/**
 * Options as the user wrote them, which is the form in which they travel to the executors.
 *
 * @param texts each value, under the name that it has in SPARQL and on the command line
 */
record Settings(Map<String, String> texts) implements Serializable {
    Settings {
        texts = Map.copyOf(texts);
    }

    Options options() {
        return Options.parse(Option.among(texts));
    }

    RecordOptions ofRecords() {
        return RecordOptions.parse(texts);
    }

    Settings with(Map<String, String> others) {
        Map<String, String> all = new HashMap<>(texts);
        all.putAll(others);
        return new Settings(all);
    }

    /** Refuses any of some names that is not among the known ones. */
    static void requireKnown(Collection<String> names, List<String> known, String user) {
        for (String name : new TreeSet<>(names)) {
            if (!known.contains(name)) {
                throw new WrongCallException(
                        "'" + name + "' is no option of " + user + ": use " + String.join(", ", known));
            }
        }
    }
}
