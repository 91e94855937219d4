package akin.jena;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.apache.jena.dboe.base.file.BinaryDataFile;
import org.apache.jena.graph.Node;
import org.apache.jena.riot.thrift.ThriftConvert;
import org.apache.jena.riot.thrift.wire.RDF_Term;
import org.apache.jena.sparql.core.Var;
import org.apache.jena.sparql.engine.binding.Binding;
import org.apache.jena.tdb2.solver.BindingTDB;
import org.apache.jena.tdb2.store.DatasetGraphTDB;
import org.apache.jena.tdb2.store.NodeId;
import org.apache.jena.tdb2.store.nodetable.NodeTable;
import org.apache.jena.tdb2.store.nodetable.NodeTableTRDF;
import org.apache.thrift.TException;
import org.apache.thrift.protocol.TCompactProtocol;
import org.apache.thrift.transport.TMemoryInputTransport;
import org.jspecify.annotations.Nullable;

/**
 * Turns the ids in TDB2's rows into nodes, for one thread that needs very many. TDB2 makes a system call for every few
 * bytes of a node, and then files it in two shared caches. This reads a page at a time, and keeps the nodes to itself.
 */
final class Tdb2Nodes {
    /** About a tenth of the heap. */
    private static final long MOST_NODES = Runtime.getRuntime().maxMemory() / 2_000;

    private static final int WINDOW = 4_096;

    /** Enough for almost any IRI or label. TDB2 reads a node itself if the window cuts it off. */
    private static final int USUAL_NODE = 400;

    private final NodeTable table;
    private final BinaryDataFile file;
    private final Map<Long, Node> byPosition = new HashMap<>();
    private final byte[] window = new byte[WINDOW];
    private final TMemoryInputTransport bytes;
    private final TCompactProtocol thrift;
    private long windowStart;
    private long windowEnd;

    private Tdb2Nodes(NodeTable table, BinaryDataFile file) throws TException {
        this.table = table;
        this.file = file;
        bytes = new TMemoryInputTransport();
        thrift = new TCompactProtocol(bytes);
    }

    static Optional<Tdb2Nodes> of(DatasetGraphTDB storage) {
        NodeTable table = storage.getQuadTable().getNodeTupleTable().getNodeTable();
        try {
            return table.baseNodeTable() instanceof NodeTableTRDF base
                    ? Optional.of(new Tdb2Nodes(table, base.getData()))
                    : Optional.empty();
        } catch (TException e) {
            throw new IllegalStateException(e);
        }
    }

    /** The row must come from this storage. */
    Node get(Binding row, Var variable) {
        NodeId id = row instanceof BindingTDB ids ? ids.getNodeId(variable) : null;
        return id == null ? row.get(variable) : get(id);
    }

    Node get(NodeId id) {
        if (!id.isPtr()) {
            return table.getNodeForNodeId(id);
        }
        long position = id.getPtrLocation();
        Node node = byPosition.get(position);
        if (node == null) {
            if (byPosition.size() == MOST_NODES) {
                byPosition.clear();
            }
            node = Objects.requireNonNullElseGet(read(position), () -> table.getNodeForNodeId(id));
            byPosition.put(position, node);
        }
        return node;
    }

    private @Nullable Node read(long position) {
        if (position < windowStart || position + USUAL_NODE > windowEnd) {
            windowStart = position;
            windowEnd = position + file.read(position, window);
        }
        bytes.reset(window, (int) (position - windowStart), (int) (windowEnd - position));
        thrift.reset();
        RDF_Term term = new RDF_Term();
        try {
            term.read(thrift);
            return ThriftConvert.convert(term);
        } catch (TException beyondTheWindow) {
            return null;
        }
    }
}
