package akin.loader;

import static akin.taxonomy.TermMeasure.RADA;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import akin.api.Resolution;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.jena.atlas.iterator.Iter;
import org.apache.jena.graph.Node;
import org.apache.jena.sparql.core.Quad;
import org.junit.jupiter.api.Test;

/** Which graph a file goes to, and what it may replace. */
class LoaderTest extends LoaderFixture {
    private static final String TINY = "http://purl.obolibrary.org/obo/tiny.owl";
    private static final String NEWER = OBO.replace("intersection_of: T:A\nintersection_of: near T:B", "is_a: T:E");

    private List<String> graphs() {
        return store.calculateRead(() ->
                Iter.asStream(store.listGraphNodes()).map(Node::getURI).sorted().toList());
    }

    private Set<Quad> quads() {
        return store.calculateRead(() -> Iter.toSet(store.find()));
    }

    private Input turtle(String name, String triples) {
        return file(name, PREFIXES + triples);
    }

    @Test
    void aGraphIsNamedByItsOntologyElseByItsFile() {
        load(
                file("tiny.obo", OBO),
                turtle("my terms.ttl", ":b rdfs:subClassOf :a ."),
                file("bare.obo", "[Term]\nid: X:1"));

        assertThat(graphs()).containsExactly(TINY, "urn:akin:graph:bare.obo", "urn:akin:graph:my%20terms.ttl");
        assertThat(Store.hidesTriples(store)).isFalse();
    }

    @Test
    void theSameNameAndOntologyReplace() {
        long size = load(file("old/tiny.obo", OBO)).get(0).triples();
        assertThat(load(file("again/tiny.obo", OBO)).get(0).triples()).isEqualTo(size);

        assertThat(load(file("new/tiny.obo", NEWER)))
                .singleElement()
                .matches(loaded -> loaded.status() == Loader.Status.REPLACED);

        assertThat(graphs()).containsExactly(TINY);
        assertThat(score(RADA, "T:D", "T:A")).isEqualTo(2);
    }

    @Test
    void anotherReleaseIsRefusedAndChangesNothing() {
        load(file("tiny.obo", OBO));
        Set<Quad> before = quads();

        assertThatThrownBy(() -> load(turtle("fine.ttl", ":b rdfs:subClassOf :a ."), file("tiny-2025.obo", NEWER)))
                .hasMessageContainingAll("tiny-2025.obo", TINY, "--merge", "--graph");

        assertThat(quads()).isEqualTo(before);
    }

    @Test
    void mergeKeepsBothAndNamingTheGraphReplaces() {
        load(file("tiny.obo", OBO));
        load(TINY, false, file("tiny-2025.obo", NEWER));
        assertThat(score(RADA, "T:D", "T:A")).isEqualTo(2);

        load(null, true, file("tiny.obo", OBO));

        assertThat(graphs()).containsExactly(TINY, "urn:akin:graph:tiny.obo");
        assertThat(score(RADA, "T:D", "T:A")).isEqualTo(1);
    }

    @Test
    void anExtensionNeedsNoMergeButANewParentDoes() {
        load(turtle("mentions.ttl", "obo:T_C a owl:Class . :x :about obo:T_C ."));
        load(file("tiny.obo", OBO));
        load(turtle("extension.ttl", ":mine rdfs:subClassOf obo:T_C ."));

        assertThat(score(RADA, ":mine", "T:A")).isEqualTo(2);
        assertThatThrownBy(() -> load(turtle("above.ttl", "obo:T_R rdfs:subClassOf :top .")))
                .hasMessageContaining("T:R");
    }

    @Test
    void noOtherFileReplacesAGraph() {
        load(turtle("one.ttl", ":o a owl:Ontology . :b rdfs:subClassOf :a ."));
        load(turtle("two.ttl", ":o a owl:Ontology . :c rdfs:subClassOf :a ."));
        load(turtle("x/two.ttl", ":p a owl:Ontology . :d rdfs:subClassOf :a ."));
        load(turtle("y/same.ttl", ":e rdfs:subClassOf :a ."), turtle("z/same.ttl", ":f rdfs:subClassOf :a ."));
        for (String term : List.of(":g", ":h")) {
            byte[] text = (PREFIXES + term + " rdfs:subClassOf :a .").getBytes(StandardCharsets.UTF_8);
            load(Input.of("-", new ByteArrayInputStream(text)));
        }

        load(turtle("w/same.ttl", ":i rdfs:subClassOf :a ."));
        load(turtle("y/dump.trig", ":j { :j :p 1 }"));
        load(turtle("z/dump.trig", ":k { :k :p 1 }"));

        assertThat(graphs()).hasSize(10);
    }

