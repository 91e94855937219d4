package akin.jena.sparql;

import java.util.List;

/** The {@code taxo:} names that compare sets of terms. */
final class SetDefinitions {
    private SetDefinitions() {}

    static List<Definition<?>> all() {
        return List.of();
    }
}
