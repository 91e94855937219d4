package akin.api;

import akin.taxonomy.TermSet;

/**
 * A gene, a disease, a patient, or any other named set of terms.
 *
 * @param iri its name, which orders ties. A blank node's starts with {@code _:}
 * @param terms empty if it has no usable annotation
 */
public record Entity(String iri, TermSet terms) {}
