package akin.taxonomy;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** The part of a hierarchy that lies at or above a term. */
public final class Lineage {
    /**
     * One link as the measures see it.
     *
     * @param isA false for part_of, and any other relation
     */
    public record Link(int child, int parent, boolean isA) {}

    private Lineage() {}

    /** The links up from the term, then those up from its ancestors. A root has none. */
    public static List<Link> of(Hierarchy hierarchy, int term) {
        return hierarchy
                .commonAncestors(term, term)
                .boxed()
                .sorted(Comparator.reverseOrder())
                .flatMap(child -> Arrays.stream(hierarchy.parents(child))
                        .mapToObj(parent -> new Link(child, parent, hierarchy.isA(child, parent))))
                .toList();
    }
}
