package akin.records;

/**
 * An edge, apart from its source.
 *
 * @param predicate its label
 * @param weight {@link Weights#UNSTATED} if it has none yet
 */
public record Edge(String predicate, double weight, Vertex target) {}
