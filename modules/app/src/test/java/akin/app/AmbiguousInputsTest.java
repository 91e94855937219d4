package akin.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files that could be read in more than one way give the right numbers, or a refusal. */
class AmbiguousInputsTest {
    private static final String PREFIXES =
            "PREFIX : <http://e/> PREFIX wsim: <urn:akin:wsim#> PREFIX rdf: <http://www.w3.org/1999/02/22-rdf-syntax-ns#> ";

    @TempDir
    private Path folder;

    private void file(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(folder.resolve(name), text);
    }

    /** A word that starts with @ is a file in the folder. */
    private Run run(String line) {
        return Run.of(Arrays.stream(line.split(" "))
                .map(word ->
                        word.startsWith("@") ? folder.resolve(word.substring(1)).toString() : word)
                .toArray(String[]::new));
    }

    private static void assertRefused(Run run, String... parts) {
        assertThat(run.status()).as(run.out()).isNotZero();
        assertThat(run.err()).contains(parts);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "term,excluded\nT:2,false\nT:3,\nT:4,true",
                "hpo_term,excluded\nT:2,0.0\nT:3,NA\nT:4,1.0",
                "term,qualifier\nT:2\nT:3\nT:4,NOT",
                "hpo_id,frequency\nT:2 T:3,1/2\nT:4,0/5",
                "T:2,HPO\nT:3,HPO",
                "T:2,T:3",
                "T:2 T:3",
                "T:2\tT:3"
            })
    void aListGivesTheTermsThatArePresent(String list) throws IOException {
        file("t.csv", "child,parent\nT:2,T:1\nT:3,T:1\nT:4,T:1\nT:5,T:2\n");
        file("a.csv", "entity,term\na,T:2\nb,T:3\nc,T:4\n");
        file("clean.txt", "T:2\nT:3\n");
        file("list.txt", list);
        for (String command : new String[] {"search --data @t.csv --data @a.csv --patient ", "reduce --data @t.csv "}) {
            assertThat(run(command + "@list.txt").out())
                    .contains("T:3")
                    .isEqualTo(run(command + "@clean.txt").out());
        }
    }

    @Test
    void longNumericCodesMatchThroughTheirTaxonomy() throws IOException {
        file("t.csv", "child,parent\n73211009,138875005\n44054006,73211009\n46635009,73211009\n38341003,138875005\n");
        file("r.csv", "record,dx\np1,44054006\np2,38341003\np3,46635009\n");
        String command = "records nearest p1 --labels lin --data @t.csv --data @r.csv";
        Run plain = run(command);
        assertThat(plain.rows().get(1)).contains("p3");
        file("r.csv", "record,dx (code)\np1,44054006\np2,38341003\np3,46635009\n");
        assertThat(run(command).out()).isEqualTo(plain.out());
    }

    @Test
    void aPointThatCouldGroupThousandsIsRefusedAmongDecimalCommas() throws IOException {
        String command = "records compare a b --data @r.csv";
        file("r.csv", "record;mass;size\na;64,5;1.061\nb;1.061;2.5\n");
        assertRefused(run(command), "line 3", "1061 or 1,061");
        file("r.csv", "record;mass;size\na;64,5;1.061\nb;64.5;1.061\n");
        assertThat(run(command).rows()).endsWith("a|b|1.0|1.0|1.0");
    }

    @Test
    void shortNumericCodesNeedAMark() throws IOException {
        file("t.csv", "child,parent\n250,all\n401,all\n250.1,250\n250.10,250.1\n250.11,250.1\n");
        String command = "records compare a b --labels lin --data @t.csv --data @r.csv";
        file("r.csv", "record,dx\na,250.10\nb,250.1\n");
        assertRefused(run(command), "line 3", "dx (code)");
        file("r.csv", "record,dx\na,250.11\nb,250.1\n");
        assertRefused(run(command), "dx (code)");
        file("r.csv", "record,dx (code)\na,250.10\nb,250.1\n");
        assertThat(run(command).rows().get(1)).matches("a\\|b\\|0\\.[2-9].*");
        file("r.csv", "record,dx (number)\na,250.10\nb,250.1\n");
        assertThat(run(command).rows()).endsWith("a|b|1.0|1.0|1.0");
    }

    @ParameterizedTest
    @ValueSource(strings = {"44054006,38341003", "44054006, 38341003", "250.1 401.9"})
    void aListOfNumericCodesNeedsAMark(String cell) throws IOException {
        String rows = "\na\t" + cell + "\nb\t" + cell.replaceAll("[, ]+", "|");
        file("r.tsv", "record\tdx" + rows);
        assertRefused(run("records compare a b --data @r.tsv"), "line 2", "dx (code)");
        file("r.tsv", "record\tDx (code)" + rows);
        assertThat(run("records compare a b --data @r.tsv").rows()).endsWith("a|b|1.0|1.0|1.0");
    }

    @Test
    void aFileReplacesOnlyItsOwnGraph() throws IOException {
        for (String place : List.of("a", "b", "c")) {
            file(place + "/genes.csv", "entity,term\ng1,T:" + place);
        }
        run("load @a/genes.csv @b/genes.csv --store @db");
        assertThat(run("load @b/genes.csv --store @db").out()).contains("genes.csv-2", "replaced");
        assertRefused(run("load @c/genes.csv --store @db"), "genes.csv or ", "--graph");

        String[] piped = {"load", "-", "--store", folder.resolve("db").toString()};
        assertThat(Run.withInput("entity,term\ng1,T:1", piped).status()).isZero();
        assertRefused(Run.withInput("entity,term\ng1,T:2", piped), "--graph");
    }

    @ParameterizedTest
    @ValueSource(strings = {"hpo_id,onset,excluded", "Term,Onset,Excluded"})
    void aHeadingMayAlsoBeATerm(String header) throws IOException {
        file("t.csv", "child,parent,label\nT:2,T:1,Onset\nT:3,T:1,\nT:4,T:1,\n");
        file("list.csv", header + "\nT:3,2y,no\nT:4,,yes\n");
        assertThat(run("reduce @list.csv --data @t.csv").rows())
                .hasSize(2)
                .last()
                .asString()
                .startsWith("T:3|");
    }

    @Test
    void spacesSeparateIdsButNoLabels() throws IOException {
        file("t.csv", "child,parent,label\nT:2,T:1,membrane\nT:3,T:1,transport\nT:4,T:1,cell death\n");
        Function<String, Run> compare = set -> Run.of(
                "compare", set, "T:2 T:4", "--data", folder.resolve("t.csv").toString());
        assertThat(compare.apply("membrane transport").err()).contains("unknown entity or term 'membrane transport'");
        assertThat(compare.apply("membrane, cell death").rows().get(1)).endsWith("|1.0");
    }

    @Test
    void aSearchTakesANameForAnEntityFirst() throws IOException {
        file("t.csv", "child,parent,label\nT:2,T:1,Gout\nT:3,T:1,\n");
        file("a.csv", "entity,term\nGout,T:3\nother,T:2\n");
        Run run = run("search Gout --data @t.csv --data @a.csv");
        assertThat(run.rows().get(1)).startsWith("Gout|1.0");
        assertThat(run.err()).contains("both an entity and a term");
    }

    @Test
    void aPatientsIdsAreFoundUnderTheOntologysOwnIris() throws IOException {
        file("t.ttl", "<http://e/EFO_2> <http://www.w3.org/2000/01/rdf-schema#subClassOf> <http://e/EFO_1> .");
        file("a.csv", "entity,term\np,EFO:2\n");
        assertThat(run("search --patient @a.csv --data @t.ttl --data @a.csv")
                        .rows()
                        .get(1))
                .startsWith("p|1.0");
    }

    @Test
    void aFirstRatingThatIsNoNumberIsRefused() throws IOException {
        file("t.csv", "child,parent\ncat,pet\ndog,pet\n");
        file("r.csv", "a,b,vet\ncat,dog,4*\ncat,pet,3\ndog,pet,2\ncat,cat,5\n");
        assertRefused(run("evaluate @r.csv --data @t.csv"), "line 2", "no number");
    }

    @Test
    void anExportKeepsIrisOfAnyScheme() throws IOException {
        file("r.ttl", PREFIXES + "<doi:10.1/r> a <my:Kind> ; <my:contact> <mailto:a@example.org> .");
        file("r.ruleml", run("records export r --data @r.ttl").out());
        assertThat(run("convert @r.ruleml --format nt").out())
                .contains("<doi:10.1/r> <my:contact>", "<my:Kind>", "<mailto:a@example.org>");
    }

    @Test
    void aCellBelowTheHeaderIsData() throws IOException {
        file("t.csv", "child,parent\nitem,\nbook,item\nrecord,item\nlp,record\n");
        assertThat(run("score lp book --measure rada --data @t.csv").out()).contains("3.0");
        file("r.csv", "patient_id,relation\np1,parent\np2,parent\n");
        assertThat(run("records compare p1 p2 --data @r.csv").rows()).endsWith("p1|p2|1.0|1.0|1.0");
    }

    @Test
    void aParentWithNoRowIsQuestioned() throws IOException {
        String command = "score 2 3 --strict --data @t.csv";
        file("t.csv", "id,name,parent\n1,pet,\n2,cat,pet\n3,dog,pet\n");
        assertRefused(run(command), "line 3", "the label of '1'");
        file("t.csv", "id,name,parent\n1,pet,0\n2,cat,1\n3,dog,1\n");
        assertRefused(run(command), "line 2", "the parent 0 has no row");
        file("t.csv", "id,name,parent\n1,pet,-1\n2,cat,1\n3,dog,1\n");
        assertThat(run(command).rows().get(1)).endsWith("|0.0");
    }

    @Test
    void rowNamesWithNoHeadingAreRefused() throws IOException {
        file("t.csv", "child,parent\n2,1\n3,1\n");
        file("pairs.tsv", "a\tb\n1\t2\t3\n");
        assertRefused(run("score --pairs @pairs.tsv --data @t.csv"), "line 2", "more cells than the header");
    }

    @Test
    void aPrefixThatTurtleLacksIsNotWritten() throws IOException {
        file(
                "m.sssom.tsv",
                "#curie_map:\n#  3DMET: http://e/\nsubject_id\tpredicate_id\tobject_id\n3DMET:a\tskos:exactMatch\t3DMET:b\n");
        Run again = Run.withInput(run("convert @m.sssom.tsv").out(), "convert", "-", "--format", "nt");
        assertThat(again.out()).contains("<http://e/a>");
    }

    @Test
    void aListWhoseExclusionsAreUnclearIsRefused() throws IOException {
        file("t.csv", "child,parent\nT:2,T:1\n");
        file("list.csv", "term,excluded\nT:1,\nT:2,x\n");
        assertRefused(run("reduce @list.csv --data @t.csv"), "line 3", "true or false");
    }

    @ParameterizedTest
    @CsvSource({"dx, e11.9, i10", "dx, O80, Z3A.39", "dx, C7B.1, QA0.0101", "test (code), 2345-7, 5A11"})
    void codesAreSplitAtCommas(String heading, String one, String other) throws IOException {
        file("r.tsv", "record\t%s\na\t%s, %s\nb\t%3$s|%2$s\n".formatted(heading, one, other));
        assertThat(run("records compare a b --data @r.tsv").rows()).endsWith("a|b|1.0|1.0|1.0");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "record,dx\np1,%s\n",
                "child,parent\n1,%s\n",
                "{\"phenotypicFeatures\":[{\"type\":{\"id\":\"T:%s\"}}]}",
                "{\"id\":\"k\",\"subject\":{\"id\":\"%s\"},\"phenotypicFeatures\":[{\"type\":{\"id\":\"T:4\"}}]}"
            })
    void namesakesNeverMerge(String text) throws IOException {
        file("x/r.csv", text.formatted("a"));
        file("y/r.txt", text.formatted("b"));
        assertRefused(run("info --data @x/r.csv --data @y/r.txt"), "r.csv", "r.txt", "would become one");
        assertThat(run("load @x/r.csv --store @db").status()).isZero();
        assertThat(run("load @x/r.csv --store @db").status()).isZero();
        assertRefused(run("load @y/r.txt --store @db"), "r.csv", "r.txt");
        file("y/r.csv", text.formatted("b"));
        assertRefused(run("load @y/r.csv --store @db"), "--graph");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "patient_id,age,hpo\np1,3,T:4\np2,4,T:5",
                "id,age,disease,term\np1,3,flu,12\np2,4,cold,24",
                "id,age,parent\np1,3,yes\np2,4,no"
            })
    void aTableOfRecordsKeepsItsColumns(String table) throws IOException {
        file("r.csv", table);
        assertThat(run("records explain p1 p2 --data @r.csv").out()).contains("age=3|4");
    }

    @Test
    void annotationsSayWhatTheyLeaveOut() throws IOException {
        file("r.csv", "patient,age,term\np1,3,T:4\np1,3,T:5\np2,4,T:5\n");
        assertThat(run("records compare p1 p2 --data @r.csv").err()).contains("leaves out age", "annotated entities");
    }

    @Test
    void whatStandsBesideAWeightCounts() throws IOException {
        file(
                "r.ttl",
                PREFIXES
                        + ":a :h [ wsim:weight 1 ; rdf:value 5 ; :unit :kg ] . :b :h [ wsim:weight 1 ; rdf:value 5 ; :unit :lb ] . :c :h [ rdf:value 5 ; :unit :kg ] .");
        assertThat(run("records compare a b --data @r.ttl").rows().get(1)).startsWith("a|b|0.");
        assertThat(run("records compare a c --data @r.ttl").rows()).endsWith("a|c|1.0|1.0|1.0");
    }

    @Test
    void anUntypedRecordHasALocalName() throws IOException {
        file("r.ttl", PREFIXES + ":u :p 1 .");
        assertRefused(run("records nearest u --data @r.ttl"), "no rdf:type");
        assertThat(run("records export u --data @r.ttl").out()).contains("http://e/u");
    }

    @Test
    void rdfXmlRefusesTripleTerms() throws IOException {
        file("r.ttl", PREFIXES + ":a :p :x {| wsim:weight 0.7 |} .");
        assertRefused(run("convert @r.ttl --format rdfxml"), "use --format ttl");
    }

    @Test
    void minKeepsOnlyTheRecordsThatReachIt() throws IOException {
        file("r.csv", "record,p,q\na,x,y\nb,x,z\nc,w,z\n");
        assertThat(run("records nearest a --min 0.5 --data @r.csv").out())
                .contains("r/b")
                .doesNotContain("r/c");
    }
}
