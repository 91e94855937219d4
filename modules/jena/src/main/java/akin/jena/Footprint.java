package akin.jena;

import java.util.HashSet;
import java.util.Set;
import java.util.function.Supplier;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;

/**
 * The patterns that one {@link GraphSource}'s indexes have been read through. It only grows, so it also covers the earlier
 * indexes that a later one builds on.
 */
final class Footprint {
    /** Past this, a pattern counts as its whole predicate. */
    private static final int MOST_EXACT = 500;

    private final Set<Triple> patterns = new HashSet<>();
    private int readings;

    /** Only what is asked during a reading counts. */
    <T> T during(Supplier<T> reading) {
        readings++;
        try {
            return reading.get();
        } finally {
            readings--;
        }
    }

    void note(Node subject, Node predicate, Node object) {
        if (readings > 0) {
            patterns.add(
                    patterns.size() < MOST_EXACT
                            ? Triple.create(subject, predicate, object)
                            : Triple.create(Node.ANY, predicate, Node.ANY));
        }
    }

    void addAll(Set<Triple> others) {
        patterns.addAll(others);
    }

    Set<Triple> patterns() {
        return Set.copyOf(patterns);
    }
}
