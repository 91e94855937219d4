package akin.jena.sparql;

import java.util.List;

/** The {@code krank:} names that use a ranking model. */
final class RankDefinitions {
    private RankDefinitions() {}

    static List<Definition<?>> all() {
        return List.of();
    }
}
