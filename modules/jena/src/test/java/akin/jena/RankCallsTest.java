package akin.jena;

import static akin.jena.Fixtures.add;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import akin.api.ranking.Branches;
import akin.api.ranking.RankModel;
import akin.api.ranking.RankSettings;
import akin.api.ranking.Scope;
import akin.core.Cancellation;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.query.QueryException;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.DatasetGraphFactory;
import org.apache.jena.sparql.core.DatasetGraphFilteredView;
import org.apache.jena.system.Txn;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The krank: names that use a model. It is trained on the first ontology alone. */
class RankCallsTest {
    private static final String PREFIX = "PREFIX krank: <urn:akin:krank#> ";
    private static final String FIRST = """
            :Animal rdfs:subClassOf :Life . :Plant rdfs:subClassOf :Life .
            :Dog rdfs:subClassOf :Animal . :Cat rdfs:subClassOf :Animal . :WildCat rdfs:subClassOf :Cat .
            :Oak rdfs:subClassOf :Plant . :Fern rdfs:subClassOf :Plant .
            """;
    private static final String SECOND = """
            :n0 a skos:Concept ; skos:prefLabel 'life' .
            :n1 skos:broader :n0 ; skos:prefLabel 'animals' . :n2 skos:broader :n0 ; skos:prefLabel 'plants' .
            :n3 skos:broader :n1 ; skos:prefLabel 'dogs' . :n4 skos:broader :n2 ; skos:prefLabel 'oaks' .
            """;

    private final DatasetGraph store = trained(Fixtures.Kind.TDB2_UNION.with(""));

    private static Node iri(String name) {
        return NodeFactory.createURI("http://example.org/" + name);
    }

    private static DatasetGraph trained(DatasetGraph dataset) {
        add(dataset, ":first { %s } :second { %s }".formatted(FIRST, SECOND));
        RankSettings settings = RankSettings.DEFAULT;
        Txn.executeWrite(dataset, () -> {
            RankGraphs view = new RankGraphs(GraphSource.of(dataset, dataset.getUnionGraph()));
            Scope scope = new Scope(
                    view,
                    settings.relations(),
                    new Scope.Choice(List.of(iri("first").getURI()), Optional.empty()));
            RankModel model = RankModel.train(
                    scope.examples(Branches.rates(scope, view.vertices(settings)), settings),
                    settings,
                    1,
                    Cancellation.NEVER,
                    warning -> {});
            ModelWriter.store(model, iri("m"), dataset);
        });
        return dataset;
    }

    private static List<String> rows(DatasetGraph dataset, String pattern) {
        return Fixtures.select(dataset, PREFIX + "SELECT * { " + pattern + " }");
    }

    private List<String> rows(String pattern) {
        return rows(store, pattern);
    }

    @Test
    void aBranchHasOneScoreInBothFormsAndInAnOntologyThatWasNotTrainedOn() {
        assertThat(rows("VALUES ?t { :Cat 'WildCat' :Fern :n3 :n4 :Nothing } ?p krank:score (?t :m)"
                        + " BIND(krank:score(?t, :m) AS ?f)"))
                .containsExactly("Cat 1 1", "WildCat 1 1", "Fern 0.5 0.5", "n3 1 1", "n4 0.5 0.5", "Nothing - -");
    }

    @Test
    void theFourStrategies() {
        assertThat(rows("(?h ?g) krank:nearest (:WildCat :m 1)")).containsExactly("Cat 0");
        assertThat(rows("(?h ?g) krank:within (:Oak :m 0)")).containsExactly("Plant 0", "Fern 0");
        assertThat(rows("(?h ?g) krank:within (:Oak :m 0.5)")).hasSize(7).contains("Dog 0.5");
        assertThat(rows("(?h ?g) krank:map (:Dog :m 2)")).containsExactly("n3 0", "n1 0");
        assertThat(rows("(?h ?g) krank:mapWithin (:n4 :m 0)")).containsExactly("Oak 0", "Plant 0", "Fern 0");
        assertThat(rows("(?h ?g) krank:map (:Nothing :m 2)")).isEmpty();
    }

    @Test
    void optionsNarrowTheHits() {
        add(store, ":third { :HotDog rdfs:subClassOf :Food }");
        assertThat(rows("(?h ?g) krank:map (:Dog :m 9)")).hasSize(7);
        assertThat(rows("(?h ?g) krank:map (:Dog :m 9 'graph=http://example.org/third')"))
                .hasSize(2);
        assertThat(rows("(?h ?g) krank:map (:Dog :m 9 'under=plants')")).containsExactlyInAnyOrder("n2 0.5", "n4 0.5");
    }

    @Test
    void insideOneGraphATermStillMapsToTheOthers() {
        assertThat(rows("GRAPH :first { (?h ?g) krank:map (:Dog :m 1) }")).containsExactly("n3 0");
        assertThat(rows("GRAPH :first { ?s krank:score (:n3 :m) }")).containsExactly("-");
    }

