package akin.api.mapping;

import java.util.Comparator;

/**
 * What someone has stated about two terms.
 *
 * @param subject an IRI
 * @param object an IRI
 * @param verdict what holds between them
 */
public record Mapping(String subject, String object, Verdict verdict) implements Comparable<Mapping> {
    /** How the two terms stand to each other. */
    public enum Verdict {
        EQUIVALENT,
        /** Close, broader, narrower or related, which falls short of equivalent. */
        RELATED,
        /** A mapping that is denied. */
        REJECTED
    }

    private static final Comparator<Mapping> ORDER = Comparator.comparing(Mapping::subject)
            .thenComparing(Mapping::object)
            .thenComparing(Mapping::verdict);

    public Mapping reversed() {
        return new Mapping(object, subject, verdict);
    }

    @Override
    public int compareTo(Mapping other) {
        return ORDER.compare(this, other);
    }
}
