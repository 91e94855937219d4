package akin.jena;

import static akin.jena.Fixtures.add;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import akin.jena.Fixtures.Kind;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.DatasetGraphFactory;
import org.apache.jena.sparql.core.DatasetGraphFilteredView;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** How triples become records, and what the wsim: names make of them. */
class RecordRulesTest {
    private static final String PREFIXES = """
            PREFIX wsim: <urn:akin:wsim#>
            PREFIX rdf: <http://www.w3.org/1999/02/22-rdf-syntax-ns#>
            PREFIX xsd: <http://www.w3.org/2001/XMLSchema#>
            """;
    private static final String THIRDS = "make:.3334=ford model:.3333=%s year:.3333=%d";

    private static DatasetGraph data(Kind kind, String triples) {
        return add(kind.with(""), PREFIXES + kind.home(triples));
    }

    private static DatasetGraph data(String triples) {
        return data(Kind.TDB2_UNION, triples);
    }

    private static List<String> select(DatasetGraph data, String pattern) {
        return Fixtures.select(data, PREFIXES + "SELECT * { " + pattern + " }");
    }

    private static double score(DatasetGraph data, String call) {
        return Double.parseDouble(
                select(data, "BIND(wsim:" + call + " AS ?score)").get(0));
    }

    /** Turns {@code make:.5=ford} into an annotated triple. */
    private static String auto(String edges) {
        return "a :auto " + edges.replaceAll("(\\w+):([\\d.]+)=(\\w+)", "; :$1 :$3 {| wsim:weight $2 |}");
    }

    @ParameterizedTest
    @CsvSource({
        "make:.5=ford year:.5=2002, make:.5=chrysler year:.5=1998, 0.1",
        "make:0=ford year:1=2002, make:1=ford year:0=2002, 1",
        "model:1=mustang, make:.45=ford model:.1=explorer year:.45=2000, 0.28225",
        "model:1=mustang, make:.05=ford model:.9=explorer year:.05=2000, 0.12025",
        "model:.5=mustang year:.5=1999, make:.3334=ford model:.3333=explorer year:.3333=2000, 0.167514",
        "make:.3=ford model:.2=explorer year:.5=2002, make:.3=ford model:.2=explorer year:.5=1999, 0.55",
        "'', make:1=ford, 0.3025",
        "make:1=ford, make:.5=ford model:.5=explorer, 0.87625"
    })
    void givesThePublishedStructureValues(String g, String h, double expected) {
        assertThat(score(data(":g %s . :h %s .".formatted(auto(g), auto(h))), "structureSimilarity(:g, :h)"))
                .isCloseTo(expected, within(1e-6));
    }

