package akin.jena.sparql;

import java.util.Set;

/** The {@code krank:} namespace, and those of its properties that are data, not functions. */
public final class Krank {
    public static final String NAMESPACE = "urn:akin:krank#";

    static final Set<String> DATA = Set.of();

    private Krank() {}
}
