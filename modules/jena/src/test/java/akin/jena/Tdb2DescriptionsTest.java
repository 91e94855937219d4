package akin.jena;

import static org.assertj.core.api.Assertions.assertThat;

import akin.api.records.RecordOptions;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.jena.datatypes.xsd.XSDDatatype;
import org.apache.jena.dboe.base.file.Location;
import org.apache.jena.graph.Graph;
import org.apache.jena.graph.GraphUtil;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.graph.Triple;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFParser;
import org.apache.jena.riot.lang.LabelToNode;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.Quad;
import org.apache.jena.tdb2.DatabaseMgr;
import org.apache.jena.tdb2.sys.TDBInternal;
import org.apache.jena.vocabulary.RDF;
import org.apache.jena.vocabulary.XSD;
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
                        i % 50 < 2 ? RDF.Nodes.type : NODES.get(random.nextInt(3)),
                        NODES.get(random.nextInt(15, 60)))));

        store.executeRead(() -> graphs.forEach(graph -> {
            GraphSource source = GraphSource.of(store, store.getGraph(graph));
            Descriptions stored = Descriptions.of(source, link -> random.nextBoolean());
            Descriptions queried = new QueriedDescriptions(source.triples());
            assertThat(stored instanceof Tdb2Descriptions).isEqualTo(!graph.equals(NODES.get(14)));
            NODES.forEach(
                    node -> assertThat(triples(stored.describe(node))).isEqualTo(triples(queried.describe(node))));
            NODES.forEach(type -> assertThat(instances(Descriptions.of(source, link -> true), type))
                    .containsExactlyInAnyOrderElementsOf(instances(queried, type)));
        }));
        TDBInternal.expel(store);
    }

    /** TDB2 keeps these values inside their ids, where they have the bits of each other and of the IRIs' places. */
    @Test
    void nodesWhoseIdsDifferOnlyInTypeStayApart(@TempDir Path folder) {
        String numbers = IntStream.range(0, 200).mapToObj(Integer::toString).collect(Collectors.joining(", "));
        DatasetGraph store = DatabaseMgr.connectDatasetGraph(Location.create(folder));
        Graph memory = RDFParser.fromString(
                        "PREFIX : <urn:x:> PREFIX xsd: <" + XSD.NS + ">\n"
                                + ":r :p :r, :other, true, false, '1'^^xsd:int, '1'^^xsd:byte, " + numbers + " .",
                        Lang.TURTLE)
                .toGraph();
        store.executeWrite(() -> GraphUtil.addInto(store.getGraph(NODES.get(0)), memory));

        store.executeRead(() -> assertThat(triples(
                        Descriptions.of(GraphSource.of(store, store.getGraph(Quad.unionGraph)), link -> false)
                                .describe(NodeFactory.createURI("urn:x:r"))))
                .containsExactlyInAnyOrderElementsOf(memory.find().toList()));
        TDBInternal.expel(store);
    }

    @Test
    void manyRecordsThatShareDeepPartsAreThoseInMemory(@TempDir Path folder) {
        StringBuilder turtle = new StringBuilder("PREFIX : <urn:x:> PREFIX rdf: <" + RDF.uri + ">\n");
        Random random = new Random(2);
        for (int i = 0; i < 100; i++) {
            turtle.append("_:chain%d :left _:chain%d ; :right _:chain%2$d .\n".formatted(i, i + 1));
        }
        for (int i = 0; i < 3_000; i++) {
            turtle.append(
                    ":r%d a :R ; :p [ <urn:akin:wsim#weight> 0.%d ; rdf:value [ :q [ :q [ :q %d ] ] ] ] ; :s _:chain%d .\n"
                            .formatted(i, random.nextInt(1, 10), random.nextInt(50), random.nextInt(20) * 5));
        }
        DatasetGraph memory = RDFParser.fromString(turtle.toString(), Lang.TURTLE)
                .labelToNode(LabelToNode.createScopeByDocumentHash(new UUID(0, 35)))
                .toDatasetGraph();
        DatasetGraph store = DatabaseMgr.connectDatasetGraph(Location.create(folder));
        store.executeWrite(() -> store.addAll(memory));

        assertThat(store.calculateRead(() -> ranking(store))).hasSize(2_999).isEqualTo(ranking(memory));
        TDBInternal.expel(store);
    }

    private static List<GraphRecords.Hit> ranking(DatasetGraph data) {
        return new GraphRecords(
                        GraphSource.of(data, data.getDefaultGraph()), RecordOptions.parse(Map.of()), warning -> {})
                .nearest(NodeFactory.createURI("urn:x:r7"), 3_000);
    }

    private static List<List<Triple>> instances(Descriptions descriptions, Node type) {
        List<List<Triple>> all = new ArrayList<>();
        descriptions.forEachInstance(type, instance -> all.add(triples(instance)));
        return all;
    }

    private static List<Triple> triples(Description description) {
        return description.links().stream()
                .map(link -> Triple.create(
                        description.node(), link.predicate(), link.object().node()))
                .toList();
    }
}
