package akin.jena.sparql;

import java.util.Set;

/** The {@code wsim:} namespace, and those of its properties that are data, not functions. */
public final class Wsim {
    public static final String NAMESPACE = "urn:akin:wsim#";

    /** An edge's weight. */
    public static final String WEIGHT = NAMESPACE + "weight";

    /** The link from a record to the full data that it describes. */
    public static final String RECORD = NAMESPACE + "record";

    static final Set<String> DATA = Set.of(WEIGHT, RECORD);

    private Wsim() {}
}
