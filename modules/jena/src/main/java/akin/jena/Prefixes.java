package akin.jena;

import java.util.ArrayList;
import java.util.List;
import org.apache.jena.riot.system.PrefixMap;

/**
 * A dataset's prefixes, where files may disagree. A second meaning of {@code ex} is kept as {@code ex-2}, so that a CURIE
 * never depends on which file was loaded last.
 */
public final class Prefixes {
    private Prefixes() {}

    public static void add(PrefixMap prefixes, String prefix, String namespace) {
        List<String> known = namespaces(prefixes, prefix);
        if (!known.contains(namespace)) {
            prefixes.add(slot(prefix, known.size()), namespace);
        }
    }

    static List<String> namespaces(PrefixMap prefixes, String prefix) {
        List<String> namespaces = new ArrayList<>();
        while (prefixes.containsPrefix(slot(prefix, namespaces.size()))) {
            namespaces.add(prefixes.get(slot(prefix, namespaces.size())));
        }
        return namespaces;
    }

    private static String slot(String prefix, int meaning) {
        return meaning == 0 ? prefix : (prefix.isEmpty() ? "default" : prefix) + "-" + (meaning + 1);
    }
}
