package akin.jena.sparql;

import akin.jena.ModelTerms;
import java.util.Set;

/** The {@code krank:} namespace, and those of its properties that are data, not functions. */
public final class Krank {
    public static final String NAMESPACE = ModelTerms.NAMESPACE;

    static final Set<String> DATA = ModelTerms.PROPERTIES;

    private Krank() {}
}