    @Test
    void givesThePublishedValuesOfNestedTrees() {
        DatasetGraph data = data(":g a :vehicle ; :summer [ %s ] . :h a :vehicle ; :autumn [ %s ] ; :summer [ %s ] ."
                .formatted(
                        auto(THIRDS.formatted("mustang", 2000)),
                        auto(THIRDS.formatted("explorer", 1994)),
                        auto(THIRDS.formatted("mustang", 2001))));
        assertThat(score(data, "structureSimilarity(:g, :h)")).isCloseTo(0.589395, within(1e-6));
        assertThat(score(data, "structureSimilarity(:g, :h, 'adjust=sqrt')")).isCloseTo(0.681633, within(1e-6));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            :p :x {| wsim:weight 30 |} ; :q :y {| wsim:weight 70 |} ~ :p [ wsim:weight 0.3 ; rdf:value :x ] ; :q :y ~ 1
            :p 1.50 {| wsim:weight .2 |} ; :q 007 ~ :p [ wsim:weight .2 ; rdf:value 15e-1 ] ; :q 7.0 ~ 1
            :p <<( :a :b 1.50 )>> ~ :p <<( :a :b 1.5 )>> ~ 1
            :p [ rdf:value :x ] ~ :p :x ~ 1
            :p "2020-01-01T01:00:00.0+01:00"^^xsd:dateTime ~ :p "2020-01-01T00:00:00Z"^^xsd:dateTime ~ 1
            :p "1"^^xsd:boolean , "a"@EN ~ :p true , "a"@en ~ 1
            :p "1" ~ :p 1 ~ 0.1
            :p :x ; rdfs:label "g" ; rdfs:comment "c" ; wsim:record :g ; a owl:NamedIndividual ~ :p :x ~ 1
            :p :ford . :ford a :Make ~ :p :chrysler . :chrysler a :Make ~ 0.1
            :p :ford . :ford a :Make ~ :p [ a :Make ] ~ 1
            :p :x . :x a :X ; :q 1 ~ :p :y . :y a :X ; :q 1 ~ 1
            :p :C . :C a owl:Class ; :q :g ~ :p [ a :C ] ~ 1
            :p :C . :C skos:broader :B ; :q 1 ~ :p :D . :D skos:broader :B ; :q 1 ~ 0.1
            :p _:shared ; :q _:shared . _:shared :r 1 ~ :p [ :r 1 ] ; :q [ :r 1 ] ~ 1
            :p 1 , 2 , 3 ~ :p 3 , 2 , 4 ~ 0.7
            a :Other ~ :p :x ~ 0
            """)
    void readsOrdinaryRdf(String g, String h, double expected) {
        DatasetGraph data = data(":g a :T ; %s . :h a :T ; %s .".formatted(g, h));
        assertThat(score(data, expected == 1 ? "similarity(:g, :h)" : "structureSimilarity(:g, :h)"))
                .isCloseTo(expected, within(1e-12));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            :p [ :q :g ] ~ at p/q: a cycle leads back to <http://example.org/g>
            :p _:w . _:w wsim:weight 1 ; rdf:value _:w ~ at p: a vertex has a weight
            :p [ :q :x {| wsim:weight -1 |} ] ~ at p/q: the weight -1 is negative
            :p [ wsim:weight "heavy" ; rdf:value :x ] ~ at p: the weight "heavy" is not a number
            :p [ wsim:weight "NaN"^^xsd:double ; rdf:value :x ] ~ at p: the weight "NaN"
            :p [ wsim:weight 1 , 2 ; rdf:value :x ] ~ at p: the edge has two weights
            :p [ wsim:weight 1 ] ~ at p: a node with a weight needs one rdf:value
            :p :x {| wsim:weight 1 |} ; :q :y ~ at its root: the given weights sum to 1.0, which leaves nothing
            :p :x {| wsim:weight 0 |} ~ at its root: the weights sum to 0
            """)
    void aBrokenRecordIsNamedWithThePlace(String broken, String message) {
        DatasetGraph data = data(":h a :T . :g a :T ; " + broken + " .");
        String expected = "the record <http://example.org/g>, " + message;
        for (String call : List.of(
                "?s wsim:similarity (:h :g)",
                "(?hit ?rank ?s ?w) wsim:nearest (:h 1)",
                "VALUES ?q { :h } (?hit ?rank ?s ?w) wsim:nearest (?q 1)",
                "(?record ?cluster) wsim:cluster (:T 0.5)")) {
            assertThatThrownBy(() -> select(data, call)).hasMessageContaining(expected);
        }
        assertThat(select(data, "VALUES ?g { :g :h } ?s wsim:similarity (:h ?g)"))
                .containsExactly("g -", "h 1");
        assertThat(select(data, "VALUES ?g { :g } (?path ?a ?b ?c) wsim:explain (:h ?g)")
                        .get(0))
                .contains(expected);
    }

    @Test
    void aChainPastTheLimitIsRefused() {
        String chain = IntStream.range(0, 1_100)
                .mapToObj(i -> ":v%d :p :v%d .".formatted(i, i + 1))
                .collect(Collectors.joining("\n"));
        DatasetGraph data = data(Kind.MEMORY, chain);
        assertThat(score(data, "similarity(:v700, :v701)")).isCloseTo(1, within(1e-9));
        assertThatThrownBy(() -> score(data, "similarity(:v0, :v0)")).hasMessageContaining("more than 400 edges");
    }