    @Test
    void aFileWithNoOntologyIriIsKnownAgainByItsPlaceOrItsTerms() {
        load(turtle("x/terms.ttl", ":b rdfs:subClassOf :a ."), turtle("y/terms.ttl", ":c rdfs:subClassOf :a ."));

        load(turtle("y/terms.ttl", ":d rdfs:subClassOf :b ."));
        load(turtle("moved/terms.ttl", ":b rdfs:subClassOf :z ."));

        assertThat(graphs()).hasSize(2);
        assertThat(score(RADA, ":d", ":z")).isEqualTo(2);
        assertThat(score(RADA, ":a", ":a")).isNaN();
    }

    @Test
    void aGraphThatTheUserNamedIsReplacedOnlyByName() {
        load("urn:akin:test:2024", false, file("tiny.obo", OBO));

        load(null, true, file("new/tiny.obo", NEWER));

        assertThat(graphs()).containsExactly(TINY, "urn:akin:test:2024");
    }

    @Test
    void anOntologyLoadsAndReloadsBesideOneThatExtendsIt() {
        load(file("more.obo", "ontology: more\n\n[Term]\nid: M:1\nis_a: T:C\n"), file("tiny.obo", OBO));
        load(file("tiny.obo", NEWER));

        assertThat(score(RADA, "M:1", "T:A")).isEqualTo(2);
    }

    @Test
    void bareIdsOfNamelessOboFilesStayApart() {
        load(file("pets.obo", "[Term]\nid: dog\nis_a: root"), file("vehicles.obo", "[Term]\nid: car\nis_a: root"));

        assertThat(score(RADA, "dog", "dog")).isZero();
        assertThat(score(RADA, "dog", "car")).isNaN();
    }

    @Test
    void aGraphOfSeveralFilesIsNotReplacedByOneOfThem() {
        Input notes = turtle("notes.ttl", ":a :note 1 .");
        load("urn:both", false, notes, turtle("terms.ttl", ":b rdfs:subClassOf :a ."));

        load(notes);

        assertThat(score(RADA, ":a", ":b")).isEqualTo(1);
    }

    @Test
    void aQuadFileKeepsItsGraphsAndReplacesOnlyThose() {
        load(turtle("data.trig", ":a :p 1 . :g { :a :p 2 } :h { :a :p 3 }"));
        assertThat(graphs())
                .containsExactly("http://example.org/g", "http://example.org/h", "urn:akin:graph:data.trig");

        assertThat(load(turtle("data.trig", ":g { :a :p 4 }")))
                .extracting(Loader.Loaded::status)
                .containsExactly(Loader.Status.REPLACED, Loader.Status.DROPPED, Loader.Status.DROPPED);
        assertThat(graphs()).containsExactly("http://example.org/g");

        Input other = turtle("other.trig", ":g { :a :p 5 }");
        assertThatThrownBy(() -> load(other)).hasMessageContainingAll("http://example.org/g", "--merge");
        load(null, true, other);
        assertThatThrownBy(() -> load(other)).hasMessageContaining("--merge");
        assertThat(quads()).filteredOn(quad -> !quad.isDefaultGraph()).hasSize(2);
    }

    @Test
    void aBrokenFileStopsTheWholeLoad() {
        assertThatThrownBy(() -> load(file("tiny.obo", OBO), turtle("broken.ttl", ":a :b")))
                .hasMessageContaining("broken.ttl");

        assertThat(quads()).isEmpty();
    }

    @Test
    void aPrefixThatTwoFilesDisagreeOnIsNotGuessed() {
        load(turtle("one.ttl", ":b rdfs:subClassOf :a ."));
        load(turtle("two.ttl", "@prefix : <http://example.com/> . :c rdfs:subClassOf :a ."));

        List<Resolution> terms = ask(
                RADA,
                similarity -> Stream.of(":a", ":b", ":c")
                        .map(similarity.resolver()::resolve)
                        .toList());

        assertThat(terms)
                .hasExactlyElementsOfTypes(Resolution.Ambiguous.class, Resolution.Found.class, Resolution.Found.class);
    }
}
