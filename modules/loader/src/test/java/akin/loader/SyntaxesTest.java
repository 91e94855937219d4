package akin.loader;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import akin.core.BadDataException;
import akin.taxonomy.TermMeasure;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.apache.jena.graph.Graph;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFDataMgr;
import org.apache.jena.riot.RDFLanguages;
import org.apache.jena.riot.RDFParser;
import org.apache.jena.sparql.core.Quad;
import org.apache.jena.sparql.graph.GraphFactory;
import org.apache.jena.vocabulary.OWL2;
import org.apache.jena.vocabulary.RDF;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.obolibrary.obo2owl.OWLAPIObo2Owl;
import org.obolibrary.oboformat.parser.OBOFormatParser;
import org.semanticweb.owlapi.functional.renderer.FunctionalSyntaxStorerFactory;
import org.semanticweb.owlapi.io.StringDocumentTarget;
import org.semanticweb.owlapi.manchestersyntax.renderer.ManchesterSyntaxStorerFactory;
import org.semanticweb.owlapi.model.OWLOntology;
import org.semanticweb.owlapi.model.OWLOntologyStorageException;
import org.semanticweb.owlapi.model.OWLStorerFactory;
import org.semanticweb.owlapi.owlxml.renderer.OWLXMLStorerFactory;
import org.semanticweb.owlapi.rdf.rdfxml.renderer.RDFXMLStorerFactory;
import org.semanticweb.owlapi.rdf.turtle.renderer.TurtleStorerFactory;

/** One ontology scores the same however it is saved, and what is no ontology is refused. */
class SyntaxesTest extends LoaderFixture {
    private List<Double> clean() {
        List<Double> scores = scoresOf(file("clean.obo", OBO));
        assertThat(scores).doesNotContain(Double.NaN);
        return scores;
    }

    static Stream<OWLStorerFactory> owlSyntaxes() {
        return Stream.of(
                new RDFXMLStorerFactory(),
                new TurtleStorerFactory(),
                new OWLXMLStorerFactory(),
                new FunctionalSyntaxStorerFactory(),
                new ManchesterSyntaxStorerFactory());
    }

    private static String savedByTheOwlApi(OWLStorerFactory syntax) throws IOException, OWLOntologyStorageException {
        OWLOntology ontology = OfflineManager.newOntology();
        new OWLAPIObo2Owl(ontology.getOWLOntologyManager())
                .convert(new OBOFormatParser().parse(new StringReader(OBO)), ontology);
        StringDocumentTarget target = new StringDocumentTarget();
        syntax.createStorer()
                .storeOntology(ontology, target, syntax.getFormatFactory().createFormat());
        return target.toString();
    }

    private Graph triplesOf(Input input) {
        Graph graph = GraphFactory.createDefaultGraph();
        try (Parsed parsed = Parsed.read(input, warnings::add)) {
            parsed.forEach(quad -> graph.add(quad.asTriple()));
        }
        return graph;
    }

