package akin.jena;

import static akin.jena.Fixtures.TREE;
import static akin.jena.Fixtures.add;
import static akin.jena.Fixtures.select;
import static akin.jena.Fixtures.update;
import static akin.jena.Fixtures.value;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.within;

import akin.api.Options;
import akin.jena.Fixtures.Kind;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.query.TxnType;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.DatasetGraphFactory;
import org.apache.jena.sparql.core.DatasetGraphFilteredView;
import org.apache.jena.sparql.engine.http.QueryExceptionHTTP;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The calls that take sets. Most cases are in the tables beside this class. */
class SetCallsTest {
    private static final String GENES = """
            :g1 taxo:annotation :C ; <urn:akin:evidence#IDA> :C ; rdfs:label 'One' .
            :g2 taxo:annotation :D ; <urn:akin:evidence#IDA> :D ; <urn:akin:evidence#IEA> :D .
            :g3 taxo:annotation :D ; <urn:akin:evidence#IEA> :D ; rdfs:label 'twin' .
            :g4 taxo:annotation :A ; <urn:akin:evidence#IEA> :A ; rdfs:label 'twin' .
            :g5 taxo:annotation :E . :g6 taxo:annotation 'E' .
            :g7 taxo:annotation :B ; <urn:akin:evidence#IEA> :B . :g8 taxo:annotation :B ; <urn:akin:evidence#IEA> :B .
            """;
    private static final String MORE = """
            obo:X_2 rdfs:subClassOf obo:X_1 . :O owl:deprecated true ; obo:IAO_0100001 :C .
            :empty a taxo:Entity . :C :p 0.01 . :D :p 0.001 . :C rdfs:label 'C', 'sea side' .
            :p1 :has :C, :D . [] :has :E .
            :case :terms (:C :D 'E' :unknown) .
            :loop <http://www.w3.org/1999/02/22-rdf-syntax-ns#first> :C ; <http://www.w3.org/1999/02/22-rdf-syntax-ns#rest> :loop .
            """;
    private static final Pattern DECIMAL = Pattern.compile("\\d+\\.\\d{7,}");

    private static String rounded(String row) {
        return DECIMAL.matcher(row)
                .replaceAll(number -> String.format(Locale.ROOT, "%.6f", Double.parseDouble(number.group()))
                        .replaceAll("\\.?0+$", ""));
    }

    @ParameterizedTest(name = "{0}")
    @CsvFileSource(resources = "set-calls.txt", delimiterString = "=>", quoteCharacter = '`')
    void aCallGivesTheseRows(String query, String rows) {
        for (Kind kind : List.of(Kind.MEMORY, Kind.TDB2_UNION)) {
            assertThat(select(
                            kind.with(TREE + GENES + MORE),
                            query.startsWith("SELECT") ? query : "SELECT * { " + query + " }"))
                    .as("%s", kind)
                    .map(SetCallsTest::rounded)
                    .isEqualTo(rows == null ? List.of() : List.of(rows.split(" \\| ")));
        }
    }

    @ParameterizedTest(name = "{0}")
    @CsvFileSource(resources = "wrong-set-calls.txt", delimiterString = "=>", quoteCharacter = '`')
    void aWrongCallSaysHowToMendIt(String pattern, String advice) {
        assertThatExceptionOfType(QueryExceptionHTTP.class)
                .isThrownBy(() -> select(Kind.MEMORY.with(TREE + GENES), "SELECT * { " + pattern + " }"))
                .withMessageContaining(advice)
                .satisfies(error -> assertThat(error.getStatusCode()).isEqualTo(400));
    }

    @ParameterizedTest
    @EnumSource
    void corpusScoresFollowUpdatesAndForgetAbortedOnes(Kind kind) {
        DatasetGraph dataset = kind.with(TREE + GENES);
        String lin = "taxo:lin(:C, :D, 'ic=corpus')";
        String move = "DELETE DATA { %s } ; INSERT DATA { %s }"
                .formatted(kind.home(":D rdfs:subClassOf :A"), kind.home(":D rdfs:subClassOf :B"));

        dataset.begin(TxnType.WRITE);
        update(dataset, move);
        assertThat(value(dataset, lin)).isZero();
        dataset.abort();
        dataset.end();
        assertThat(value(dataset, lin)).isCloseTo(0.4, within(1e-12));
        update(dataset, "INSERT DATA { %s }".formatted(kind.home(":g9 taxo:annotation :V")));
        assertThat(select(dataset, "SELECT ?e { (?e ?s) taxo:search (:V 1) }")).containsExactly("g9");
        update(dataset, move);
        assertThat(value(dataset, lin)).isZero();
    }

