package akin.jena;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.apache.jena.datatypes.xsd.XSDDatatype;
import org.apache.jena.dboe.base.file.Location;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.tdb2.DatabaseMgr;
import org.apache.jena.tdb2.sys.TDBInternal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class Tdb2NodesTest {
    private static final Node VALUE = NodeFactory.createURI("urn:x:value");

    @Test
    void manyNodesOfAnyKindAndLengthAreReadBackBeforeAndAfterTheCommit(@TempDir Path folder) {
        Map<Node, Node> values = new HashMap<>();
        for (int i = 0; i < 6_000; i++) {
            String text = i + "é".repeat(i % 300);
            values.put(
                    NodeFactory.createURI("urn:x:" + i),
                    switch (i % 7) {
                        case 0 -> NodeFactory.createLiteralDT(Integer.toString(i), XSDDatatype.XSDinteger);
                        case 1 -> NodeFactory.createLiteralLang(text, "fr");
                        case 2 -> NodeFactory.createBlankNode(text);
                        case 3 -> NodeFactory.createTripleTerm(VALUE, VALUE, NodeFactory.createLiteralString(text));
                        default -> NodeFactory.createURI("urn:y:" + text);
                    });
        }
        DatasetGraph store = DatabaseMgr.connectDatasetGraph(Location.create(folder));
        Runnable check = () -> {
            Map<Node, Node> read = new HashMap<>();
            GraphSource.of(store, store.getUnionGraph()).triples().forEach(VALUE, read::put);
            assertThat(read.equals(values)).isTrue();
        };

        store.executeWrite(() -> {
            values.forEach((subject, value) -> store.add(VALUE, subject, VALUE, value));
            check.run();
        });
        store.executeRead(check);
        TDBInternal.expel(store);
    }
}
