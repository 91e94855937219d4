package akin.loader;

import java.util.Optional;

/** Tells the files that hold mappings by how they begin. */
final class MappingSyntax {
    private MappingSyntax() {}

    static Optional<TripleReader> choose(Head head) {
        return Optional.empty();
    }
}
