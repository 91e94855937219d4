package akin.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.jena.graph.Graph;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFParser;
import org.apache.jena.shacl.ShaclValidator;
import org.apache.jena.shacl.validation.ReportEntry;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RecordsCommandTest {
    private static final Path ONTOLOGIES = Path.of(System.getProperty("akin.root"), "ontologies");
    private static final Path MENTAL_HEALTH = ONTOLOGIES.resolve("mental-health.ttl");
    private static final Path SYNTHETIC = ONTOLOGIES.resolve("records/synthetic.ttl");
    private static final String PREFIXES = """
            PREFIX : <http://example.org/>
            PREFIX wsim: <urn:akin:wsim#>
            PREFIX rdf: <http://www.w3.org/1999/02/22-rdf-syntax-ns#>
            PREFIX xsd: <http://www.w3.org/2001/XMLSchema#>
            """;

    @TempDir
    private Path folder;

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private static Run records(String arguments, Path... data) {
        return Run.of(Stream.concat(
                        Stream.of(("records " + arguments).split(" ")),
                        Stream.of(data).flatMap(file -> Stream.of("--data", file.toString())))
                .toArray(String[]::new));
    }

    private static List<String> column(Run run, int column) {
        assertThat(run.status()).as(run.err()).isZero();
        return run.out().lines().skip(1).map(row -> row.split("\t", -1)[column]).toList();
    }

    private static double[] numbers(Run run, int column) {
        return column(run, column).stream().mapToDouble(Double::parseDouble).toArray();
    }

    @ParameterizedTest
    @CsvSource({"manhattan, 0.683478, 0.635652, 0.587826", "minmax, 0.376223, 0.349260, 0.324946"})
    void sparqlGivesTableFourInThePapersOrder(String edge, double g2, double g3, double g4) {
        Run run = Run.withInput(
                PREFIXES + "SELECT ?hit ?rank ?s ?w { (?hit ?rank ?s ?w) wsim:nearest ('query' 10 'edge=" + edge
                        + "') }",
                "query",
                "-",
                "--data",
                MENTAL_HEALTH.toString());
        assertThat(column(run, 0)).map(hit -> hit.replaceAll(".*/|>", "")).containsExactly("G1", "G2", "G3", "G4");
        assertThat(numbers(run, 1)).containsExactly(1, 2, 3, 4);
        assertThat(numbers(run, 2)).containsOnly(1);
        assertThat(numbers(run, 3)).containsExactly(new double[] {1, g2, g3, g4}, within(1e-6));
    }

    /** The curve falls all the way. Every seventh graph has moved the root's weights, and so falls furthest. */
    @ParameterizedTest
    @CsvSource({"manhattan, 0.76, 0.02", "minmax, 0.398788, 0.010101"})
    void theSyntheticGraphsGiveFigureFour(String edge, double eighth, double last) {
        Run run = records("nearest graph01 --top 99 --edge " + edge, SYNTHETIC);
        assertThat(column(run, 0))
                .map(hit -> Integer.valueOf(hit.substring(hit.length() - 2)))
                .isEqualTo(IntStream.rangeClosed(2, 29).boxed().toList());
        assertThat(numbers(run, 2)).containsOnly(1);
        double[] weights = numbers(run, 3);
        assertThat(weights[6]).isCloseTo(eighth, within(1e-6));
        assertThat(weights[27]).isCloseTo(last, within(1e-6));
        assertThat(weights[5] - weights[6])
                .isGreaterThan(weights[4] - weights[5])
                .isGreaterThan(weights[6] - weights[7]);
    }

    @Test
    void aRoundTripThroughRuleMlChangesNoScore() throws IOException {
        String[] leaves = {
            ":x",
            ":y",
            ":typed",
            ":twice",
            ":Class",
            "[ a :Class ]",
            "[]",
            "1",
            "2.50",
            "'1'",
            "' a  <&>\\r\\n\"'",
            "'word'",
            "'word'@en",
            "true",
            "'2020-01-01'^^xsd:date",
            "'odd'^^:type",
            "'1,234'"
        };
        Random random = new Random(1);
        StringBuilder triples = new StringBuilder(
                PREFIXES + ":typed a :A . :twice a :A , :B . :Class a <http://www.w3.org/2002/07/owl#Class> .\n");
        for (int vertex = 0; vertex < 40; vertex++) {
            triples.append(":v%d a %s".formatted(vertex, vertex % 3 == 0 ? ":T , :U" : ":T"));
            for (int edge = random.nextInt(5); edge > 0; edge--) {
                triples.append(" ; :p%d [ wsim:weight %d ; rdf:value %s ]"
                        .formatted(
                                random.nextInt(3),
                                random.nextInt(1, 9),
                                vertex > 0 && random.nextInt(3) == 0
                                        ? ":v" + random.nextInt(Math.min(vertex, 9))
                                        : leaves[random.nextInt(leaves.length)]));
            }
            triples.append(" .\n");
        }
        Path original = file(
                "original.ttl",
                triples
                        + ":v0 wsim:record :chart . :v39 :q [ wsim:weight 1 ; rdf:value :v8 ] , [ wsim:weight 2 ; rdf:value :v8 ] .");
        Run export = records("export --class T", original);
        assertThat(export.out()).contains("keyref=", "chart");
        Path exported = file("exported.ruleml", export.out());
        Path pairs = file(
                "pairs.tsv",
                IntStream.range(0, 1_600)
                        .mapToObj(i -> "v" + i / 40 + "\tv" + i % 40)
                        .collect(Collectors.joining("\n")));

        Run before = records("compare --numbers range --pairs " + pairs, original);
        assertThat(Arrays.stream(numbers(before, 4)).distinct()).hasSizeGreaterThan(20);
        assertThat(records("compare --numbers range --pairs " + pairs, exported))
                .isEqualTo(before);
        assertThat(records("export --class T", exported)).isEqualTo(export);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<cterm><_opc><ctor>auto</ctor></_opc><_r n='year' w=' 0.75'><ind>2002</ind></_r><_r n='make' w='0. 25 '><ind>ford</ind></_r></cterm>",
                "<!DOCTYPE rulebase SYSTEM 'absent.dtd'><rulebase><fact><_head><atom><_opr><rel>auto</rel></_opr><_slot name='make' weight='.25'><ind>ford</ind></_slot><_slot name='year'><ind>2002</ind></_slot></atom></_head></fact></rulebase>",
                "<Cterm><Slot weight='25'><Ind>make</Ind><Ind> ford </Ind></Slot><Ctor>auto</Ctor><slot weight='75'><Ind>year</Ind><Ind>2002</Ind></slot></Cterm>",
                "<Cterm><opc><Ctor>auto</Ctor></opc><slot><Ind>make</Ind><Cterm><Ctor>ford</Ctor></Cterm></slot><slot weight='0.75'><Ind>year</Ind><Ind>2002</Ind></slot></Cterm>",
                "<RuleML xmlns='http://ruleml.org/spec'><Assert><Expr><op><Fun>auto</Fun></op><slot weight='0.125'><Ind>make</Ind><Ind>ford</Ind></slot><slot weight='0.375'><Ind>year</Ind><Data>2002.0</Data></slot></Expr></Assert></RuleML>"
            })
    void everyDialectGivesTheSameRecordAsATable(String xml) throws IOException {
        Path table = file("offers.csv", "id,rdf:type,Make,Year\nweight,,1,3\noffer,auto,ford,2002\n");
        assertThat(records("compare request offer", file("request.xml", xml), table)
                        .rows())
                .endsWith("request|offer|1.0|1.0|1.0");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            a.xml ~ <Expr>/<slot weight='x'><Ind>p</Ind><Ind>v</Ind></slot></Expr> ~ line 2: the weight 'x' of the slot p is not a number
            a.xml ~ <Expr>/<slot weight='-1'><Ind>p</Ind><Ind>v</Ind></slot></Expr> ~ line 2: the weight '-1' of the slot p is negative
            a.xml ~ <Expr>/<slot><Ind>p</Ind><Expr keyref=':b'></Expr></slot></Expr> ~ line 2: no subgraph has the key ':b'
            a.xml ~ <Expr key=':a'><Fun>T</Fun><slot><Ind>p</Ind><Expr keyref=':a'></Expr></slot></Expr> ~ at p: a cycle leads back
            a.xml ~ <Expr>/<slot><Ind>p</Ind><Var>v</Var></slot></Expr> ~ line 2: a <Var> can't be a vertex
            a.xml ~ <Expr>/<Ind>v</Ind></Expr> ~ line 2: a <Ind> stands directly
            a.csv ~ record,p/a,1/a,2 ~ line 3: 'a' has a row already, on line 2
            a.csv ~ record,p/a,x,y ~ line 2: the row has more cells
            a.csv ~ record;p/a;1,234 ~ line 2: '1,234' could be 1234 or 1.234
            a.csv ~ record,p,q/weight,1,/a,x,y ~ line 2: the given weights sum to 1.0
            a.csv ~ record,p/weight,much/a,x ~ line 2: the weight 'much' is not a number
            """)
    void aBadFileIsRefusedWithItsLine(String name, String lines, String message) throws IOException {
        Run run = records("compare a a", file(name, lines.replaceAll("(?<!<)/", "\n")));
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains(message);
        assertThat(run.out()).isEmpty();
    }

    @Test
    void aTableAsASpreadsheetSavesItGivesTheSameRecords() throws IOException {
        Path clean =
                file("clean.csv", "record,diagnosis,dose,note\nweight,0.75,0.25,0\na,F41.0|F32.1,1.5,x\nb,F41.0,,y\n");
        Path saved = file(
                "saved.csv",
                "\uFEFFPatients;;\r\nDose;Patient ID;Diagnosis\r\n25 %;Weights;\r\n;;\r\n1,50;c;\"F32.1, F41.0\"\r\nNA;d;F41.0\r\n");
        assertThat(numbers(records("compare a c", clean, saved), 4)).containsExactly(1);
        assertThat(column(records("cluster Record --min 1", clean, saved), 1))
                .map(medoid -> medoid.replace("urn:akin:record:", ""))
                .containsExactly("clean/a", "clean/b", "clean/a", "clean/b");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '~',
            quoteCharacter = '`',
            value = {
                "1250.5 ~ 1 250,50",
                "1250.5 ~ 1,250.5",
                "1250.5 ~ 1.250,5",
                "2024-01-15 ~ 2024/01/15",
                "Z\u00FCrich ~ Zu\u0308rich"
            })
    void aValueIsTheSameHoweverItIsTyped(String clean, String typed) throws IOException {
        Path table = file("values.tsv", "record\tvalue\na\t%s\nb\t%s\nTotal\t0\n".formatted(clean, typed));
        Run run = records("nearest a", table);
        assertThat(numbers(run, 2)).containsExactly(1);
        assertThat(run.err()).contains("line 4: a row of totals");
    }

    @Test
    void neighbouringCodesComeOutAsNear() {
        Path[] data = {ONTOLOGIES.resolve("records/patients.csv"), ONTOLOGIES.resolve("icd10-excerpt.ttl")};
        assertThat(column(records("compare p1 p2", data), 2)).isEqualTo(column(records("compare p1 p4", data), 2));
        assertThat(numbers(records("compare p1 p2 --labels lin", data), 2)[0])
                .isGreaterThan(numbers(records("compare p1 p4 --labels lin", data), 2)[0] + 0.1);
        assertThat(records("compare p1 p2 --labels lin", data[0]).err()).contains("is in no loaded taxonomy");
    }

    @Test
    void anUnknownRecordHasEmptyCellsAndAReason() {
        Run run = records("compare G1 G9", MENTAL_HEALTH);
        assertThat(run.rows()).endsWith("G1|G9|||");
        assertThat(run.err()).contains("unknown record 'G9'");
        assertThat(records("cluster MentalHealthEMR --min 2", MENTAL_HEALTH).status())
                .isEqualTo(2);
    }

    private static List<String> violations(Graph data) {
        Graph shapes =
                RDFParser.source(ONTOLOGIES.resolve("records/shapes.ttl")).toGraph();
        return ShaclValidator.get().validate(shapes, data).getEntries().stream()
                .map(ReportEntry::message)
                .toList();
    }

    @Test
    void theShapesPassSoundRecords() {
        assertThat(violations(RDFParser.source(MENTAL_HEALTH).toGraph())).isEmpty();
        assertThat(violations(RDFParser.fromString(PREFIXES + ":g :p :x {| wsim:weight 0.7 |} ; :q :y .", Lang.TURTLE)
                        .toGraph()))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            :p [ wsim:weight -1 ; rdf:value :x ] ~ not negative
            :p :x {| wsim:weight "heavy" |} ~ not negative
            :p [ wsim:weight 1 ] ~ belongs to an edge
            :p :x {| wsim:weight 1 |} ; :q :y ~ leave nothing
            :p [ wsim:weight 0 ; rdf:value :x ] ~ all 0
            :p [ wsim:weight 1 ; rdf:value [ :q :g ] ] ~ cycle
            :p :g {| wsim:weight 1 |} ~ cycle
            """)
    void theShapesFindBrokenRecords(String broken, String message) {
        assertThat(violations(RDFParser.fromString(PREFIXES + ":g " + broken + " .", Lang.TURTLE)
                        .toGraph()))
                .anyMatch(violation -> violation.contains(message));
    }
}