    @Test
    void ignoredPredicatesAreNoEdges() {
        DatasetGraph data = data(":g a :T ; :p 1 ; :knows :h . :h a :T ; :p 1 ; :knows :g .");
        for (String name :
                List.of(":knows", "knows", "<http://example.org/knows>", "other, http://example.org/knows")) {
            assertThat(score(data, "similarity(:g, 'h', 'ignore=" + name + "')"))
                    .isEqualTo(1);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            (?h ?r ?s ?w) wsim:nearest (:untyped 1) ~ has no rdf:type
            ?s wsim:similarity (:g "twin") ~ 'twin' matches 2 records
            ?s wsim:similarity (:g :h "labels=resnik") ~ unknown labels 'resnik'
            ?s wsim:similarity (:g :h "decay=0") ~ decay must be above 0
            ?s wsim:similarity (:g :h "ignore=none:p") ~ the prefix of 'none:p' is unknown
            ?s wsim:similarity (:g :h "threshold=0.1") ~ is not one of its options
            (?r ?c) wsim:cluster (:T 80) ~ must be from 0 to 1
            """)
    void aWrongCallSaysWhy(String call, String message) {
        DatasetGraph data = data(":g a :T ; rdfs:label 'twin' . :h a :T ; rdfs:label 'twin' . :untyped :p 1 .");
        assertThatThrownBy(() -> select(data, call)).hasMessageContaining(message);
    }

    @Test
    void anUnknownRecordHasNoValue() {
        DatasetGraph data = data(":g a :T ; :p :leaf .");
        assertThat(select(data, "?s wsim:similarity (:g :leaf)")).containsExactly("-");
        assertThat(select(data, "(?h ?r ?s ?w) wsim:nearest (:nobody 3)")).isEmpty();
    }

    @Test
    void labelsMatchInPartThroughATaxonomy() {
        DatasetGraph data = data(Fixtures.TREE + """
                :Z rdfs:subClassOf [ a owl:Restriction ] . :D skos:notation "D1" .
                :g a :T ; :p :C . :near a :T ; :p :D . :coded a :T ; :p "D1" . :far a :T ; :p :E . :other a :T ; :p "?" .
                """);
        double lin = Fixtures.value(data, "taxo:lin(:C, :D)");
        assertThat(lin).isStrictlyBetween(0.0, 1.0);
        assertThat(score(data, "similarity(:g, :near, 'labels=lin')"))
                .isCloseTo(0.1 + 0.9 * lin, within(1e-12))
                .isEqualTo(score(data, "similarity(:coded, :g, 'labels=lin')"));
        assertThat(score(data, "structureSimilarity(:g, :near)")).isEqualTo(0.1);
        assertThat(score(data, "structureSimilarity(:g, :other, 'labels=path')"))
                .isEqualTo(0.1);
        assertThat(score(data, "similarity(:g, :g, 'labels=li')")).isEqualTo(1);
        assertThat(select(data, "(?hit 4 ?s ?w) wsim:nearest (:g 9 'labels=path')"))
                .containsExactly("other 0.1 0");
    }

    @Test
    void numbersAndDatesMatchInPartOverTheirRange() {
        DatasetGraph data = data("""
                :g a :T ; :age 30 ; :seen "2020-01-01"^^xsd:date .
                :h a :T ; :age 40.0 ; :seen "2020-01-02"^^xsd:date .
                :i :age [ wsim:weight 1 ; rdf:value 70 ] . :j :seen "2020-01-11"^^xsd:date , 5 ; :height 900 .
                """);
        assertThat(score(data, "similarity(:g, :h, 'numbers=range')"))
                .isCloseTo(0.1 + 0.9 * (0.75 + 0.9) / 2, within(1e-12));
    }

    @Test
    void theExplanationHoldsBothRecords() {
        DatasetGraph data = data(":g a :T ; :p :x ; :q [ a :S ; :r 'a/b' ] . :h a :T ; :p :y ; :s 1 .");
        assertThat(select(data, "(?path ?a ?b ?c) wsim:explain (:g :h 'node-share=0.5')"))
                .containsExactly(
                        "T 1 1 0.5",
                        "T/p=x|y 0.5 0.5 0",
                        "T/q=S 0.5 - 0",
                        "T/q=S/r=a%2Fb 1 - 0.015625",
                        "T/s=1 - 0.5 0.03125");
    }

    @ParameterizedTest
    @EnumSource
    void anEditShowsInTheNextQuery(Kind kind) {
        DatasetGraph data = data(kind, """
                :q a :T ; :p 1 ; :r 2 . :a a :T ; :p 1 ; :r :w . :w wsim:weight 0.5 ; rdf:value 2 .
                :b a :T ; :p 1 {| wsim:weight 0.45 |} ; :r 2 . :elsewhere a :T , :U ; :p 1 ; :r 2 .
                """);
        String nearest = "{ SELECT ?hit { (?hit ?rank ?s ?w) wsim:nearest (:q 5) } ORDER BY ?rank }";
        String clusters = "(?record ?cluster) wsim:cluster (:T 0.9)";
        assertThat(select(data, nearest)).containsExactly("a", "b");
        assertThat(select(data, clusters)).containsExactly("a a", "b a", "elsewhere elsewhere", "q a");
        Fixtures.update(
                data,
                PREFIXES
                        + "DELETE DATA { %s } ; INSERT DATA { %s }"
                                .formatted(kind.home(":w wsim:weight 0.5"), kind.home(":w wsim:weight 0.9")));
        assertThat(select(data, nearest)).containsExactly("b", "a");
        assertThat(select(data, clusters)).containsExactly("a a", "b b", "elsewhere elsewhere", "q b");
    }

    @Test
    void aHiddenGraphGivesNoHitAndNoEdge() {
        DatasetGraph whole = add(
                DatasetGraphFactory.createTxnMem(),
                ":open { :q a :T ; :p 1 . :a a :T ; :p 1 } :hidden { :secret a :T ; :p 1 . :a :more 2 }");
        Node open = NodeFactory.createURI("http://example.org/open");
        String nearest = "GRAPH <urn:x-arq:UnionGraph> { (?hit 1 1 1) wsim:nearest (:q 5) }";
        assertThat(select(whole, nearest)).containsExactly("secret");
        assertThat(select(
                        new DatasetGraphFilteredView(whole, quad -> open.equals(quad.getGraph()), Set.of(open)),
                        nearest))
                .containsExactly("a");
    }
}
