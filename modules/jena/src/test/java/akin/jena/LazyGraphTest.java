package akin.jena;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.apache.jena.datatypes.xsd.XSDDatatype;
import org.apache.jena.graph.Graph;
import org.apache.jena.graph.GraphMemFactory;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.graph.Triple;
import org.junit.jupiter.api.Test;

class LazyGraphTest {
    @Test
    void itAnswersAsJenasOwnGraphDoesBetweenAnyChanges() {
        List<Node> nodes = List.of(
                NodeFactory.createURI("urn:x:a"),
                NodeFactory.createURI("urn:x:b"),
                NodeFactory.createBlankNode("c"),
                NodeFactory.createLiteralDT("1", XSDDatatype.XSDinteger),
                NodeFactory.createLiteralDT("01", XSDDatatype.XSDinteger),
                Node.ANY);
        Random random = new Random(1);
        Graph lazy = new LazyGraph(predicate -> {});
        Graph plain = GraphMemFactory.createDefaultGraphSameTerm();
        for (int step = 0; step < 5_000; step++) {
            List<Node> drawn =
                    random.ints(3, 0, nodes.size()).mapToObj(nodes::get).toList();
            Triple triple = Triple.create(drawn.get(0), drawn.get(1), drawn.get(2));
            boolean adds = random.nextInt(3) > 0;
            if (triple.isConcrete() && random.nextBoolean()) {
                List.of(lazy, plain).forEach(adds ? graph -> graph.add(triple) : graph -> graph.delete(triple));
            } else {
                assertThat(lazy.find(triple).toList())
                        .containsExactlyInAnyOrderElementsOf(plain.find(triple).toList());
                assertThat(lazy.size()).isEqualTo(plain.size());
            }
        }
    }
}
