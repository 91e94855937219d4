package akin.api;

/**
 * A term that is near another.
 *
 * @param iri the least of its IRIs
 * @param score how near it is
 */
public record Hit(String iri, double score) {}
