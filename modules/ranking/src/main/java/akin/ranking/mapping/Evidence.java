package akin.ranking.mapping;

import java.util.List;
import java.util.Locale;

/**
 * The coordinates of a pair's vector, each from 0 to 1. Each has its share in the fixed
 * weighting of classes, and in that of properties.
 */
@SuppressWarnings("EnumOrdinal") // No vector outlives its process.
public enum Evidence {
    /** The trust in a name that the two share. */
    EXACT(0, 0),
    /** The weighted share of words that the two most alike names have in common. */
    WORDS(0.3, 0.15),
    /** The same, less the words that the other term's place in its ontology implies. */
    WORDS_IN_CONTEXT(0.2, 0.15),
    /** The share of one of those names that is found in the other. */
    CONTAINMENT(0.05, 0.05),
    /** Of the terms whose labels have those common words, the share that lie at or below the term; the lesser of the two. */
    DISTINCTIVE(0.15, 0.05),
    /** The likeness of their head words. */
    HEAD(0.05, 0),
    /** The share of the words of all their names that they have in common. */
    ALL_NAMES(0.05, 0),
    /** How surely a word that only one of those names has contradicts one that only the other has. It counts against. */
    CONFLICT(-0.25, -0.25),
    /** How near above them two terms are matched. */
    PARENTS(0.1, 0),
    /** The share of their matched children, or children and grandchildren, that are matched with each other. */
    CHILDREN(0.05, 0),
    /** The same for their siblings; 1 for properties whose inverses are matched. */
    SIBLINGS(0.05, 0.05),
    /** How well two properties' domains agree. */
    DOMAIN(0, 0.05),
    /** How well their ranges agree. */
    RANGE(0, 0.05),
    /** The product of those two. */
    SIGNATURE(0, 0.4),
    /** One over the number of pairs of properties that link the same matched classes. */
    ONLY_LINK(0, 0.05);

    private static final List<Evidence> ALL = List.of(values());

    private final double ofClasses;
    private final double ofProperties;

    Evidence(double ofClasses, double ofProperties) {
        this.ofClasses = ofClasses;
        this.ofProperties = ofProperties;
    }

    /** The name that users see. */
    public String key() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public boolean appliesTo(Ontology.Kind kind) {
        return kind != Ontology.Kind.CLASS || compareTo(DOMAIN) < 0;
    }

    static float[] newVector() {
        return new float[ALL.size()];
    }

    float of(float[] vector) {
        return vector[ordinal()];
    }

    void set(float[] vector, double value) {
        vector[ordinal()] = (float) value;
    }

    static double weigh(float[] vector, boolean isClass) {
        double sum = 0;
        for (Evidence evidence : ALL) {
            sum += evidence.of(vector) * (isClass ? evidence.ofClasses : evidence.ofProperties);
        }
        return Math.max(0, Math.min(sum, 1));
    }
}
