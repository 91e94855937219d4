package akin.jena.sparql;

import java.util.List;

/** The {@code krank:} names that match one ontology with another. */
final class MappingDefinitions {
    private MappingDefinitions() {}

    static List<Definition<?>> all() {
        return List.of();
    }
}
