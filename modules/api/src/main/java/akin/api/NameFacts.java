package akin.api;

import java.util.List;

/**
 * The names that some ontologies state for their terms.
 *
 * @param terms the terms that are named
 * @param labels names for people
 * @param codes notations and OBO ids
 */
public record NameFacts(TermIndex terms, List<Name> labels, List<Name> codes) {
    /**
     * One name.
     *
     * @param iri the term
     * @param text its name
     * @param language a language tag, or the empty string
     */
    public record Name(String iri, String text, String language) {}

    private static final int BYTES_PER_NAME = 500;

    /** A rough size of these facts together with their index. */
    public long estimateBytes() {
        return BYTES_PER_NAME * ((long) labels.size() + codes.size());
    }
}
