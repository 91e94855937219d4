package akin.jena;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.apache.jena.atlas.iterator.Iter;
import org.apache.jena.dboe.base.record.Record;
import org.apache.jena.dboe.index.RangeIndex;
import org.apache.jena.graph.Node;
import org.apache.jena.sparql.core.Quad;
import org.apache.jena.tdb2.store.DatasetGraphTDB;
import org.apache.jena.tdb2.store.NodeId;
import org.apache.jena.tdb2.store.NodeIdFactory;
import org.apache.jena.tdb2.store.nodetable.NodeTable;
import org.apache.jena.tdb2.store.nodetupletable.NodeTupleTable;
import org.apache.jena.tdb2.store.tupletable.TupleIndexRecord;

/** One graph's triples in TDB2's index by subject. Subjects that lie close together share one search of its tree. */
final class Tdb2Subjects {
    /** Takes a triple, whose subject is given by its place among those that were asked for. */
    @FunctionalInterface
    interface Visitor {
        void visit(int subject, NodeId predicate, NodeId object);
    }

    /** An id is a place in the file of nodes. Passing the few subjects in this many bytes costs less than a search. */
    private static final int CLOSE = 512;

    private final NodeTupleTable table;
    private final RangeIndex tree;

    /** Any for the default graph, and for the union. */
    private final NodeId graph;

    /** Where the ids lie in a key. */
    private final int subjectAt;

    private final int predicateAt;
    private final int objectAt;

    private Tdb2Subjects(TupleIndexRecord index, NodeTupleTable table, NodeId graph) {
        this.table = table;
        this.graph = graph;
        tree = index.getRangeIndex();
        subjectAt = index.getName().indexOf('S') * NodeId.SIZE;
        predicateAt = subjectAt + NodeId.SIZE;
        objectAt = predicateAt + NodeId.SIZE;
    }

    /** Empty unless the graph is a plain view of TDB2, of which a snapshot shows that nothing is hidden. */
    static Optional<Tdb2Subjects> of(GraphSource source) {
        return source.snapshot()
                .flatMap(whole -> source.triples()
                        .storage()
                        .flatMap(
                                storage -> of(storage, whole.graphs().iterator().next())));
    }

    /** Empty if the store lacks the graph, or was set up without the index. */
    private static Optional<Tdb2Subjects> of(DatasetGraphTDB storage, Node name) {
        boolean isDefault = Quad.isDefaultGraph(name);
        boolean isNamed = !isDefault && !Quad.isUnionGraph(name);
        NodeTupleTable table = storage.chooseNodeTupleTable(name);
        NodeId graph = isNamed ? table.getNodeTable().getNodeIdForNode(name) : NodeId.NodeIdAny;
        String order = isDefault ? "SPO" : isNamed ? "GSPO" : "SPOG";
        return Arrays.stream(table.getTupleTable().getIndexes())
                .filter(index ->
                        index instanceof TupleIndexRecord && index.getName().equals(order))
                .filter(index -> !NodeId.isDoesNotExist(graph))
                .findFirst()
                .map(index -> new Tdb2Subjects((TupleIndexRecord) index, table, graph));
    }

    NodeTable nodes() {
        return table.getNodeTable();
    }

    /** Each once, in ascending order. */
    List<NodeId> subjects(Node predicate, Node object) {
        NodeId p = nodes().getNodeIdForNode(predicate);
        NodeId o = nodes().getNodeIdForNode(object);
        if (NodeId.isDoesNotExist(p) || NodeId.isDoesNotExist(o)) {
            return List.of();
        }
        NodeId any = NodeId.NodeIdAny;
        return Iter.asStream(table.getTupleLen() == 3 ? table.find(any, p, o) : table.find(graph, any, p, o))
                .map(row -> row.get(row.len() - 3))
                .distinct()
                .sorted(Comparator.comparingLong(NodeId::getPtrLocation))
                .toList();
    }

    /** @param subjects distinct pointers, in ascending order */
    void forEach(List<NodeId> subjects, Visitor visitor) {
        long[] places = subjects.stream().mapToLong(NodeId::getPtrLocation).toArray();
        int first = 0;
        for (int last = 0; last < places.length; last++) {
            if (last + 1 == places.length || places[last + 1] - places[last] > CLOSE) {
                scan(places, first, last, visitor);
                first = last + 1;
            }
        }
    }

    private void scan(long[] places, int first, int last, Visitor visitor) {
        int next = first;
        byte[] before = null;
        for (Iterator<Record> rows = tree.iterator(key(places[first]), key(places[last] + 1)); rows.hasNext(); ) {
            byte[] row = rows.next().getKey();
            long subject = NodeIdFactory.get(row, subjectAt).getPtrLocation();
            while (places[next] < subject) {
                next++;
            }
            if (places[next] == subject && (before == null || !isSameTriple(before, row))) {
                visitor.visit(next, NodeIdFactory.get(row, predicateAt), NodeIdFactory.get(row, objectAt));
            }
            before = row;
        }
    }

    /** Several graphs of the union may have one triple. */
    private boolean isSameTriple(byte[] a, byte[] b) {
        return Arrays.equals(a, subjectAt, objectAt + NodeId.SIZE, b, subjectAt, objectAt + NodeId.SIZE);
    }

    /** The least key with a subject at or after some place. */
    private Record key(long place) {
        Record key = tree.getRecordFactory().createKeyOnly();
        if (subjectAt > 0) {
            NodeIdFactory.set(graph, key.getKey(), 0);
        }
        NodeIdFactory.set(NodeIdFactory.createPtr(place), key.getKey(), subjectAt);
        return key;
    }
}
