package akin.jena;

import static akin.jena.Fixtures.MOVED;
import static akin.jena.Fixtures.PREFIXES;
import static akin.jena.Fixtures.TREE;
import static akin.jena.Fixtures.add;
import static akin.jena.Fixtures.rows;
import static akin.jena.Fixtures.select;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import akin.jena.Fixtures.Kind;
import java.util.List;
import org.apache.jena.query.ARQ;
import org.apache.jena.query.Query;
import org.apache.jena.query.QueryFactory;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.engine.QueryEngineRegistry;
import org.apache.jena.sparql.engine.http.QueryExceptionHTTP;
import org.apache.jena.sparql.engine.main.QueryEngineMain;
import org.apache.jena.sparql.exec.QueryExec;
import org.apache.jena.system.Txn;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Both forms of the call, wherever SPARQL lets them stand. The cases are in the tables beside this class. */
class SparqlCallsTest {
    private static final String NAMES = ":U rdfs:label 'twin' . :V rdfs:label 'twin' . obo:X_1 a owl:Class .";

    private static List<String> expected(String rows) {
        return rows == null ? List.of() : List.of(rows.split(", "));
    }

    @ParameterizedTest(name = "{0}")
    @CsvFileSource(resources = "calls.txt", delimiterString = "=>", quoteCharacter = '`')
    void aCallGivesTheseRows(String query, String rows) {
        for (Kind kind : Kind.values()) {
            assertThat(select(kind.with(TREE + NAMES), query)).as("%s", kind).isEqualTo(expected(rows));
        }
    }

    @ParameterizedTest(name = "{0}")
    @CsvFileSource(resources = "calls-in-graphs.txt", delimiterString = "=>", quoteCharacter = '`')
    void aCallSeesItsActiveGraph(String query, String rows) {
        for (Kind kind : List.of(Kind.MEMORY, Kind.TDB2_DEFAULT)) {
            DatasetGraph dataset =
                    add(kind.with(":C rdfs:subClassOf :D ."), "GRAPH :one {" + TREE + "} GRAPH :two {" + MOVED + "}");

            assertThat(select(dataset, query)).as("%s", kind).isEqualTo(expected(rows));
        }
    }

    @Test
    void theUnionIsTheDefaultGraphOnlyOutsideGraphClauses() {
        DatasetGraph dataset =
                add(Kind.TDB2_UNION.with(MOVED), ":C rdfs:subClassOf :D . GRAPH :more { :D :part_of :A }");

        assertThat(select(dataset, """
                        SELECT * { BIND(taxo:rada(:C, :D) AS ?f) ?p taxo:rada (:C :D)
                          GRAPH :home { BIND(taxo:rada(:C, :D) AS ?g) ?q taxo:rada (:C :D) }
                          GRAPH <urn:x-arq:DefaultGraph> { BIND(taxo:rada(:C, :D) AS ?stored) } }""")).containsExactly("2 2 4 4 1");
    }

    @ParameterizedTest(name = "{0}")
    @CsvFileSource(resources = "wrong-calls.txt", delimiterString = "=>", quoteCharacter = '`')
    void aWrongCallSaysHowToMendIt(String pattern, String advice) {
        for (Kind kind : Kind.values()) {
            assertThatExceptionOfType(QueryExceptionHTTP.class)
                    .isThrownBy(() -> select(
                            kind.with(TREE + NAMES),
                            "SELECT * { { BIND(1 AS ?first) } UNION { " + pattern + " } } LIMIT 1"))
                    .withMessageContaining(advice)
                    .satisfies(error -> assertThat(error.getStatusCode()).isBetween(400, 499));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"FILTER(taxo:compare(?g, ?g) > 0)", "FILTER NOT EXISTS { ?s taxo:compare (?g ?g) }"})
    void aFilterHidesNoRefusal(String filter) {
        DatasetGraph dataset = Kind.MEMORY.with(TREE + ":gene taxo:annotation :C . [] taxo:formatVersion 2 .");

        assertThatExceptionOfType(QueryExceptionHTTP.class)
                .isThrownBy(() -> select(dataset, "SELECT * { ?g taxo:annotation :C " + filter + " }"))
                .withMessageContaining("format version 2");
    }

    @Test
    void anOutputThatStaysUnboundEqualsNoConstant() {
        assertThat(select(
                        Kind.MEMORY.with(":r :p 1 ."),
                        "SELECT * { (?p 1 ?b ?c) <urn:akin:wsim#explain> (:r :nothing) }"))
                .isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void callsWorkWithTheOptimizerOff(Kind kind) {
        DatasetGraph dataset = kind.with(TREE);
        QueryExec execution = QueryExec.dataset(dataset)
                .query(PREFIXES
                        + "SELECT ?s ?t { VALUES ?a { :C } ?s taxo:rada (?a :D) BIND(taxo:rada(?a, :E) AS ?t) }")
                .set(ARQ.optimization, false)
                .build();

        assertThat(Txn.calculateRead(dataset, () -> rows(execution))).containsExactly("2 4");
    }

    @Test
    void aQueryThatDoesNotMentionAkinIsLeftAlone() {
        Query large = QueryFactory.create("SELECT * { " + "{ ?s ?p ?o } UNION ".repeat(1_000) + "{} }");

        assertThat(QueryEngineRegistry.findFactory(large, Kind.MEMORY.with(TREE), ARQ.getContext()))
                .isSameAs(QueryEngineMain.getFactory());
    }

    @Test
    void aCallThroughCallIsRefusedSinceItCouldNotKnowItsGraph() {
        assertThatExceptionOfType(QueryExceptionHTTP.class)
                .isThrownBy(() -> select(Kind.MEMORY.with(TREE), "SELECT (CALL(taxo:lin, :C, :D) AS ?s) {}"))
                .withMessageContaining("not through CALL");
    }

    @Test
    void aParsedQueryKeepsNothingOfItsLastDataset() {
        Query query = QueryFactory.create(PREFIXES + "SELECT (taxo:rada(:C, :D) AS ?s) {}");

        assertThat(rows(QueryExec.dataset(Kind.MEMORY.with(TREE)).query(query).build()))
                .containsExactly("2");
        assertThat(rows(QueryExec.dataset(Kind.MEMORY.with(MOVED)).query(query).build()))
                .containsExactly("4");
    }
}
