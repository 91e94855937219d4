package akin.jena;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.jena.datatypes.xsd.XSDDatatype;
import org.apache.jena.dboe.base.file.Location;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.Quad;
import org.apache.jena.tdb2.DatabaseMgr;
import org.apache.jena.tdb2.sys.TDBInternal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class Tdb2DescriptionsTest {
    private static final List<Node> NODES = IntStream.range(0, 60)
            .mapToObj(i -> switch (i / 15) {
                case 0 -> NodeFactory.createURI("urn:x:" + i);
                case 1 -> NodeFactory.createBlankNode("b" + i);
                case 2 -> NodeFactory.createLiteralDT(i + ".50", XSDDatatype.XSDdecimal);
                default -> NodeFactory.createLiteralString("text " + i);
            })
            .toList();

    @Test
    void describesAsTheQueryEngineDoesInEachKindOfGraph(@TempDir Path folder) {
        DatasetGraph store = DatabaseMgr.connectDatasetGraph(Location.create(folder));
        List<Node> graphs = List.of(Quad.defaultGraphIRI, NODES.get(0), NODES.get(1), Quad.unionGraph, NODES.get(14));
        Random random = new Random(1);
        store.executeWrite(() -> IntStream.range(0, 3_000)
                .forEach(i -> store.add(
                        graphs.get(random.nextInt(3)),
                        NODES.get(random.nextInt(13) + 15 * (i % 2)),
                        NODES.get(random.nextInt(3)),
                        NODES.get(random.nextInt(15, 60)))));

        store.executeRead(() -> graphs.forEach(graph -> {
            GraphSource source = GraphSource.of(store, store.getGraph(graph));
            Tdb2Descriptions stored = Tdb2Descriptions.of(source).orElseThrow();
            assertThat(stored.read(NODES.get(0)).triples().isEmpty()).isEqualTo(graph.equals(NODES.get(14)));
            NODES.forEach(node -> assertThat(stored.read(node)).isEqualTo(Description.read(source.triples(), node)));
        }));
        TDBInternal.expel(store);
    }
}
