package akin.jena;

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
import org.apache.jena.tdb2.store.nodetable.NodeTableTRDF;
import org.apache.thrift.TException;
import org.apache.thrift.protocol.TCompactProtocol;
import org.apache.thrift.transport.TMemoryInputTransport;
import org.jspecify.annotations.Nullable;

/**
 * Turns the ids in TDB2's rows into nodes, for one thread that needs very many. TDB2 makes a system call for every few
 * bytes of a node, and then files it in two shared caches. This makes one, and keeps the node in an array.
 */
final class Tdb2Nodes {
    private static final int SLOT_BITS = 18;

    /** Enough for almost any IRI or label. TDB2 reads a longer node itself. */
    private static final int WINDOW = 400;

    private final BinaryDataFile file;
    private final long[] positions = new long[1 << SLOT_BITS];
    private final @Nullable Node[] nodes = new Node[1 << SLOT_BITS];
    private final byte[] window = new byte[WINDOW];
    private final TMemoryInputTransport bytes;
    private final TCompactProtocol thrift;

    private Tdb2Nodes(BinaryDataFile file) throws TException {
        this.file = file;
        bytes = new TMemoryInputTransport();
        thrift = new TCompactProtocol(bytes);
    }

    static Optional<Tdb2Nodes> of(DatasetGraphTDB storage) {
        try {
            return storage.getQuadTable().getNodeTupleTable().getNodeTable().baseNodeTable()
                            instanceof NodeTableTRDF table
                    ? Optional.of(new Tdb2Nodes(table.getData()))
                    : Optional.empty();
        } catch (TException e) {
            throw new IllegalStateException(e);
        }
    }

    /** The row must come from this storage. */
    Node get(Binding row, Var variable) {
        NodeId id = row instanceof BindingTDB ids ? ids.getNodeId(variable) : null;
        if (id == null || !id.isPtr()) {
            return row.get(variable);
        }
        long position = id.getPtrLocation();
        int slot = (int) ((position * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - SLOT_BITS));
        Node node = nodes[slot];
        if (node == null || positions[slot] != position) {
            node = Objects.requireNonNullElseGet(read(position), () -> row.get(variable));
            nodes[slot] = node;
            positions[slot] = position;
        }
        return node;
    }

    private @Nullable Node read(long position) {
        bytes.reset(window, 0, file.read(position, window));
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
