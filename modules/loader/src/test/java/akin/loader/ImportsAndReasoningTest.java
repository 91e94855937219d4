package akin.loader;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import akin.taxonomy.TermMeasure;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Imports through a catalog, and what ELK adds. */
class ImportsAndReasoningTest extends LoaderFixture {
    private static final String DEFINED = PREFIXES + """
            :Eye rdfs:subClassOf :Organ . :Lens rdfs:subClassOf :Eye . :Disease a owl:Class .
            :EyeDisease owl:equivalentClass [ owl:intersectionOf (:Disease [ a owl:Restriction ; owl:onProperty :in ; owl:someValuesFrom :Eye ]) ] .
            :Cataract rdfs:subClassOf :Disease, [ a owl:Restriction ; owl:onProperty :in ; owl:someValuesFrom :Lens ] .
            """;

    private Input importer(String entries) {
        file(
                "catalog-v001.xml",
                "<catalog xmlns='urn:oasis:names:tc:entity:xmlns:xml:catalog'><group xml:base=''>" + entries
                        + "</group></catalog>");
        file(
                "my imports/middle.ttl",
                PREFIXES
                        + ":middle a owl:Ontology ; owl:imports :main, <http://example.org/more/tiny.obo> . :M rdfs:subClassOf obo:T_C .");
        file("my imports/tiny.obo", OBO);
        return file(
                "main.ttl",
                PREFIXES
                        + ":main a owl:Ontology ; owl:imports :alias . :X rdfs:subClassOf :M . obo:T_E rdfs:subClassOf :M .");
    }

    private void reason(Input... inputs) {
        Loader.load(List.of(inputs), store, new Loader.Settings(Optional.empty(), false, false, true), warnings::add);
    }

    @Test
    void importsAreReadThroughTheCatalogEachIntoItsOwnGraph() {
        Input main = importer("<uri name='http://example.org/alias' uri='my imports/middle.ttl'/>"
                + "<rewriteURI uriStartString='http://example.org/more/' rewritePrefix='my%20imports/'/>");

        assertThat(load(main)).hasSize(3).allMatch(loaded -> loaded.status() == Loader.Status.ADDED);
        assertThat(load(main, Input.of(folder.resolve("my imports/middle.ttl"))))
                .hasSize(3)
                .allMatch(loaded -> loaded.status() == Loader.Status.REPLACED);
        assertThat(score(TermMeasure.RADA, ":X", "T:R")).isEqualTo(4);
        assertThat(warnings).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"gone.ttl", "http://example.org/elsewhere", "file://example.org/middle.ttl"})
    void anImportThatIsNotOnThisMachineIsSkipped(String place) {
        assertThat(load(importer("<uri name='http://example.org/alias' uri='" + place + "'/>")))
                .hasSize(1);
        assertThat(warnings).last().asString().contains("main.ttl", "http://example.org/alias", "skipped");
    }

    @Test
    void aBrokenCatalogIsRefused() {
        assertThatThrownBy(() -> load(importer("\n<uri name='a'/>"))).hasMessageContaining("catalog-v001.xml, line 2");
    }

    @Test
    void elkAddsWhatDefinitionsImply() {
        Input file = file("eyes.ttl", DEFINED);

        load(file);
        assertThat(score(TermMeasure.RADA, "Cataract", "EyeDisease")).isEqualTo(2);
        reason(file);
        assertThat(score(TermMeasure.RADA, "Cataract", "EyeDisease")).isEqualTo(1);
        assertThat(score(TermMeasure.RADA, "Cataract", "Disease")).isEqualTo(2);
        assertThat(warnings).isEmpty();
    }

    @Test
    void elkSeesAllFilesOfALoadInAnySyntax() {
        reason(
                file("tiny.obo", OBO),
                file(
                        "more.obo",
                        "ontology: tiny\n\n[Term]\nid: T:F\nis_a: T:C\nrelationship: near T:E\n\n[Typedef]\nid: near"));

        assertThat(score(TermMeasure.RADA, "T:F", "T:D")).isEqualTo(1);
    }

    @Test
    void anUnsatisfiableClassKeepsItsStatedPlace() {
        reason(file(
                "eyes.ttl", DEFINED + ":Disease owl:disjointWith :Organ . :Odd rdfs:subClassOf :Disease, :Organ ."));

        assertThat(warnings).singleElement().asString().contains("1 unsatisfiable", "http://example.org/Odd");
        assertThat(score(TermMeasure.RADA, "Odd", "Lens")).isEqualTo(3);
    }

    @Test
    void whatElkCannotHandleIsReported() {
        reason(
                file(
                        "eyes.ttl",
                        DEFINED
                                + ":Pure owl:equivalentClass [ a owl:Restriction ; owl:onProperty :in ; owl:allValuesFrom :Eye ] ."));

        assertThat(warnings).singleElement().asString().contains("beyond what ELK handles");
    }

    @Test
    void anInconsistentOntologyIsRefused() {
        assertThatThrownBy(() -> reason(
                        file("eyes.ttl", DEFINED + ":Disease owl:disjointWith :Organ . :it a :Disease, :Organ .")))
                .hasMessageContaining("inconsistent");
        assertThat(store.calculateRead(store::isEmpty)).isTrue();
    }
}
