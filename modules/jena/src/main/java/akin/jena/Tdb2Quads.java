package akin.jena;

import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.jena.atlas.iterator.Iter;
import org.apache.jena.atlas.lib.tuple.Tuple;
import org.apache.jena.datatypes.xsd.XSDDatatype;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.Quad;
import org.apache.jena.tdb2.store.DatasetGraphTDB;
import org.apache.jena.tdb2.store.NodeId;
import org.apache.jena.tdb2.store.NodeIdType;
import org.apache.jena.tdb2.store.value.DecimalNode56;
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
        Tdb2Nodes nodes = Tdb2Nodes.of(storage).orElseThrow();
        Function<NodeId, Node> node = id -> id.type() == NodeIdType.XSD_DECIMAL ? decimal(id) : nodes.get(id);
        rows(storage).forEach(row -> {
            int subject = row.len() - 3;
            action.accept(Quad.create(
                    subject == 0 ? Quad.defaultGraphIRI : node.apply(row.get(0)),
                    node.apply(row.get(subject)),
                    node.apply(row.get(subject + 1)),
                    node.apply(row.get(subject + 2))));
        });
    }

    /** TDB2 gives 1.50 back as 1.5, but finds it only as 1.50. So a copy must keep the digits that the id has. */
    private static Node decimal(NodeId id) {
        return NodeFactory.createLiteralDT(
                DecimalNode56.unpackAsBigDecimal(id.getPtrLocation()).toPlainString(), XSDDatatype.XSDdecimal);
    }

    private static Stream<Tuple<NodeId>> rows(DatasetGraphTDB storage) {
        return Iter.asStream(Iter.concat(
                storage.getTripleTable().getNodeTupleTable().findAll(),
                storage.getQuadTable().getNodeTupleTable().findAll()));
    }
}
