package akin.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFLanguages;
import org.apache.jena.riot.RDFParser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommandLineTest {
    private static final String TREE = "src/test/resources/tree.ttl";

    @TempDir
    private Path folder;

    /** Runs a command line on the small tree. */
    private static Run akin(String line, String input) {
        return Run.withInput(input, (line + " --data " + TREE).split(" "));
    }

    private static Run akin(String line) {
        return akin(line, "");
    }

    @Test
    void scoreKeepsTheUsersSpellingAndGivesEachMeasureAColumn() {
        assertThat(akin("score :C D --measure rada,jaccard --strict"))
                .isEqualTo(new Run(0, "a\tb\trada\tjaccard\n:C\tD\t2.0\t0.5\n", ""));
    }

    @Test
    void noValueIsAnEmptyCellWithItsReason() {
        Run run = akin("score --pairs - --measure rada", "C,E\nC,nothing\nC,Z\nC,twin\n:O,D\nC\n");

        assertThat(run.rows())
                .containsExactly("a|b|rada", "C|E|4.0", "C|nothing|", "C|Z|", "C|twin|", ":O|D|2.0", "C||");
        assertThat(run.err())
                .contains(
                        "line 2: unknown term 'nothing'",
                        "unrelated",
                        "line 4: 'twin' matches 2",
                        "stands for",
                        "line 6: a term is missing");
        assertThat(run.status()).isZero();
        assertThat(akin("score C nothing --strict").status()).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "C\tD\nA\tB",
                "a,b\nC,D\nA,B\n",
                "\uFEFFa;b\r\n\r\nC;D\r\n;\r\nA;B\r\n",
                "# a comment, with a comma\n\"a\",\"b\"\n\"C\",\" D \"\nA\u00A0,B,,\n",
                "note\tb\ta\none, two\tD\tC\n\tB\tA\n",
                "#,a,b\n1,\"C\", \"D\"\n2,A,B\n",
                "My pairs\n\nfirst,second\nC,D\nA,B\n",
                "My pairs, 2024;\nmade by hand\na;b\nC;D\nA;B\n"
            })
    void aTableIsReadAsPeopleSaveIt(String table) {
        assertThat(akin("score --pairs - --measure rada", table).rows())
                .containsExactly("a|b|rada", "C|D|2.0", "A|B|2.0");
    }

    @Test
    void noRowIsLostInSilence() {
        assertThat(akin("score --pairs -", "C,C\n#N/A,E\n").rows()).containsExactly("a|b|lin", "C|C|1.0", "#N/A|E|");
        assertThat(akin("score --pairs -", "a\tb\tnote\nC\tD\t\"x\nC\tE\ty\"").err())
                .contains("line 3: a quoted cell");
    }

    @Test
    void aStrictLoadThatWarnsStoresNothing() {
        String store = folder.resolve("db").toString();
        String triples = Http.PREFIXES + ":o owl:imports :more .";

        assertThat(Run.withInput(triples, "--strict", "load", "-", "--store", store, "--strict")
                        .status())
                .isEqualTo(1);
        assertThat(Run.of("info", "--store", store).out()).doesNotContain("graph");
    }

    @ParameterizedTest
    @CsvSource(
            delimiterString = "=>",
            value = {
                "ttl  => SELECT * { ?s ?p ?o }",
                "ttl  => CONSTRUCT { GRAPH ?g { ?s ?p [ ?p ?o ] } } { GRAPH ?g { ?s ?p ?o } }",
                "json => CONSTRUCT { [] ?p ?o } { ?s ?p ?o }"
            })
    void aQueryThatMakesBlankNodesGivesTheSameBytes(String format, String query) {
        Run run = akin("query - --format " + format, query);

        assertThat(run.out()).contains("twin");
        assertThat(akin("query - --format " + format, query)).isEqualTo(run);
    }

    @Test
    void aGuessedHeaderIsReportedAndCanBeOverridden() {
        assertThat(akin("score --pairs -", "x,y\nC,D").err()).contains("line 1: taken for a title or header");
        assertThat(akin("score --pairs - --no-header", "x,y\nC,D").rows()).hasSize(3);
        assertThat(akin("score --pairs - --header --strict", "C,E\nC,C"))
                .isEqualTo(new Run(0, "a\tb\tlin\nC\tC\t1.0\n", ""));
    }

    @Test
    void nearestPrintsLabelsAsText() {
        assertThat(akin("nearest :U --top 3 --measure rada").rows())
                .containsExactly(
                        "term|score|label",
                        "http://example.org/C|1.0|",
                        "http://example.org/A|2.0|",
                        "http://example.org/V|2.0|'=1+1 v");
    }

    @ParameterizedTest
    @CsvSource(
            delimiterString = "=>",
            value = {
                "--format tsv        => term|E|C|nothing|D E|0.0|4.0||4.0 C|4.0|0.0||2.0 nothing|||| D|4.0|2.0||0.0",
                "--format long       => a|b|score E|C|4.0 E|nothing| E|D|4.0 C|nothing| C|D|2.0 nothing|D|",
                "--min 3             => a|b|score E|C|4.0 E|D|4.0",
                "--top 1             => a|b|score E|C|4.0 C|D|2.0 D|C|2.0",
                "--under A --min 0   => a|b|score C|D|2.0"
            })
    void aMatrixKeepsTheOrderOfItsList(String options, String rows) {
        assertThat(akin("matrix --terms - --measure rada " + options, "E\nC\nnothing\nD")
                        .rows())
                .containsExactly(rows.split(" "));
    }

    @Test
    void aMatrixOfTwoListsHasEveryPair() throws IOException {
        Path columns = Files.writeString(folder.resolve("columns.txt"), "term\nup, and away\nC\n");

        Run run = akin("matrix --terms - --measure rada --format long --strict --against " + columns, "C\n");

        assertThat(run).isEqualTo(new Run(0, "a\tb\tscore\nC\tup, and away\t1.0\nC\tC\t0.0\n", ""));
    }

    @Test
    void aMatrixAsTurtleCanBeQueried() throws IOException {
        Path scores = Files.writeString(
                folder.resolve("scores.ttl"),
                akin("matrix --measure rada --format ttl --under A").out());

        Run run = Run.withInput(
                Http.PREFIXES + "SELECT ?s { [] taxo:a :C ; taxo:b :D ; taxo:measure 'rada' ; taxo:score ?s }",
                "query",
                "-",
                "--data",
                scores.toString());

        assertThat(run.rows()).containsExactly("?s", "2.0e0");
    }

    @Test
    void aMatrixHasTheSameBytesOnAnyNumberOfThreads() throws IOException {
        Path tree = Files.writeString(
                folder.resolve("wide.ttl"),
                IntStream.range(1, 1_200)
                        .mapToObj(term -> ":t%d rdfs:subClassOf :t%d , :t%d .".formatted(term, term / 3, term / 5))
                        .collect(Collectors.joining("\n", Http.PREFIXES, "")));

        List<String> outputs = Stream.of("1", "5")
                .map(threads -> Run.of("matrix", "--measure", "wang", "--threads", threads, "--data", tree.toString())
                        .out())
                .toList();

        assertThat(outputs.get(0).lines()).hasSize(1_201);
        assertThat(outputs.get(0).equals(outputs.get(1))).isTrue();
    }

    @Test
    void explainShowsThePathOrTheReason() {
        assertThat(akin("explain :U D").out().replace("http://example.org/", ""))
                .contains("ancestor\tA", "links\t3", "path\tU < C < A > D", "relations\tis_a,part_of");
        assertThat(akin("explain C Z").out()).contains("reason", "unrelated").doesNotContain("score");
    }

    @ParameterizedTest
    @CsvSource(
            delimiterString = "=>",
            value = {
                "tsv  => SELECT * { ?s taxo:rada (:C :D) }                     => 2.0e0",
                "csv  => SELECT * { :V rdfs:label ?l FILTER(?l != 'twin') }    => \"'=1+1\"",
                "json => ASK { 2 taxo:rada (:C :D) }                           => true",
                "ttl  => CONSTRUCT { :C :is ?s } { ?s taxo:rada (:C :D) }      => 2.0e0",
                "ttl  => SELECT * { ?s taxo:rada (:C :D) }                     => ResultSet",
                "tsv  => SELECT * FROM <urn:akin:graph:tree.ttl> { ?s taxo:rada (:C :D) } => 2.0e0"
            },
            quoteCharacter = '"')
    void queryWritesEachFormat(String format, String query, String part) {
        Run run = akin("query - --format " + format, Http.PREFIXES + query);

        assertThat(run.out()).contains(part);
        assertThat(run.status()).isZero();
    }

    @Test
    void fromPicksAGraphOfAStore() throws IOException {
        String store = folder.resolve("db").toString();
        Path extra = Files.writeString(folder.resolve("extra.ttl"), Http.PREFIXES + ":C rdfs:subClassOf :E .");
        assertThat(Run.of("load", TREE, "--store", store).rows())
                .containsExactly("graph|triples|status", "urn:akin:graph:tree.ttl|14|added");
        assertThat(Run.of("load", extra.toString(), "--store", store).status()).isEqualTo(1);
        Run.of("load", extra.toString(), "--store", store, "--merge");

        String query = Http.PREFIXES + "SELECT * %s { BIND(taxo:rada(:C, :E) AS ?s) }";

        assertThat(Run.withInput(query.formatted(""), "query", "-", "--store", store)
                        .rows())
                .contains("1.0e0");
        assertThat(Run.withInput(query.formatted("FROM <urn:akin:graph:tree.ttl>"), "query", "-", "--store", store)
                        .rows())
                .contains("4.0e0");
    }

    @ParameterizedTest
    @CsvSource({"ttl, Turtle", "nt, N-Triples", "rdfxml, RDF/XML"})
    void convertWritesTheSameTriplesEveryTime(String format, String syntax) {
        String triples = Http.PREFIXES + ":E rdfs:subClassOf [ owl:onProperty :part_of ; owl:someValuesFrom :A ] .";

        Run run = Run.withInput(triples, "convert", "-", "--format", format);

        assertThat(RDFParser.fromString(run.out(), RDFLanguages.nameToLang(syntax))
                        .toGraph()
                        .isIsomorphicWith(
                                RDFParser.fromString(triples, Lang.TURTLE).toGraph()))
                .isTrue();
        assertThat(Run.withInput(triples, "convert", "-", "--format", format)).isEqualTo(run);
    }

    @Test
    void infoNamesCyclesAndSkippedImports() {
        Run run = Run.withInput(
                Http.PREFIXES
                        + ":o a owl:Ontology ; owl:versionInfo '7' ; owl:imports :more . :a rdfs:subClassOf :b . :b rdfs:subClassOf :a . :c a owl:Class .",
                "info",
                "--data",
                "-");

        assertThat(run.out()
                        .replace("http://example.org/", "")
                        .replace('\t', '|')
                        .lines())
                .contains(
                        "graph|o|version|7",
                        "graph|o|skipped import|more",
                        "cycle|a|members|a b",
                        "taxonomy|a|terms|3");
    }

    @ParameterizedTest
    @CsvSource(
            delimiterString = "=>",
            value = {
                "score C                       => ''                  => 2 => give two terms",
                "score C twin                  => ''                  => 2 => http://example.org/U http://example.org/V",
                "score C D --measure linn      => ''                  => 2 => use one of rada",
                "score C D --ic none           => ''                  => 2 => use one of seco",
                "score C D --icc seco          => ''                  => 2 => --ic",
                "score C D --store db          => ''                  => 2 => not both",
                "nearest C --top 0             => ''                  => 2 => whole number",
                "nearest C --under nothing     => ''                  => 2 => under must name one term",
                "matrix --terms - --against -  => C                   => 2 => only once",
                "query -                       => SELECT              => 2 => not a SPARQL query",
                "query -                       => SELECT * { ?s <urn:akin:taxo#lin> (?a 1) } => 2 => can't be a term",
                "query -                       => ASK { SERVICE <http://127.0.0.1:1/> {} }   => 2 => --allow-service",
                "score C D --ic urn:none       => ''                  => 1 => is missing",
                "score --pairs none.tsv        => ''                  => 1 => none.tsv: no such file",
                "score --pairs -               => C D                 => 1 => needs 2 cells",
                "score --pairs -               => C,\"D               => 1 => never closed",
                "score --pairs -               => ''                  => 1 => empty"
            })
    void anErrorIsAMessageAndAStatus(String line, String input, int status, String advice) {
        Run run = akin(line, input);

        assertThat(run.status()).isEqualTo(status);
        assertThat(run.err()).contains(advice).doesNotContain("Exception", "\tat ");
        assertThat(run.out()).isEmpty();
    }

    @Test
    void aStoreIsNeverMadeByAccident() throws IOException {
        Path missing = folder.resolve("missing");
        Files.writeString(folder.resolve("mine.txt"), "Error: not found");

        assertThat(Run.of("info", "--store", missing.toString()).err()).contains("no store is there");
        assertThat(Run.of("load", folder.resolve("mine.txt").toString(), "--store", missing.toString())
                        .status())
                .isEqualTo(1);
        assertThat(Run.of("load", TREE, "--store", folder.toString()).err())
                .contains("neither a TDB2 store nor an empty folder");
        assertThat(folder.toFile().list()).containsExactly("mine.txt");
    }

    @Test
    void aBareCodeNeverFindsTheBundledExcerpt() {
        Run run = Run.withInput(
                "A00.0,A09.0\nexcerpt:A00.0,excerpt:A09.0\nI,IX",
                "score",
                "--pairs",
                "-",
                "--no-header",
                "--measure",
                "wuPalmer");

        assertThat(run.rows())
                .containsExactly("a|b|wuPalmer", "A00.0|A09.0|", "excerpt:A00.0|excerpt:A09.0|0.5", "I|IX|");
        assertThat(run.err()).contains("no ICD-10 is loaded", "akin load");
    }

    @ParameterizedTest
    @ValueSource(strings = {"load", "convert", "serve", "query", "score", "nearest", "matrix", "explain", "info"})
    void everyCommandHasHelpAndCompletion(String command) {
        assertThat(Run.of(command, "--help").out()).contains("Usage: akin " + command, "--strict");
        assertThat(Run.of("completion").out()).contains("_picocli_akin_" + command, "wuPalmer");
    }
}