    @Test
    void termsInTheDefaultGraphAreAnOntology() {
        DatasetGraph plain = trained(DatasetGraphFactory.createTxnMem());
        add(plain, ":Hound rdfs:subClassOf :Beast . :Wolf rdfs:subClassOf :Beast .");
        assertThat(rows(plain, "(?h ?g) krank:within (:Hound :m 1)")).hasSize(2);
        assertThat(rows(plain, "(?h ?g) krank:mapWithin (:Hound :m 1)")).hasSize(13);
    }

    @Test
    void aTermBelongsToTheGraphThatGivesItsParent() {
        add(store, ":more { :Puppy rdfs:subClassOf :Dog }");
        assertThat(rows("FILTER(krank:score(:Puppy, :m) > 0.9)")).hasSize(1);
        assertThat(rows("(?h ?g) krank:within (:Dog :m 1)")).hasSize(7);
        assertThat(rows("(?h ?g) krank:mapWithin (:Dog :m 0.1)")).anyMatch(row -> row.startsWith("Puppy"));
    }

    @Test
    void theOnlyOntologyBesideAModelKeepsItsName() {
        Fixtures.update(store, "DROP GRAPH :second");
        assertThat(rows("(?h ?g) krank:within (:Oak :m 1 'graph=http://example.org/first')"))
                .hasSize(7);
        assertThat(rows("(?h ?g) krank:map (:Oak :m 9)")).isEmpty();
        assertThat(rows("GRAPH :m { ?s krank:score (:Oak :m) }")).containsExactly("-");

        add(store, ":m { :Moss rdfs:subClassOf :Green }");
        assertThat(rows("(?h ?g) krank:map (:Oak :m 9)")).hasSize(2);
    }

    @Test
    void eachNewLabelShowsInTheNextQuery() {
        for (String term : List.of("Cat", "WildCat", "Animal")) {
            add(store, ":notes { :note :about '%s' }".formatted(term));
            rows("?s krank:score (:Dog :m)");
            add(store, ":first { :%s rdfs:label 'plant oak fern' }".formatted(term));
            String all = "(?h ?g) krank:mapWithin (:n3 :m 1)";
            DatasetGraph copy = Fixtures.Kind.TDB2_UNION.with("");
            store.executeRead(() -> copy.executeWrite(() -> copy.addAll(store)));
            assertThat(rows(all)).isEqualTo(rows(copy, all));
        }
    }

    @Test
    void aHiddenGraphGivesNoHitAndNoModel() {
        DatasetGraph whole = trained(DatasetGraphFactory.createTxnMem());
        String map = "GRAPH <urn:x-arq:UnionGraph> { (?h ?g) krank:map (:Dog :m 1) }";
        assertThat(rows(whole, map)).containsExactly("n3 0");
        assertThat(rows(only(whole, "first", "m"), map)).isEmpty();
        assertThatThrownBy(() -> rows(only(whole, "first", "second"), map))
                .hasMessageContaining("no named graph holds the model")
                .hasMessageNotContaining("use one of");
        assertThatThrownBy(() -> rows(only(whole, "first", "m"), map.replace("1)", "1 'graph=urn:x')")))
                .hasMessageContaining("first")
                .hasMessageNotContaining("second");
    }

    private static DatasetGraph only(DatasetGraph whole, String one, String other) {
        Set<Node> open = Set.of(iri(one), iri(other));
        return new DatasetGraphFilteredView(whole, quad -> open.contains(quad.getGraph()), open);
    }

    @Test
    void aRowWithNoModelHasNoValue() {
        assertThat(rows("VALUES ?m { :m :other 3 UNDEF } ?s krank:score (:Dog ?m)"))
                .containsExactly("m 1", "other -", "3 -", "- -");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ?s krank:score (:Dog :other)                         | use one of http://example.org/m
            ?s krank:score (:Dog 3)                              | can't be a model
            ?s krank:score (:Dog)                                | it takes 2 inputs
            (?h ?g) krank:within (:Dog :m -1)                    | from 0 up
            (?h ?g) krank:map (:Dog :m 0)                        | above 0
            (?h ?g) krank:map (:Dog :m 1 'under=nothing')        | under must name one term
            (?h ?g) krank:map (:Dog :m 1 'graph=urn:none')       | holds no terms
            """)
    void aWrongCallIsRefused(String pattern, String message) {
        assertThatThrownBy(() -> rows(pattern))
                .isInstanceOf(QueryException.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            formatVersion | 2              | has format version 2
            treeCount     | 21             | 20 of its 21 trees
            length        | 100            | power of two
            cuts          | '0 0.5 0 -3'   | neither an earlier cut nor a leaf
            cuts          | '256 0 -2 -3'  | is no cut
            cuts          | :x             | needs one literal
            """)
    void aChangedModelIsSeenAtOnceAndADamagedOneIsRefused(String property, String value, String message) {
        assertThat(rows("?s krank:score (:Dog :m)")).containsExactly("1");
        Fixtures.update(
                store,
                PREFIX
                        + "WITH :m DELETE { ?s krank:%1$s ?o } INSERT { ?s krank:%1$s %2$s } WHERE { ?s krank:%1$s ?o }"
                                .formatted(property, value));
        assertThatThrownBy(() -> rows("?s krank:score (:Dog :m)"))
                .isInstanceOf(QueryException.class)
                .hasMessageContaining(message);
    }
}
