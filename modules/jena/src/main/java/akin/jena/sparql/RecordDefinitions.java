package akin.jena.sparql;

import java.util.List;

/** The {@code wsim:} names that compare records. */
final class RecordDefinitions {
    private RecordDefinitions() {}

    static List<Definition<?>> all() {
        return List.of();
    }
}
