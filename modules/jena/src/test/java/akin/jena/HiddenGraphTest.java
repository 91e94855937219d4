package akin.jena;

import static akin.jena.Fixtures.MOVED;
import static akin.jena.Fixtures.add;
import static akin.jena.Fixtures.select;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.DatasetGraphFactory;
import org.apache.jena.sparql.core.DatasetGraphFilteredView;
import org.junit.jupiter.api.Test;

/** The view that Fuseki's access control puts over a dataset in memory. */
class HiddenGraphTest {
    private static final Node OPEN = NodeFactory.createURI("http://example.org/open");
    private static final String BOTH_FORMS = "?p taxo:rada (:C :D) BIND(taxo:rada(:C, :D) AS ?f)";

    private final DatasetGraph whole = add(
            DatasetGraphFactory.createTxnMem(),
            ":open { %s } :hidden { :C rdfs:subClassOf :D . :Secret rdfs:subClassOf :C ; rdfs:label 'sea' }"
                    .formatted(MOVED));
    private final DatasetGraph visible =
            new DatasetGraphFilteredView(whole, quad -> OPEN.equals(quad.getGraph()), Set.of(OPEN));

    private static String inUnion(String pattern) {
        return "SELECT * { GRAPH <urn:x-arq:UnionGraph> { " + pattern + " } }";
    }

    @Test
    void itsLinksChangeNoScoreOfTheUnion() {
        assertThat(select(whole, inUnion(BOTH_FORMS))).containsExactly("1 1");
        assertThat(select(visible, inUnion(BOTH_FORMS))).containsExactly("4 4");
    }

    @Test
    void itGivesNoRowOfItsOwn() {
        String eachGraph = "SELECT ?g ?p ?f { GRAPH ?g { " + BOTH_FORMS + " } }";

        assertThat(select(whole, eachGraph)).containsExactlyInAnyOrder("open 4 4", "hidden 1 1");
        assertThat(select(visible, eachGraph)).containsExactly("open 4 4");
        assertThat(select(visible, "SELECT * { GRAPH :hidden { " + BOTH_FORMS + " } }"))
                .isEmpty();
    }

    @Test
    void itsLabelsNameNoTerm() {
        assertThat(select(whole, inUnion("?t taxo:term ('sea')"))).containsExactly("Secret");
        assertThat(select(visible, inUnion("?t taxo:term ('sea')"))).isEmpty();
    }
}