    private static byte[] gzip(String text) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream zipped = new GZIPOutputStream(bytes)) {
            zipped.write(text.getBytes(StandardCharsets.UTF_8));
        }
        return bytes.toByteArray();
    }

    @ParameterizedTest
    @MethodSource("owlSyntaxes")
    void anOwlFileMayBeInAnySyntax(OWLStorerFactory syntax) throws Exception {
        String text = savedByTheOwlApi(syntax);

        assertThat(scoresOf(file("tiny.owl", text))).isEqualTo(clean());
        assertThat(scoresOf(file("windows.owl.gz", gzip("\uFEFF" + text.replace("\n", "\r\n")))))
                .isEqualTo(clean());
        assertThat(warnings).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("owlSyntaxes")
    void aTruncatedFileIsRefused(OWLStorerFactory syntax) throws Exception {
        String text = savedByTheOwlApi(syntax);
        byte[] zipped = gzip(text);

        assertThatThrownBy(() -> load(file("cut.owl", text.substring(0, text.lastIndexOf("T_E") + 1))))
                .isInstanceOf(BadDataException.class)
                .hasMessageContaining("cut.owl");
        assertThatThrownBy(() -> load(file("cut.owl.gz", Arrays.copyOf(zipped, zipped.length - 4))))
                .hasMessageContaining("cut short");
    }

    @ParameterizedTest
    @ValueSource(strings = {"ttl", "nt", "nq", "trig", "rdf", "jsonld", "rj", "trix", "rt"})
    void anyRdfSyntaxIsRead(String extension) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        RDFDataMgr.write(bytes, triplesOf(file("tiny.obo", OBO)), RDFLanguages.fileExtToLang(extension));

        assertThat(scoresOf(file("tiny." + extension, bytes.toByteArray()))).isEqualTo(clean());
    }

    @Test
    void oboBecomesTheTriplesThatTheOwlApiWrites() throws Exception {
        Graph standard = RDFParser.fromString(savedByTheOwlApi(new TurtleStorerFactory()), Lang.TURTLE)
                .toGraph();
        Graph streamed = triplesOf(file("tiny.obo", OBO));

        // The OWL API writes a successor as text, declares more properties, and leaves list cells untyped.
        for (Graph graph : List.of(standard, streamed)) {
            graph.remove(Node.ANY, NodeFactory.createURI("http://purl.obolibrary.org/obo/IAO_0100001"), Node.ANY);
            graph.remove(Node.ANY, Node.ANY, OWL2.AnnotationProperty.asNode());
            graph.remove(Node.ANY, Node.ANY, RDF.List.asNode());
        }
        assertThat(streamed.isIsomorphicWith(standard)).isTrue();
    }

    static Stream<Named<UnaryOperator<String>>> untidyObo() {
        return Stream.of(
                Named.of("Windows", text -> "\uFEFF" + text.replace("\n", "\r\n")),
                Named.of(
                        "stray white space",
                        text -> text.replace("\n", " \t\n  ").replace(" ! ", "\t! ")),
                Named.of(
                        "no header",
                        text -> text.substring(text.indexOf("[Term]")).replace("xref: BFO:0000050", "")),
                Named.of("is_a as a relationship", text -> text.replace("is_a: T:B", "relationship: is_a T:B")),
                Named.of("a date in another form", text -> text.replace("ontology:", "date: 2024-01-01\nontology:")),
                Named.of("comments", text -> "# mine\n" + text.replace("[Term]", "# next\n[term] ! here")),
                Named.of("a name with a space", text -> text.replace("ontology: tiny", "ontology: my tiny one")),
                Named.of("no sources", text -> text.replace("EXACT []", "EXACT ! a note")),
                Named.of("odd values", text -> text.replace("name: d", """
                        name: d
                        creation_date: soon
                        creation_date: 2024-01-01 12:00 ! noon
                        xref: MY DB:1
                        property_value: dc:date "2024-01-01" xsd:date
                        property_value: dc:creator "two words\"""")),
                Named.of(
                        "an instance",
                        text -> text.replace(
                                "[Term]\nid: T:B", "[Instance]\nid: i\ninstance_of: T:A\n\n[Term]\nid: T:B")),
                Named.of("a live term as an alternative id", text -> text.replace("name: b", "name: b\nalt_id: T:D")),
                Named.of(
                        "a replaced term as an alternative id",
                        text -> text.replace("name: b", "name: b\nalt_id: T:O")),
                Named.of(
                        "an id space",
                        text -> text.replace("ontology:", "idspace: T http://example.org/t/\nontology:")));
    }

    @ParameterizedTest
    @MethodSource
    void untidyObo(UnaryOperator<String> change) {
        assertThat(scoresOf(file("untidy.obo", change.apply(OBO)))).isEqualTo(clean());
    }

    @Test
    void passingOverProseChangesNoScore() {
        List<Double> clean = clean();
        store = Store.inMemory();
        Loader.fill(List.of(file("lean.obo", OBO)), store, new Reading(false, true), warnings::add);

        assertThat(scores()).isEqualTo(clean);
        assertThat(store.stream().map(Quad::toString)).noneMatch(quad -> quad.contains("The first branch"));
    }

    @Test
    void instancesAreReported() {
        load(file("tiny.obo", OBO + "\n[Instance]\nid: i\n"));

        assertThat(warnings).singleElement().asString().contains("tiny.obo, line 51", "1 [Instance]");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "a.obo    | [Term]~id: T:1~is-a: T:2                                                       | line 3: the tag is-a",
                "a.owx    | <Ontology xmlns='http://www.w3.org/2002/07/owl#' ontologyIRI='urn:o'>~<SubclassOf/></Ontology> | line 2: <SubclassOf>",
                "a.jsonld | {\"@id\": \"urn:x:a\", \"@type\": \"urn:x:b\", \"subClassOf\": \"urn:x:c\"} | subClassOf"
            })
    void whatAParserWouldSkipInSilenceIsReported(String name, String text, String warning) {
        load(file(name, text.replace('~', '\n')));

        assertThat(warnings).anyMatch(message -> message.contains(name) && message.contains(warning));
    }

    @Test
    void turtleThatQuotesOboIsStillTurtle() {
        assertThat(triplesOf(file("a.owl", "PREFIX : <urn:x:>\n:a :b '''\n[Term]\n''' ."))
                        .size())
                .isEqualTo(1);
    }

    @Test
    void utf16IsReadAndLatin1IsRefused() {
        assertThat(scoresOf(file("wide.obo", OBO.getBytes(StandardCharsets.UTF_16))))
                .isEqualTo(clean());
        for (String text : List.of(OBO, PREFIXES + ":C rdfs:label 'café' .")) {
            assertThatThrownBy(() -> load(file("latin.owl", text.getBytes(StandardCharsets.ISO_8859_1))))
                    .hasMessageContaining("save it again as UTF-8");
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "a.owl    | Error: not found                                  | it begins 'Error: not found'",
                "a.obo    | Error: not found                                  | it begins 'Error: not found'",
                "a.ttl    | <!DOCTYPE html><html><body>404</body></html>      | an HTML page",
                "a.owl    | <html lang=en>                                    | an HTML page",
                "a.obo    | ''                                                | empty",
                "a.ttl    | @prefix a: <http://example.org/> .                | no triples",
                "a.json   | {\"error\": \"not found\"}                        | no triples",
                "a.json   | {\"graphs\": []}                                  | no triples",
                "a.xml    | <?xml version=\"1.0\"?><Error><Code/></Error>     | <Error>",
                "a.obo    | format-version: 1.2                               | no [Term]",
                "a.obo    | [Term]~id: T:1~is_a T2                            | line 3",
                "a.obo    | [Term]~id: T:1~~id: T:2                           | line 4: an id with no [Term]",
                "a.obo    | format-version: 1.2~id: T:1~[Term]~id: T:2        | line 2: an id with no [Term]",
                "a.obo    | [Term]~id: T:1~is_a: T:2,T:3                      | line 3: give each parent",
                "a.owx    | <Ontology xmlns=\"urn:x\">~<Declaration>~</Ontology> | line 3",
                "a.obo    | [Term]~id: T:1~~[Other]                           | line 4",
                "a.ttl    | <urn:a> <urn:b> <urn:c> .~<urn:a> b:c 1 .         | line 2",
                "a.ofn    | Ontology(~SubClassOf(<urn:a>))                    | line 2"
            })
    void whatIsNoOntologyIsRefusedNamingTheCause(String name, String text, String cause) {
        assertThatThrownBy(() -> load(file(name, text.replace('~', '\n'))))
                .isInstanceOf(BadDataException.class)
                .hasMessageContainingAll(name, cause);
        assertThat(store.calculateRead(store::isEmpty)).isTrue();
    }

    @Test
    void icd10CmGetsItsSectionsAndSeventhCharacters() {
        load(file("tabular.xml", """
                <?xml version="1.0"?>
                <ICD10CM.tabular><version>2099</version><chapter><name>19</name><desc>Injury</desc>
                  <section id="T07-T88"><desc>Wide</desc></section>
                  <section id="T07-T32"><desc>Narrow</desc></section>
                  <section id="T07"><desc>One</desc><diag><name>T07</name><desc>Several injuries</desc>
                    <sevenChrDef><extension char="A">first</extension></sevenChrDef></diag></section>
                  <section id="T36-T50"><desc>Poisoning</desc><diag><name>T36</name><desc>Antibiotics</desc>
                    <sevenChrDef><extension char="A">first</extension><extension char="S">late</extension></sevenChrDef>
                    <diag><name>T36.0X1</name><desc>By accident</desc></diag>
                    <diag><name>T36.9</name><desc>Other</desc>
                      <sevenChrDef><extension char="D">later</extension></sevenChrDef></diag></diag></section>
                </chapter></ICD10CM.tabular>"""));

        List<String> iris =
                ask(TermMeasure.RADA, similarity -> similarity.terms().iris());
        assertThat(iris)
                .map(iri -> iri.substring(iri.lastIndexOf('/') + 1))
                .containsExactly(
                        "19",
                        "T07",
                        "T07-T07",
                        "T07-T32",
                        "T07-T88",
                        "T07.XXXA",
                        "T36",
                        "T36-T50",
                        "T36.0X1",
                        "T36.0X1A",
                        "T36.0X1S",
                        "T36.9",
                        "T36.9XXD");
        assertThat(score(TermMeasure.RADA, "T07", "19")).isEqualTo(4);
        assertThat(score(TermMeasure.RADA, "t360x1a", "ICD10CM:T07-T88")).isEqualTo(4);
    }

    @Test
    void aSpoolOnDiskGivesBackTheSameQuads() {
        List<Quad> quads = triplesOf(file("tiny.obo", OBO)).stream()
                .map(triple -> Quad.create(Quad.defaultGraphIRI, triple))
                .toList();
        List<Quad> replayed = new ArrayList<>();

        try (Spool spool = new Spool(7)) {
            quads.forEach(spool::add);
            spool.forEach(replayed::add);
        }

        assertThat(replayed).isEqualTo(quads);
    }
}
