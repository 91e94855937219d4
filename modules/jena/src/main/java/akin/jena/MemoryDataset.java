package akin.jena;

import java.util.HashSet;
import java.util.Set;
import org.apache.jena.graph.Graph;
import org.apache.jena.graph.Node;
import org.apache.jena.sparql.core.DatasetGraphMap;

/** A dataset for files that are read once and then asked a few things. It is quick to fill, and has no rollback. */
public final class MemoryDataset extends DatasetGraphMap {
    private final Set<Node> predicates = new HashSet<>();

    @Override
    protected Graph getGraphCreate(Node name) {
        return new LazyGraph(predicates::add);
    }

    /** Every predicate that any graph has, or has had. */
    Set<Node> predicates() {
        Set<Node> all = new HashSet<>(predicates);
        getDefaultGraph().find().forEach(triple -> all.add(triple.getPredicate()));
        return all;
    }
}
