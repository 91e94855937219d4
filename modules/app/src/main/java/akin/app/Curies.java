package akin.app;

import akin.api.Iris;
import akin.jena.MappingVocabulary;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Gives IRIs the CURIEs that SSSOM needs, with the files' own prefixes where they have fitting ones. */
final class Curies {
    private static final Pattern PREFIX = Pattern.compile("[A-Za-z]([\\w.-]*\\w)?");
    private static final Pattern SEPARATORS = Pattern.compile("[/#:]+");

    private final Map<String, String> preferred = new HashMap<>();
    private final Map<String, String> prefixOf = new HashMap<>();
    private final Map<String, String> used = new TreeMap<>();

    /** @param declared namespaces by prefix, for each file */
    Curies(List<Map<String, String>> declared) {
        Stream.concat(Stream.of(MappingVocabulary.SSSOM_PREFIXES), declared.stream())
                .flatMap(prefixes -> new TreeMap<>(prefixes).entrySet().stream())
                .filter(entry -> PREFIX.matcher(entry.getKey()).matches()
                        && !entry.getKey().startsWith("default-"))
                .forEach(entry -> preferred.putIfAbsent(entry.getValue(), entry.getKey()));
    }

    String of(String iri) {
        String namespace = Iris.namespace(iri.endsWith("/") ? iri.substring(0, iri.length() - 1) : iri);
        return prefixOf.computeIfAbsent(namespace, this::choose) + ":" + iri.substring(namespace.length());
    }

    /** The namespaces of the CURIEs so far, in the order of their prefixes. */
    Map<String, String> used() {
        return Collections.unmodifiableMap(used);
    }

    private String choose(String namespace) {
        String wanted = preferred.containsKey(namespace) ? preferred.get(namespace) : invent(namespace);
        String prefix = wanted;
        for (int number = 2;
                used.containsKey(prefix)
                        || !MappingVocabulary.SSSOM_PREFIXES
                                .getOrDefault(prefix, namespace)
                                .equals(namespace);
                number++) {
            prefix = wanted + number;
        }
        used.put(prefix, namespace);
        return prefix;
    }

    /** The last name in the namespace: GO for OBO's GO_, and mouse for http://mouse.owl#. */
    private static String invent(String namespace) {
        return SEPARATORS
                .splitAsStream(namespace)
                .skip(1)
                .map(part -> part.replaceFirst("^www\\.", "").replaceFirst("\\..*|_$", ""))
                .filter(PREFIX.asMatchPredicate())
                .reduce("ns", (earlier, later) -> later);
    }
}
