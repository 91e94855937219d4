package akin.jena.sparql;

import akin.api.Corpus;
import java.util.Set;

/** The {@code taxo:} namespace, and those of its properties that are data, not functions. */
public final class Taxo {
    public static final String NAMESPACE = "urn:akin:taxo#";

    /** From a scored pair to its two terms or entities, the measures' names, and the score. */
    public static final String A = NAMESPACE + "a";

    public static final String B = NAMESPACE + "b";
    public static final String MEASURE = NAMESPACE + "measure";
    public static final String COMBINE = NAMESPACE + "combine";
    public static final String SCORE = NAMESPACE + "score";

    /** From an entity to a term that it is stated not to have. */
    public static final String ABSENT = NAMESPACE + "absent";

    /** From an entity to a term that a file gives it, but not as an annotation: no data, or a mode of inheritance. */
    public static final String UNSCORED = NAMESPACE + "unscored";

    /** From a file of annotations to the version of the form in which Akin has stated them. */
    public static final String FORMAT_VERSION = NAMESPACE + "formatVersion";

    static final Set<String> DATA =
            Set.of(FORMAT_VERSION, A, B, MEASURE, COMBINE, SCORE, Corpus.ANNOTATION, ABSENT, UNSCORED);

    private Taxo() {}
}