    @ParameterizedTest
    @EnumSource
    void excludedEvidenceNeverLingers(Kind kind) {
        DatasetGraph dataset = kind.with(TREE + GENES);

        assertThat(List.of(", 'exclude-evidence=IEA'", "", ", 'exclude-evidence=iea'"))
                .map(option -> rounded("" + value(dataset, "taxo:lin(:C, :D, 'ic=corpus'" + option + ")")))
                .containsExactly("0.5", "0.4", "0.5");
    }

    @Test
    void aQuerysPrefixDoesNotChangeWhatTheDataMeans() {
        DatasetGraph dataset =
                Kind.TDB2_UNION.with(TREE + ":g1 taxo:annotation 'q:C' . :g2 taxo:annotation 'obo:X_1', ':D' .");

        assertThat(select(dataset, "PREFIX q: <http://example.org/> SELECT ?e { (?e ?s) taxo:search ('q:C' 5) }"))
                .containsExactly("g2");
    }

    @Test
    void aHiddenGraphGivesNoHitNoNameNoListAndNoCount() {
        Node open = NodeFactory.createURI("http://example.org/open");
        DatasetGraph whole = add(DatasetGraphFactory.createTxnMem(), """
                :open { %s } :hidden { :secret taxo:annotation :C ; rdfs:label 'Jo' . :list <%sfirst> :C ; <%2$srest> () }""".formatted(
                        TREE + GENES, "http://www.w3.org/1999/02/22-rdf-syntax-ns#"));
        DatasetGraph visible = new DatasetGraphFilteredView(whole, quad -> open.equals(quad.getGraph()), Set.of(open));
        String query = """
                SELECT ?e ?named ?listed ?ic { GRAPH <urn:x-arq:UnionGraph> {
                  (?e ?s) taxo:search (:C 9 'min=1') . ?named taxo:compare ('Jo' :C) . ?listed taxo:compare (:list :C) .
                  ?ic taxo:ic (:C 'ic=corpus') } }""";

        assertThat(select(whole, query))
                .map(SetCallsTest::rounded)
                .containsExactly("g1 1 1 1.504077", "secret 1 1 1.504077");
        assertThat(select(visible, query)).map(SetCallsTest::rounded).containsExactly("g1 - - 2.079442");
    }

    @Test
    void searchEqualsComparingEveryEntity() {
        Random random = new Random(8);
        String terms = IntStream.range(2, 60)
                .mapToObj(term -> ":t%d rdfs:subClassOf :t%d, :t%d .".formatted(term, random.nextInt(term), term / 2))
                .collect(Collectors.joining());
        String entities = IntStream.range(0, 160)
                .mapToObj(row -> ":e%d taxo:annotation :t%d .".formatted(random.nextInt(50), random.nextInt(60)))
                .collect(Collectors.joining());
        DatasetGraph dataset = Kind.TDB2_DEFAULT.with(terms + entities);

        for (String combine : Options.combineKeys()) {
            for (String more : List.of("'measure=resnik' 'ic=corpus'", "'measure=wang' 'under=:t2'")) {
                String set = random.ints(4, 0, 60)
                        .mapToObj(term -> ":t" + term)
                        .collect(Collectors.joining(" ", "(:t4 ", ")"));
                String options = "'combine=" + combine + "' " + more;

                assertThat(select(dataset, "SELECT ?e ?s { (?e ?s) taxo:search (%s 12 %s) }".formatted(set, options)))
                        .hasSize(12)
                        .isEqualTo(select(dataset, """
                                SELECT DISTINCT ?e ?s { ?e taxo:annotation [] . ?s taxo:compare (%s ?e %s) FILTER(BOUND(?s)) }
                                ORDER BY DESC(?s) ?e LIMIT 12""".formatted(set, options)));
            }
        }
    }
}
