package akin.loader;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import akin.api.Corpus;
import akin.api.EntityIndex;
import akin.api.EntityIris;
import akin.api.Iris;
import akin.api.Relations;
import akin.api.TermIndex;
import akin.core.BadDataException;
import akin.jena.GraphSource;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.jena.system.Txn;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class AnnotationsTest extends LoaderFixture {
    private static final String TERMS = """
            format-version: 1.2
            idspace: Y http://example.org/y/

            [Term]
            id: X:1

            [Term]
            id: X:2
            name: second, or so
            is_a: X:1

            [Term]
            id: Y:3
            is_a: X:1
            """;
    private static final String HPOA =
            "#version: 2025-01-16\ndatabase_id|disease_name|qualifier|hpo_id|evidence|frequency|aspect\n";

    private static String gaf(String id, String qualifier, String term, String evidence) {
        return "DB|%s|sym|%s|%s|PMID:1|%s||P|5\" end||protein|taxon:1|20200101|DB"
                        .formatted(id, qualifier, term, evidence)
                        .replace('|', '\t')
                        .replace('/', '|')
                + "\n";
    }

    /** Each entity as its id, its label and its terms. The annotations are loaded before the ontology. */
    private String entities(String text, String... excluded) {
        load(file("annotations", text));
        load(file("terms.obo", TERMS));
        return Txn.calculateRead(store, () -> {
            GraphSource source = GraphSource.of(store, store.getUnionGraph());
            TermIndex terms = source.terms(Relations.DEFAULT);
            EntityIndex index = source.entities(Relations.DEFAULT, new Corpus(Corpus.ANNOTATION, Set.of(excluded)));
            return index.all().stream()
                    .map(entity -> EntityIris.id(entity.iri())
                            + index.label(entity.iri())
                                    .map(label -> "=" + label)
                                    .orElse("")
                            + entity.terms().stream()
                                    .mapToObj(term ->
                                            Iris.localName(terms.iri(term).orElseThrow()))
                                    .sorted()
                                    .toList())
                    .collect(Collectors.joining(" "));
        });
    }

    static Stream<Arguments> files() {
        return Stream.of(
                Arguments.of(
                        "!gaf-version: 2.2\n" + gaf("a", "enables", "X:2", "IDA")
                                + gaf("a", "NOT/enables", "X:1", "IDA") + gaf("b", "enables/NOT", "X:1", "IDA")
                                + gaf("c", "", "X:1", "ND"),
                        "DB:a=sym[X_2] DB:b=sym[] DB:c=sym[]"),
                Arguments.of(gaf("a", "", "Y:3", "IEA").replace("\n", "\t\t\r\n"), "DB:a=sym[3]"),
                Arguments.of(
                        (HPOA + "D:1|one||X:2|PCS|10/20|P\nD:1|one||X:1|PCS||I\nD:2|two|NOT|X:1|TAS||P\n"
                                        + "D:2|two||X:1|TAS|0/7|P\nD:2|two||X:1|TAS|0%|P\nD:2|two||X:1|TAS|HP:0040285|P\n"
                                        + "D:2|two||X:2|TAS|0.5%|P\n")
                                .replace('|', '\t'),
                        "D:1=one[X_2] D:2=two[X_2]"),
                Arguments.of("#DatabaseID\tDiseaseName\tHPO_ID\tAspect\nD:1\tone\tX:2\tP\n", "D:1=one[X_2]"),
                Arguments.of(HPOA.replace('|', ';') + "D:1;one;;X:2;PCS;;P\nD:1;one;;X:1;PCS;;C\n", "D:1=one[X_2]"),
                Arguments.of(
                        "\uFEFFMy cases;\r\n\r\nTerm;Entity\r\nX:1;p 1\r\nsecond, or so;p 1\r\n;http://example.org/p+2\r\n",
                        "http://example.org/p+2[] p 1[X_1, X_2]"),
                Arguments.of("gene,go_id,excluded\ng+,\"X:1, X:2\",\nh,X:1,TRUE\n", "g+[X_1, X_2] h[]"),
                Arguments.of(
                        "gene,go_id,excluded\ng,X:1,0.0\ng,X:2,1.0\nh,X:1,t\nh,X:2,f\ni,X:1,X:2\n",
                        "g[X_1] h[X_2] i[X_1]"),
                Arguments.of("#gene,ids\ng1,X:1;X:2\ng2,X:2;X:1\n", "g1[X_1, X_2] g2[X_1, X_2]"),
                Arguments.of(
                        "gene,term,qualifier\ng,X:1,NOT;enables\ng,X:2,notable\nparent,X:1,NOT_enables\n",
                        "g[X_2] parent[]"),
                Arguments.of("g1\tX:1\tIEA\ng2\tX:1, X:2\n", "g1[X_1] g2[X_1, X_2]"),
                Arguments.of("entity,term,label\ng,X:1,ABC\ng,X:2,\n", "g=ABC[X_1, X_2]"),
                Arguments.of("patient,term,label\np,X:1,first\np,X:2,second\n", "p[X_1, X_2]"),
                Arguments.of("g1,X:1,X:2\n", "g1[X_1, X_2]"),
                Arguments.of("""
                        {"id": "p1", "subject": {"id": "proband"}, "phenotypicFeatures": [
                          {"type": {"id": "X:2"}, "excluded": false}, {"type": {"id": "X:1"}, "excluded": true}],
                         "biosamples": [{"phenotypicFeatures": [{"type": {"id": "Y:3"}}]}]}""", "p1=proband[X_2]"),
                Arguments.of("""
                        {"id": "family", "proband": {"subject": {"id": "s"}, "phenotypic_features": [
                          {"type": {"id": "X:1"}, "negated": true}]}, "relatives": [{"id": "r"}]}""", "r[] s=s[]"),
                Arguments.of("""
                        [{"id": "a", "phenotypicFeatures": [{"type": {"id": "X:1"}}]}, {"id": "b"}]""", "a[X_1] b[]"),
                Arguments.of("""
                        members:
                        - id: 7
                          phenotypicFeatures:
                          - type: {id: "X:2"}
                        """, "7[X_2]"));
    }

    @ParameterizedTest
    @MethodSource("files")
    void aFileGivesTheseEntities(String text, String entities) {
        assertThat(entities(text)).isEqualTo(entities);
    }

    @Test
    void anAnnotationStaysWhileAnyOfItsEvidenceDoes() {
        load(file("curated.csv", "entity,term\nDB:c,X:1\n"));

        assertThat(entities(
                        gaf("a", "", "X:1", "IEA")
                                + gaf("a", "", "X:1", "IDA")
                                + gaf("b", "", "X:1", "IEA")
                                + gaf("b", "", "X:1", "ISS")
                                + gaf("c", "", "X:1", "IEA"),
                        "IEA",
                        "ISS"))
                .isEqualTo("DB:a=sym[X_1] DB:b=sym[] DB:c=sym[X_1]");
    }

    static List<Arguments> brokenFiles() {
        String row = gaf("a", "", "X:1", "IDA");
        return List.of(
                Arguments.of(row + row.substring(0, 20), "line 2: a GAF row has 15 to 17 columns"),
                Arguments.of(row + gaf("a", "", "X:1", "PMID:1"), "line 2: column 7 must hold an evidence code"),
                Arguments.of("!gaf-version: 2.1\n", "has no rows"),
                Arguments.of((HPOA + "D:1|one||X:2").replace('|', '\t'), "line 3: the aspect must be one letter"),
                Arguments.of("entity,term\ng,X:1\n,X:2\n", "line 3: the entity is missing"),
                Arguments.of("entity,term\ng,X:1\nNA,X:2\n", "line 3: the entity is missing"),
                Arguments.of("entity,term,excluded\ng,X:1,WAHR\n", "line 2: write true or false"),
                Arguments.of("entity,term\ng,second, or so\n", "line 2: the row has more cells than columns"),
                Arguments.of("{\"phenotypicFeatures\": [\n{\"type\"", "line 2: not valid JSON"),
                Arguments.of("{\"phenotypicFeatures\": [{\"type\": \"X:1\"}]}", "has no type with an id"),
                Arguments.of(
                        "[{\"id\": 1, \"phenotypicFeatures\": []}, {\"id\": 1}]", "two phenopackets have the id '1'"),
                Arguments.of("phenotypicFeatures: " + "[".repeat(20_000), "nests too deeply"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("brokenFiles")
    void aBrokenFileIsRefused(String text, String cause) {
        assertThatExceptionOfType(BadDataException.class)
                .isThrownBy(() -> load(file("broken", text)))
                .withMessageContaining(cause);
    }
}
