package akin.app;

import static org.assertj.core.api.Assertions.assertThat;

import akin.jena.MappingVocabulary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.jena.graph.Graph;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFParser;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MapCommandTest {
    private static final String PREFIXES = """
            @prefix owl: <http://www.w3.org/2002/07/owl#> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
            """;

    @TempDir
    Path folder;

    private String source;
    private String target;

    @BeforeEach
    void writeOntologies() throws IOException {
        source = file("a.ttl", PREFIXES + """
                @prefix no: <http://a.org/x?y=1&z#> . <http://a.org/> a owl:Ontology .
                no:Sum a owl:Class ; rdfs:label "=Sum\\tof parts" . no:Trip a owl:Class . no:Wave a owl:Class .
                """);
        target = file("b.ttl", PREFIXES + """
                @prefix no: <http://b.org/> . no: a owl:Ontology .
                no:1 a owl:Class ; rdfs:label "Sum of the parts" . no:Excursion a owl:Class . no:Waves a owl:Class .
                """);
    }

    private String file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text).toString();
    }

    @Test
    void everyKnownRowIsUsedOrReported() throws IOException {
        String known = file("known.sssom.tsv", """
                subject_id\tpredicate_id\tobject_id
                http://a.org/x?y=1&z#Sum\towl:differentFrom\thttp://b.org/1
                http://a.org/x?y=1&z#Trip\tsemapv:crossSpeciesExactMatch\thttp://b.org/Excursion
                http://a.org/x?y=1&z#Wave\tskos:exactMatch\tsssom:NoTermFound
                """);
        Run run = Run.of("map", source, target, "--known", known);

        assertThat(run.out()).contains("no2:Excursion").doesNotContain("no2:1");
        assertThat(run.err()).contains("are not used: 1, such as http://a.org/x?y=1&z#Wave", "only equivalences");
    }

    @Test
    void writesSssomWhoseTextStaysText() {
        Run run = Run.of("map", source, target, "--strict");
        assertThat(run.status()).isZero();
        assertThat(run.rows())
                .contains(
                        "#   \"no\": http://a.org/x?y=1&z#",
                        "#   no2: http://b.org/",
                        "#   semapv: https://w3id.org/semapv/vocab/")
                .anyMatch(row -> row.startsWith("# mapping_set_id: urn:uuid:"))
                .anyMatch(row -> row.startsWith(
                        "no:Sum|'=Sum of parts|skos:exactMatch|no2:1|Sum of the parts|semapv:LexicalMatching|0.9"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"sssom", "alignment", "ttl"})
    void readsBackWhatItWritesInEitherDirection(String format) throws IOException {
        String written =
                file("out", Run.of("map", source, target, "--format", format).out());
        Run back = Run.of("map", target, source, "--reference", written, "--strict");
        assertThat(back.err()).contains("precision 1.000, recall 1.000, F1 1.000 (2 found");
        assertThat(back.status()).isZero();
    }

    @Test
    void itsAlignmentIsValidRdfXml() {
        Graph graph = RDFParser.fromString(
                        Run.of("map", source, target, "--format", "alignment").out(), Lang.RDFXML)
                .toGraph();
        assertThat(graph.find(null, MappingVocabulary.alignment("entity1"), null)
                        .mapWith(Triple::getObject)
                        .mapWith(Node::getURI)
                        .toList())
                .containsExactlyInAnyOrder("http://a.org/x?y=1&z#Sum", "http://a.org/x?y=1&z#Wave");
    }

    @Test
    void knownMappingsCountAndTheReferenceDoesNot() throws IOException {
        String said = file("said.tsv", """
                #curie_map: {a: "http://a.org/x?y=1&z#", b: "http://b.org/"}
                subject_id\tpredicate_id\tobject_id\tpredicate_modifier
                a:Trip\tskos:exactMatch\tb:Excursion
                b:Waves\tskos:exactMatch\ta:Wave\tNot
                a:Gone\tskos:exactMatch\tb:1
                """);
        Run known = Run.of("map", source, target, "--known", said);
        assertThat(known.out())
                .contains("Excursion\tsemapv:ManualMappingCuration\t1.0")
                .doesNotContain("Wave");
        assertThat(known.err()).contains("1 of the 3 known mappings", "#Gone");
        Run scored = Run.of("map", source, target, "--reference", said);
        assertThat(scored.out()).isEqualTo(Run.of("map", source, target).out());
        assertThat(scored.err()).contains("F1 0.000 (2 found, 2 in the reference");
    }

    @Test
    void aBackgroundLendsSynonyms() throws IOException {
        String words = file(
                "words.obo", "format-version: 1.2\n\n[Term]\nid: W:1\nname: trip\nsynonym: \"excursion\" EXACT []\n");
        assertThat(Run.of("map", source, target).out()).doesNotContain("Excursion");
        assertThat(Run.of("map", source, target, "--background", words).out()).contains("Excursion");
    }

    @Test
    void takesTheGraphsOfAStore() {
        String store = folder.resolve("store").toString();
        Run.of("load", source, target, "--store", store);
        assertThat(Run.of("map", "http://a.org/", "http://b.org/", "--store", store, "--format", "alignment")
                        .out())
                .isEqualTo(
                        Run.of("map", source, target, "--format", "alignment").out());
        assertThat(Run.of("map", "http://a.org/", "http://c.org/", "--store", store)
                        .err())
                .contains("there is no named graph 'http://c.org/'");
    }

    @ParameterizedTest
    @CsvSource({"--threshold, 1.5", "--scoring, best", "--seed, x", "--license, mine", "--format, csv"})
    void refusesAWrongCall(String option, String value) {
        assertThat(Run.of("map", source, target, option, value).status()).isEqualTo(2);
    }

    @Test
    void refusesFilesThatHoldTheWrongThing() throws IOException {
        assertThat(Run.of("map", source, file("c.nt", "<urn:a> <urn:b> <urn:c> ."))
                        .err())
                .contains("no class, concept or property");
        assertThat(Run.of("map", source, target, "--reference", source).err())
                .contains("a reference needs equivalences");
    }

    @Test
    void reachesItsFigureOnAnatomy() {
        Path anatomy = PublishedScoresTest.reference("data/mapping/anatomy");
        assertThat(Run.of(
                                "map",
                                anatomy + "/mouse.owl.gz",
                                anatomy + "/human.owl.gz",
                                "--reference",
                                anatomy + "/reference.rdf.gz")
                        .err())
                .contains("F1 0.9");
    }
}
