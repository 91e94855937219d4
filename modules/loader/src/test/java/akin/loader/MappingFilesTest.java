package akin.loader;

import static akin.api.mapping.Mapping.Verdict.EQUIVALENT;
import static akin.api.mapping.Mapping.Verdict.REJECTED;
import static akin.api.mapping.Mapping.Verdict.RELATED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import akin.api.mapping.Mapping;
import akin.core.BadDataException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.apache.jena.sparql.exec.QueryExec;
import org.apache.jena.system.Txn;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MappingFilesTest extends LoaderFixture {
    private static final String ALIGNMENT = """
            <?xml version='1.0' encoding='utf-8'?>
            <rdf:RDF xmlns='http://knowledgeweb.semanticweb.org/heterogeneity/alignment'
                     xmlns:rdf='http://www.w3.org/1999/02/22-rdf-syntax-ns#'>
            <Alignment><xml>yes</xml><onto1><Ontology rdf:about="http://a"><location>a.owl</location></Ontology></onto1>
            <map><Cell cid='1'><entity1 rdf:resource='http://a#X'/><entity2 rdf:resource='http://b#X'/>
              <measure rdf:datatype='xsd:float'>0.5</measure><relation> = </relation></Cell>
            <Cell><entity1>http://a#Y</entity1><entity2 resource='http://b#Y'/><relation>&lt;</relation></Cell></map>
            </Alignment></rdf:RDF>
            """;
    private static final String SSSOM = """
            #curie_map:
            #  a: http://a#
            #  no: "http://b#"
            #mapping_set_id: http://example.org/set
            #comment: one, two
            subject_id\tpredicate_id\tobject_id\tpredicate_modifier\tconfidence
            a:X\tskos:exactMatch\tno:X\t\t0.5
            a:Y\tskos:broadMatch\thttp://b#Y
            a:Z\tskos:exactMatch\tGO:0000001\tNot
            a:Z\tskos:exactMatch\tsssom:NoTermFound
            """;
    private static final Mapping SAME = new Mapping("http://a#X", "http://b#X", EQUIVALENT);
    private static final Mapping BROADER = new Mapping("http://a#Y", "http://b#Y", RELATED);
    private static final Mapping DENIED =
            new Mapping("http://a#Z", "http://purl.obolibrary.org/obo/GO_0000001", REJECTED);

    private List<Mapping> read(String text) {
        return MappingFiles.read(file("m.txt", text), warnings::add);
    }

    private boolean holds(String pattern) {
        String prefixes = """
                PREFIX align: <http://knowledgeweb.semanticweb.org/heterogeneity/alignment#>
                PREFIX sssom: <https://w3id.org/sssom/> PREFIX skos: <http://www.w3.org/2004/02/skos/core#>
                """;
        return Txn.calculateRead(
                store,
                () -> QueryExec.dataset(store)
                        .query(prefixes + "ASK {" + pattern + "}")
                        .ask());
    }

    @Test
    void readsAlignmentsThatAreNotRdfXml() {
        assertThat(read(ALIGNMENT)).containsExactly(SAME, BROADER);
        assertThat(read(ALIGNMENT.replace("alignment'", "alignment#'"))).containsExactly(SAME, BROADER);
        load(file("m.rdf", ALIGNMENT));
        assertThat(
                        holds(
                                "<http://a#Y> skos:broadMatch <http://b#Y> . [] align:map [ align:measure ?m ] FILTER(?m = 0.5)"))
                .isTrue();
        assertThat(warnings).isEmpty();
    }

    @Test
    void warnsOfACellThatMakesNoMapping() {
        assertThat(read(ALIGNMENT.replace("&lt;", "?"))).containsExactly(SAME);
        assertThat(warnings).singleElement().asString().contains("line 7", "\"?\"");
    }

    @Test
    void readsSssomAsSpreadsheetsSaveIt() {
        String saved = SSSOM.replace("#comment: one, two", "\"#comment: one, two\"")
                .replace("\n", "\t\r\n")
                .replace('\t', ';')
                .replace("0.5", "0,5");
        assertThat(read(SSSOM)).containsExactly(SAME, BROADER, DENIED);
        assertThat(MappingFiles.read(file("m.csv", saved.getBytes(StandardCharsets.UTF_16)), warnings::add))
                .containsExactly(SAME, BROADER, DENIED);
        assertThat(warnings).hasSize(2).allMatch(warning -> warning.endsWith("NoTermFound"));
    }

    @Test
    void aTitleHidesNoPrefix() {
        assertThat(read("Our mappings\n" + SSSOM)).containsExactly(SAME, BROADER, DENIED);
        assertThat(read("```tsv\n" + SSSOM + "```\n")).containsExactly(SAME, BROADER, DENIED);
    }

    @Test
    void readsSssomWithLittleOrNoHeader() {
        String table = "subject_id,predicate_id,object_id\nhttp://a#X,owl:equivalentClass,http://b#X\n";
        for (String header : List.of("", "#\n", "# Checked in May\n", "#comment:\n#curie_map:\n#version: 1.10\n")) {
            assertThat(read(header + table)).containsExactly(SAME);
        }
        assertThatThrownBy(() -> read("#" + "- ".repeat(50_000) + "x\n" + table))
                .hasMessageContaining("more than 200");
    }

    @Test
    void aDeniedMappingIsNoTriple() {
        load(file("m.sssom.tsv", SSSOM));
        assertThat(
                        holds(
                                "<http://a#X> skos:exactMatch <http://b#X> . <http://example.org/set> sssom:mappings [ sssom:confidence ?c ] FILTER(?c = 0.5)"))
                .isTrue();
        assertThat(holds("<http://a#Z> skos:exactMatch ?any")).isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a:Y          | c:Y       | line 8: the subject_id 'c:Y' is neither
            0.5          | 1.5       | line 7: the confidence
            Not          | Never     | line 9: the predicate_modifier
            predicate_id | relation  | line 6: an SSSOM table needs one column predicate_id
            one, two     | one: two  | line 5: the comments above the table must be YAML
            """)
    void refusesBadSssom(String good, String bad, String message) {
        assertThatThrownBy(() -> read(SSSOM.replace(good, bad)))
                .isInstanceOf(BadDataException.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0.5                           | high | line 6: the measure 'high'
            <entity1>http://a#Y</entity1> | ''   | line 7: a cell needs one <entity1>
            </rdf:RDF>                    | ''   | line 9
            """)
    void refusesBadAlignments(String good, String bad, String message) {
        assertThatThrownBy(() -> read(ALIGNMENT.replace(good, bad)))
                .isInstanceOf(BadDataException.class)
                .hasMessageContaining(message);
    }
}
