package akin.jena;

import akin.api.Iris;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Finds the properties of a graph by IRI, CURIE or label, as a {@link akin.api.Resolver} finds its terms. */
public final class PropertyNames {
    private final GraphSource source;
    private final Map<String, List<String>> byName = new HashMap<>();

    public PropertyNames(GraphSource source) {
        this.source = source;
        TermNames labels = new TermNames(source.triples());
        for (String iri : OntologyReader.properties(source.triples()).keySet()) {
            for (String name : List.of(iri, labels.of(iri).get(0).text())) {
                byName.computeIfAbsent(name, unused -> new ArrayList<>()).add(iri);
            }
        }
    }

    /** The IRIs of all that go by this name. */
    public List<String> find(String name) {
        int colon = name.indexOf(':');
        List<String> namespaces = colon < 0 ? List.of() : source.namespaces(name.substring(0, colon));
        return Stream.concat(
                        Stream.of(Iris.parse(name).orElse(name)),
                        namespaces.stream().map(namespace -> namespace + name.substring(colon + 1)))
                .flatMap(key -> byName.getOrDefault(key, List.of()).stream())
                .distinct()
                .toList();
    }
}
