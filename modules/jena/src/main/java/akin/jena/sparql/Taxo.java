package akin.jena.sparql;

import java.util.Set;

/** The {@code taxo:} namespace, and those of its properties that are data, not functions. */
public final class Taxo {
    public static final String NAMESPACE = "urn:akin:taxo#";

    /** From a scored pair to its two terms, the measure's name, and the score. */
    public static final String A = NAMESPACE + "a";

    public static final String B = NAMESPACE + "b";
    public static final String MEASURE = NAMESPACE + "measure";
    public static final String SCORE = NAMESPACE + "score";

    /** From an entity to a term. */
    private static final String ANNOTATION = NAMESPACE + "annotation";

    static final Set<String> DATA = Set.of(A, B, MEASURE, SCORE, ANNOTATION);

    private Taxo() {}
}
