package akin.loader;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import akin.api.Icd10Codes;
import akin.api.Iris;
import akin.api.Resolution;
import akin.core.BadDataException;
import akin.taxonomy.TermMeasure;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** ClaML, OBO Graphs, MeSH and child/parent tables, and codes as people write them. */
class ClassificationsTest extends LoaderFixture {
    private static final String CLAML = resource("claml.xml");
    private static final String JSON = resource("tiny.json");

    private static String resource(String name) {
        return Uncheck.get(() -> IOUtils.resourceToString("/akin/loader/" + name, StandardCharsets.UTF_8));
    }

    private Resolution resolve(String text) {
        return ask(TermMeasure.RADA, similarity -> similarity.resolver().resolve(text));
    }

    private String remark(String text) {
        return ask(
                TermMeasure.RADA,
                similarity -> similarity.resolver().resolve(text).remark().orElseThrow());
    }

    private List<String> codes() {
        return ask(TermMeasure.RADA, similarity -> similarity.terms().iris()).stream()
                .map(Iris::localName)
                .toList();
    }

    @Test
    void clamlModifiersAreSpelledOutAtTheLeaves() {
        load(file("icd.xml", CLAML));

        assertThat(codes())
                .filteredOn(code -> code.matches("(E1|A1)[^-]*"))
                .containsExactly(
                        "A17", "A17.0", "A17.00", "A17.01", "E10", "E10.2", "E10.20", "E10.21", "E10.9", "E10.90",
                        "E11", "E11.2", "E11.9", "E12", "E13", "E13.9");
        assertThat(score(TermMeasure.RADA, "E10.21", "IV")).isEqualTo(5);
        assertThat(score(TermMeasure.RADA, "Second type: Plain", "Of the meninges"))
                .isEqualTo(8);
        assertThat(warnings).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "E119|E11.9",
                "e11.9|E11.9",
                "' E11.9 '|E11.9",
                "E11,9|E11.9",
                "E11 9|E11.9",
                "E11.-|E11",
                "icd10:e119|E11.9",
                "ICD-10: E11.9|E11.9",
                "I10X|I10",
                "I10.X|I10",
                "A17.0†|A17.0",
                "A170+|A17.0",
                "G01*|G01",
                "ix|IX",
                "e10–e14|E10-E14",
                "I10-I10|I10-I10",
                "J09X|J09.X",
                "j09|J09"
            })
    void aCodeIsReadAsHospitalsWriteIt(String written, String code) {
        load(file("icd.xml", CLAML));

        assertThat(resolve(written))
                .isInstanceOfSatisfying(
                        Resolution.Found.class,
                        found -> assertThat(found.iri()).isEqualTo(Icd10Codes.WHO_NAMESPACE + code));
    }

    @Test
    void aNameOfTwoTermsIsNotGuessedAtUnlessAPrefixChooses() {
        load(
                file("icd.xml", CLAML),
                file(
                        "cm.xml",
                        "<ICD10CM.tabular><chapter><name>4</name><desc>Second type</desc><section id='E11'><desc/><diag><name>E11</name><desc/></diag></section></chapter></ICD10CM.tabular>"));

        assertThat(remark("e11")).contains(Icd10Codes.WHO_NAMESPACE + "E11", Icd10Codes.CM_NAMESPACE + "E11");
        assertThat(remark("Second type")).contains(Icd10Codes.WHO_NAMESPACE + "E11", Icd10Codes.CM_NAMESPACE + "4");
        assertThat(score(TermMeasure.RADA, "ICD10CM:e11", "4")).isEqualTo(2);
        assertThat(resolve("ICD10CM:E119")).isInstanceOf(Resolution.Missing.class);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "E11.99|E11.9 (Second type: Plain)",
                "E11.9X|E11.9 (",
                "Secnod typ|E11 (Second type)",
                "meninges|A17.0 (Of",
                "X:12|X:0000012 (dozen)",
                "http://purl.obolibrary.org/obo/X_000012|X:0000012"
            })
    void aNearMissHasNoValueButAHint(String written, String nearest) {
        load(file("icd.xml", CLAML), file("x.obo", "[Term]\nid: X:0000012\nname: dozen\n\n[Term]\nid: X:13"));

        assertThat(remark(written)).contains("unknown term", "the nearest are " + nearest);
    }

    @Test
    void oboGraphsScoresAsOboDoes() {
        assertThat(scoresOf(file("tiny.json", JSON)))
                .isEqualTo(scoresOf(file("tiny.obo", OBO)))
                .doesNotContain(Double.NaN);
        assertThat(warnings).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "mesh_id\tmesh_name\tmesh_tree_number\nD1\tEye\tA01.456\nD1\tEye\tA09.371\nD2\tEyebrows, bushy\tA01.456.100\nD3\tSenses\tA09\nD4\tPain\tC23\n",
                "MeSH 2099\r\n\r\nName;Tree number\r\nEye;A01.456|A09.371\r\nEyebrows, bushy;A01.456.100\r\nSenses;A09\r\nPain;C23",
                "Eye;A01.456\nEyebrows, bushy;A01.456.100\nSenses;A09\nEye;A09.371\nPain;C23\n",
                """
        <?xml version="1.0"?><DescriptorRecordSet>
        <DescriptorRecord><DescriptorUI>D1</DescriptorUI><DescriptorName><String>Eye</String></DescriptorName>
          <TreeNumberList><TreeNumber>A01.456</TreeNumber><TreeNumber>A09.371</TreeNumber></TreeNumberList></DescriptorRecord>
        <DescriptorRecord><DescriptorUI>D2</DescriptorUI><DescriptorName><String>Eyebrows, bushy</String></DescriptorName>
          <TreeNumberList><TreeNumber>A01.456.100</TreeNumber></TreeNumberList></DescriptorRecord>
        <DescriptorRecord><DescriptorUI>D4</DescriptorUI><DescriptorName><String>Pain</String></DescriptorName>
          <TreeNumberList><TreeNumber>C23</TreeNumber></TreeNumberList></DescriptorRecord>
        </DescriptorRecordSet>"""
            })
    void eachMeshTreeNumberIsATerm(String text) {
        load(file("mesh", text));

        assertThat(codes()).containsExactly("A", "A01", "A01.456", "A01.456.100", "A09", "A09.371", "C", "C23");
        assertThat(score(TermMeasure.RADA, "Eyebrows, bushy", "A09")).isEqualTo(4);
        assertThat(score(TermMeasure.RADA, "Pain", "A09")).isEqualTo(4);
        assertThat(resolve("Eye")).isInstanceOf(Resolution.Ambiguous.class);
        assertThat(this.<List<Integer>>ask(
                        TermMeasure.RADA, similarity -> similarity.resolver().positions("eye")))
                .hasSize(2);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "child,parent,label\nR,,root\nA,R,a\nB b,R,b\nC,A,sea\nC,B b,\n",
                "\uFEFFsep=;\r\nMy tree\r\n\r\nName;Parent ID;ID\r\nroot;NULL;R\r\na;R;A\r\n;;\r\nb;R;B b\r\nsea;A | B b;C\r\n",
                "child\tparent\tlabel\nA\tR\nB b\tR\nchild\tparent\tlabel\nC\tA\tsea\nC\tB b\nR\tR\n"
            })
    void aTableOfChildAndParentIsATaxonomy(String text) {
        load(file("my tree.csv", text));

        assertThat(codes()).hasSize(4);
        assertThat(score(TermMeasure.JACCARD, "sea", "B b")).isEqualTo(0.5);
        assertThat(warnings).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "child,parent~A,R~B,a|line 3: the parent 'a' has no row",
                "id,parent~1,~2,1.0|line 3: the parent '1.0' has no row",
                "child;parent~A;R~B;R~C;A,B|line 4: put",
                "child,parent,label~A,R,one, two|line 2: the row has more cells",
                "child,parent~,R|line 2: the row has no child",
                "child,parent|no rows",
                "A,R~B,R|no header says what it holds",
                "name,tree_number~Eye,A1.4|line 2: 'A1.4' is no MeSH tree number",
                "<ClaML>~<Class code='A'/>~<Class code='A'/></ClaML>|line 3: the class A is on line 2",
                "<ClaML>~<Class code='A'><ModifiedBy code='M'/></Class></ClaML>|line 2: the modifier M",
                "<ClaML>~<Class/></ClaML>|line 2: a <Class> has no code",
                "<ClaML version='2'/>|no <Class>",
                "{\"graphs\": [{\"nodes\": [~{\"lbl\": \"a\"}]}]}|line 2: an object has no \"id\"",
                "{\"graphs\": [{~\"nodes\": {}}]}|line 2: OBO Graphs has a list here"
            })
    void aFlawIsRefusedByLineAndChangesNothing(String text, String cause) {
        assertThatThrownBy(() -> load(file("good.obo", OBO), file("flawed", text.replace('~', '\n'))))
                .isInstanceOf(BadDataException.class)
                .hasMessageContainingAll("flawed", cause);
        assertThat(store.calculateRead(store::isEmpty)).isTrue();
    }

    @Test
    void aFenceAndAFootnoteAreNoTerms() {
        load(file("tree.csv", "```csv\nchild,parent\nA,The top\nThe top\n(2 rows)\n```\n"));

        assertThat(codes()).containsExactly("A", "The%20top");
        assertThat(warnings).singleElement().asString().contains("line 5: taken for a footnote");
    }

    @Test
    void aFileThatIsCutAnywhereIsRefused() {
        for (String whole : List.of(CLAML, JSON)) {
            for (int length = 20; length < whole.strip().length(); length += 37) {
                Input cut = file("cut", whole.substring(0, length));
                assertThatThrownBy(() -> load(cut))
                        .isInstanceOf(BadDataException.class)
                        .hasMessageContaining("cut");
            }
        }
        assertThat(store.calculateRead(store::isEmpty)).isTrue();
    }

    @Test
    void textInAnotherCharsetIsRefusedByLine() {
        byte[] latin = ("child,parent\r\n" + "A,R\r\n".repeat(30_000) + "café,R").getBytes(StandardCharsets.ISO_8859_1);

        assertThatThrownBy(() -> load(file("a.csv", latin))).hasMessageContaining("a.csv, line 30002: not UTF-8");
    }
}
