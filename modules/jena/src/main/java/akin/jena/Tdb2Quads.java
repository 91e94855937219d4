package akin.jena;

import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.jena.atlas.iterator.Iter;
import org.apache.jena.atlas.lib.tuple.Tuple;
import org.apache.jena.graph.Node;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.Quad;
import org.apache.jena.tdb2.store.DatasetGraphTDB;
import org.apache.jena.tdb2.store.NodeId;
import org.apache.jena.tdb2.sys.TDBInternal;

/** All that a TDB2 store holds, for its owner in a transaction. Access control has no say here. */
public final class Tdb2Quads {
    private Tdb2Quads() {}

    /** Stops counting at the most. */
    public static long count(DatasetGraph store, long most) {
        return rows(TDBInternal.requireStorage(store)).limit(most).count();
    }

    public static void forEach(DatasetGraph store, Consumer<Quad> action) {
        DatasetGraphTDB storage = TDBInternal.requireStorage(store);
        Function<NodeId, Node> node = Tdb2Nodes.of(storage).orElseThrow()::get;
        rows(storage).forEach(row -> {
            int subject = row.len() - 3;
            action.accept(Quad.create(
                    subject == 0 ? Quad.defaultGraphIRI : node.apply(row.get(0)),
                    node.apply(row.get(subject)),
                    node.apply(row.get(subject + 1)),
                    node.apply(row.get(subject + 2))));
        });
    }

    private static Stream<Tuple<NodeId>> rows(DatasetGraphTDB storage) {
        return Iter.asStream(Iter.concat(
                storage.getTripleTable().getNodeTupleTable().findAll(),
                storage.getQuadTable().getNodeTupleTable().findAll()));
    }
}
