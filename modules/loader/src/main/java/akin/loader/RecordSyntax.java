package akin.loader;

import java.util.Optional;

/** Tells the files that hold weighted records by how they begin. */
final class RecordSyntax {
    private RecordSyntax() {}

    static Optional<TripleReader> choose(Head head) {
        return Optional.empty();
    }
}
