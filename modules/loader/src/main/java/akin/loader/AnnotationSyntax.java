package akin.loader;

import java.util.Optional;

/** Tells the files that hold annotations by how they begin. */
final class AnnotationSyntax {
    private AnnotationSyntax() {}

    static Optional<TripleReader> choose(Head head) {
        return Optional.empty();
    }
}
