package akin.api.ranking;

import akin.api.TermIndex;
import java.util.List;

/**
 * What some ontologies say of their terms, beyond the hierarchy. Equal facts make equal {@link Vertices}.
 *
 * @param length of the vectors
 */
public record VertexFacts(
        TermIndex terms, List<Text> labels, List<Text> synonyms, List<Attribute> attributes, int length) {
    /** A name of the term with an IRI. */
    public record Text(String iri, String text) {}

    /**
     * A property of the term with an IRI.
     *
     * @param property an IRI
     * @param value an IRI, some text, or the empty string
     */
    public record Attribute(String iri, String property, String value) {}

    private static final int BYTES_PER_FACT = 250;

    /** A rough size of these facts together with their vectors. */
    public long estimateBytes() {
        return BYTES_PER_FACT * ((long) labels.size() + synonyms.size() + attributes.size())
                + (long) Float.BYTES * length * terms.hierarchy().size();
    }
}
