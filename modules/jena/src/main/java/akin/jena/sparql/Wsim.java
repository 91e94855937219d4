package akin.jena.sparql;

import java.util.Set;

/** The {@code wsim:} namespace, and those of its properties that are data, not functions. */
public final class Wsim {
    public static final String NAMESPACE = "urn:akin:wsim#";

    static final Set<String> DATA = Set.of();

    private Wsim() {}
}
