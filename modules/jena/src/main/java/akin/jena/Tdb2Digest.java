package akin.jena;

import akin.core.Cancellation;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.jena.atlas.lib.tuple.Tuple;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.apache.jena.sparql.core.Quad;
import org.apache.jena.tdb2.store.DatasetGraphTDB;
import org.apache.jena.tdb2.store.NodeId;
import org.apache.jena.tdb2.store.NodeIdFactory;
import org.apache.jena.tdb2.store.nodetupletable.NodeTupleTable;

/**
 * Sums up all that a reading can learn of a snapshot through some patterns. It goes by TDB2's ids, without looking up their
 * nodes, so it is quick, and comparable only within one storage.
 *
 * @param rows the SHA-256 of each pattern's rows
 */
record Tdb2Digest(Map<Triple, ByteBuffer> rows, Optional<Set<Node>> predicates, Map<String, String> prefixes) {
    private record Question(Tdb2.Snapshot snapshot, Triple pattern) {}

    private static final int MOST_KEPT = 4_096;
    private static final int BUFFER = 4_096;
    private static final int QUAD_BYTES = 4 * NodeId.SIZE;
    private static final Cache<Question, ByteBuffer> KEPT =
            Caffeine.newBuilder().maximumSize(MOST_KEPT).executor(Runnable::run).build();

    /** The snapshot must be this thread's. */
    static Tdb2Digest of(Tdb2.Snapshot snapshot, Set<Triple> patterns, Cancellation cancellation) {
        Map<Triple, ByteBuffer> rows = new HashMap<>();
        for (Triple pattern : patterns) {
            // Caffeine's own loading would keep other threads waiting, deaf to their time-outs.
            Question question = new Question(snapshot, pattern);
            ByteBuffer digest = KEPT.getIfPresent(question);
            if (digest == null) {
                digest = digest(snapshot, pattern, cancellation);
                KEPT.put(question, digest);
            }
            rows.put(pattern, digest);
        }
        DatasetGraphTDB storage = snapshot.require();
        return new Tdb2Digest(rows, Tdb2.predicates(storage), storage.prefixes().getMappingCopy());
    }

    private static ByteBuffer digest(Tdb2.Snapshot snapshot, Triple pattern, Cancellation cancellation) {
        MessageDigest digest = DigestUtils.getSha256Digest();
        ByteBuffer ids = ByteBuffer.allocate(BUFFER);
        for (Node graph : snapshot.graphs()) {
            for (Iterator<Tuple<NodeId>> rows = find(snapshot.require(), graph, pattern); rows.hasNext(); ) {
                Tuple<NodeId> row = rows.next();
                for (int column = 0; column < row.len(); column++) {
                    NodeIdFactory.set(row.get(column), ids);
                }
                if (ids.remaining() < QUAD_BYTES) {
                    cancellation.check();
                    digest.update(ids.flip());
                    ids.clear();
                }
            }
        }
        digest.update(ids.flip());
        return ByteBuffer.wrap(digest.digest());
    }

    private static Iterator<Tuple<NodeId>> find(DatasetGraphTDB storage, Node graph, Triple pattern) {
        Node subject = orAny(pattern.getSubject());
        Node predicate = orAny(pattern.getPredicate());
        Node object = orAny(pattern.getObject());
        NodeTupleTable table = storage.chooseNodeTupleTable(graph);
        return Quad.isDefaultGraph(graph)
                ? table.findAsNodeIds(subject, predicate, object)
                : table.findAsNodeIds(Quad.isUnionGraph(graph) ? Node.ANY : graph, subject, predicate, object);
    }

    private static Node orAny(Node node) {
        return node.isConcrete() ? node : Node.ANY;
    }
}
