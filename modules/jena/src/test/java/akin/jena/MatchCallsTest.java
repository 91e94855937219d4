package akin.jena;

import static akin.jena.Fixtures.add;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Set;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.DatasetGraphFactory;
import org.apache.jena.sparql.core.DatasetGraphFilteredView;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class MatchCallsTest {
    private static final String GRAPHS = """
            :a {
              :Person a owl:Class . :Book a owl:Class . :Novel rdfs:subClassOf :Book . :Trip a owl:Class .
              :Story rdfs:subClassOf :Book ; skos:altLabel "Novel" .
              :Old owl:deprecated true ; obo:IAO_0100001 :Novel .
              :hasAuthor a owl:ObjectProperty ; rdfs:domain :Book ; rdfs:range :Person .
              :name a owl:DatatypeProperty ; rdfs:domain :Book .
            }
            :b {
              :b1 a owl:Class ; rdfs:label "people"@en ; oio:hasExactSynonym [ rdfs:label "person" ] .
              :b2 a skos:Concept ; skos:prefLabel "Books" . :b3 skos:broader :b2 ; skos:prefLabel "Novels" .
              :b4 a owl:Class ; rdfs:label "Excursion" .
              :author a owl:ObjectProperty ; rdfs:domain :b2 ; rdfs:range :b1 .
              :hasName a owl:DatatypeProperty ; rdfs:domain :b1 .
            }
            :said { :b4 skos:exactMatch :Trip . :Novel skos:closeMatch :b3 }
            :words { :w a skos:Concept ; skos:prefLabel "Trip" ; skos:altLabel "Excursion" }
            """;
    private static final String ALL = """
            SELECT ?term ?hit {
              VALUES ?term { :Person :Book :Novel :Story :Trip :hasAuthor :name :Unknown UNDEF }
              (?hit ?confidence) krank:match (?term :b 5 "kept=true" %s)
            }""";

    private final DatasetGraph dataset = add(Fixtures.Kind.TDB2_UNION.with(""), GRAPHS);

    private static List<String> select(DatasetGraph dataset, String query) {
        return Fixtures.select(dataset, "PREFIX krank: <urn:akin:krank#> " + query);
    }

    private List<String> explain(String inputs) {
        return select(dataset, "SELECT * { (?key ?value) krank:explain (" + inputs + ") }");
    }

    @ParameterizedTest
    @EnumSource
    void matchesClassesConceptsAndProperties(Fixtures.Kind kind) {
        assertThat(select(add(kind.with(""), GRAPHS), ALL.formatted("")))
                .containsExactly("Person b1", "Book b2", "Novel b3", "hasAuthor author");
    }

    @Test
    void listsCandidatesThatWereNotKeptAndSaysWhy() {
        assertThat(select(dataset, "SELECT ?hit { (?hit ?c) krank:match (:Story :b 1) }"))
                .containsExactly("b3");
        assertThat(explain(":Story :b3"))
                .contains(
                        "outcome taken",
                        "rival-source Novel",
                        "source-name Novel",
                        "source-name-role synonym",
                        "parents 1",
                        "source a",
                        "target b");
        assertThat(explain(":Novel :b3")).contains("outcome kept", "exact 1");
        assertThat(explain(":name :hasName")).contains("outcome weak", "domain 0");
        assertThat(explain(":Trip :b4")).contains("outcome not-a-candidate", "words 0");
        assertThat(explain(":Book :author")).anyMatch(row -> row.startsWith("reason the two are of different kinds"));
        assertThat(explain(":Unknown :b4")).singleElement().asString().startsWith("reason");
    }

    @Test
    void bothCallsGiveOneConfidence() {
        assertThat(select(dataset, """
                SELECT ?hit { (?hit ?c) krank:match (:Story :b 1) . ("confidence" ?c) krank:explain (:Story ?hit) }""")).containsExactly("b3");
    }

    @ParameterizedTest
    @CsvSource({"'\"Novel\"', b3", ":Old, b3", "'\":hasAuthor\"', author", "'\"hasAuthor\"', author"})
    void takesNamesAndObsoleteIds(String term, String hit) {
        assertThat(select(dataset, "SELECT ?hit { (?hit ?c) krank:match (" + term + " :b 1) }"))
                .containsExactly(hit);
    }

    @Test
    void usesOtherGraphsOnlyWhenAsked() {
        assertThat(select(dataset, ALL.formatted("'known=http://example.org/said'")))
                .contains("Trip b4", "Story b3")
                .doesNotContain("Novel b3");
        assertThat(select(dataset, ALL.formatted("'background=http://example.org/words'")))
                .contains("Trip b4");
    }

    @Test
    void theActiveGraphDecidesBetweenTwoThatDefineATerm() {
        add(dataset, ":z { :Trip a owl:Class ; skos:altLabel 'Excursion' }");
        String inGraph = "SELECT ?hit { GRAPH %s { (?hit ?c) krank:match (:Trip :b 1) } }";
        assertThat(select(dataset, inGraph.formatted(":z"))).containsExactly("b4");
        assertThat(select(dataset, inGraph.formatted(":a"))).isEmpty();
    }

    @Test
    void seesAChangeToEitherGraph() {
        assertThat(select(dataset, ALL.formatted(""))).doesNotContain("Trip b4");
        add(dataset, ":b { :b4 skos:altLabel 'Trip' }");
        assertThat(select(dataset, ALL.formatted(""))).contains("Trip b4");
        Fixtures.update(dataset, "DELETE DATA { GRAPH :a { :Trip a owl:Class } }");
        assertThat(select(dataset, ALL.formatted(""))).doesNotContain("Trip b4");
    }

    @Test
    void aHiddenGraphIsAnAbsentOne() {
        DatasetGraph whole = add(DatasetGraphFactory.createTxnMem(), GRAPHS);
        Node open = NodeFactory.createURI("http://example.org/a");
        DatasetGraph visible = new DatasetGraphFilteredView(whole, quad -> open.equals(quad.getGraph()), Set.of(open));
        assertThat(select(whole, ALL.formatted(""))).isNotEmpty();
        assertThatThrownBy(() -> select(visible, ALL.formatted("")))
                .hasMessageEndingWith(
                        "there is no named graph 'http://example.org/b'; use one of http://example.org/a");
        assertThat(select(visible, "SELECT * { VALUES ?g { :b } (?hit ?c) krank:match (:Book ?g 1) }"))
                .isEmpty();
        assertThat(select(visible, "SELECT ?key { (?key ?value) krank:explain (:Book :b2) }"))
                .containsExactly("reason");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            :Book :b 0                | whole number above 0
            :Book 7 1                 | give the IRI of one
            :Book :b 1 "threshold=2"  | threshold must be from 0 to 1
            :Book :b 1 "scoring=best" | blended, learned or fixed
            :Book :b 1 "kept=maybe"   | true or false
            :Book :b 1 "known=urn:no" | there is no named graph
            """)
    void refusesAWrongCall(String inputs, String message) {
        assertThatThrownBy(() -> select(dataset, "SELECT * { (?hit ?c) krank:match (" + inputs + ") }"))
                .hasMessageContaining(message);
    }
}
