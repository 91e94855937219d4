package akin.core;

import java.util.List;

/** The order of a clustered heat map. */
public final class LeafOrder {
    private LeafOrder() {}

    /**
     * The items as the leaves of their average-linkage dendrogram, so that each of its clusters is a run.
     *
     * @param areDistances whether lesser scores are nearer
     */
    public static List<Integer> of(
            int size, Clustering.Similarities scores, boolean areDistances, Cancellation cancellation) {
        Clustering.Similarities similarities = areDistances ? (a, b) -> -scores.between(a, b) : scores;
        return Clustering.of(size, similarities, Linkage.AVERAGE, Double.NEGATIVE_INFINITY, cancellation).stream()
                .flatMap(cluster -> cluster.members().stream())
                .toList();
    }
}
