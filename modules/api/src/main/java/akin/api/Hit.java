package akin.api;

/**
 * A term or an entity that is near what was asked for.
 *
 * @param iri the least of its IRIs
 * @param score how near it is
 */
public record Hit(String iri, double score) {}
