package akin.api;

import java.util.Locale;
import java.util.Optional;

/**
 * One term of a set, and the term of another set that is most like it.
 *
 * @param term its IRI
 * @param match the other's IRI
 * @param ancestor their most informative common ancestor. Empty in unrelated taxonomies, and for a virtual root
 * @param score how alike they are
 */
public record Match(String term, String match, Optional<String> ancestor, double score) {
    /** For people to read, as in {@code GO:1 ~ GO:2 via GO:3 (0.412)}. */
    public String describe() {
        String pair = term.equals(match)
                ? Iris.shorten(term)
                : Iris.shorten(term) + " ~ " + Iris.shorten(match)
                        + ancestor.map(iri -> " via " + Iris.shorten(iri)).orElse("");
        return Double.isNaN(score) ? pair : String.format(Locale.ROOT, "%s (%.3f)", pair, score);
    }
}
