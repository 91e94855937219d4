package akin.jena;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.jena.atlas.iterator.Iter;
import org.apache.jena.atlas.lib.tuple.Tuple;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.apache.jena.sparql.core.Quad;
import org.apache.jena.sparql.core.Var;
import org.apache.jena.tdb2.solver.BindingNodeId;
import org.apache.jena.tdb2.solver.BindingTDB;
import org.apache.jena.tdb2.store.DatasetGraphTDB;
import org.apache.jena.tdb2.store.NodeId;
import org.apache.jena.tdb2.store.nodetable.NodeTable;
import org.apache.jena.tdb2.store.nodetupletable.NodeTupleTable;

/**
 * Describes subjects straight from TDB2's index, for one thread that walks from each to its objects. It spares them the
 * query engine, and the search for ids that it has just seen.
 */
final class Tdb2Descriptions {
    private static final Var NODE = Var.alloc("node");
    private static final int MOST_IDS = 1 << 14;

    private final Triples triples;
    private final NodeTupleTable table;
    private final NodeTable nodes;
    private final boolean isDefaultGraph;
    private final NodeId graph;
    private final Map<Node, NodeId> recentIds = new HashMap<>();

    private Tdb2Descriptions(Triples triples, DatasetGraphTDB storage, Node name) {
        this.triples = triples;
        isDefaultGraph = Quad.isDefaultGraph(name);
        table = isDefaultGraph
                ? storage.getTripleTable().getNodeTupleTable()
                : storage.getQuadTable().getNodeTupleTable();
        nodes = table.getNodeTable();
        graph = isDefaultGraph || Quad.isUnionGraph(name) ? NodeId.NodeIdAny : nodes.getNodeIdForNode(name);
    }

    /** Empty unless the graph is a plain view of TDB2, of which a snapshot shows that nothing is hidden. */
    static Optional<Tdb2Descriptions> of(GraphSource source) {
        return source.snapshot()
                .flatMap(whole -> source.triples()
                        .storage()
                        .map(storage -> new Tdb2Descriptions(
                                source.triples(),
                                storage,
                                whole.graphs().iterator().next())));
    }

    /** The same as {@link Description#read}. */
    Description read(Node subject) {
        List<Triple> found = new ArrayList<>();
        if (subject.isURI() || subject.isBlank()) {
            NodeId id = recentIds.containsKey(subject) ? recentIds.get(subject) : nodes.getNodeIdForNode(subject);
            if (recentIds.size() > MOST_IDS) {
                recentIds.clear();
            }
            links(id).forEachRemaining(link -> {
                triples.check();
                Node object = node(link.object());
                recentIds.put(object, link.object());
                found.add(Triple.create(subject, node(link.predicate()), object));
            });
        }
        return new Description(subject, found);
    }

    private record Link(NodeId predicate, NodeId object) {}

    private Iterator<Link> links(NodeId subject) {
        if (NodeId.isDoesNotExist(subject) || NodeId.isDoesNotExist(graph)) {
            return Iter.nullIterator();
        }
        NodeId any = NodeId.NodeIdAny;
        Iterator<Tuple<NodeId>> rows =
                isDefaultGraph ? table.find(subject, any, any) : table.find(graph, subject, any, any);
        // Several graphs of the union may have one triple.
        return Iter.distinct(Iter.map(rows, row -> new Link(row.get(row.len() - 2), row.get(row.len() - 1))));
    }

    private Node node(NodeId id) {
        BindingNodeId row = new BindingNodeId();
        row.put(NODE, id);
        return triples.node(new BindingTDB(row, nodes), NODE);
    }
}
