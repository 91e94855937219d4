package akin.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import akin.app.server.Server;
import akin.loader.Input;
import akin.loader.Store;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Akin against figures that others have published, on the files that they used. */
class PublishedScoresTest {
    static Path reference(String path) {
        Path file = Path.of(System.getProperty("akin.referenceData", ""), path);
        assumeTrue(
                Files.exists(file),
                () -> path + " is absent; -Dakin.referenceData=DIR says where the reference data is");
        return file;
    }

    @ParameterizedTest
    @CsvSource({
        "wuPalmer, A00.0, A09.0, 0.5",
        "resnik, A00, A09, 0.430677",
        "resnik, A00.0, A00.9, 0.682606",
        "alMubaidNguyen, A00, A09, 3",
        "alMubaidNguyen, A00.1, A00.9, 2.584963",
        "alMubaidNguyen, A00.0, A00.0, 1",
        "lin, A00.0, A09.0, 0.5",
        "leacockChodorow, A00.0, A09.0, 0.693147"
    })
    void althobaitisExamplesHold(String measure, String a, String b, double score) {
        String excerpt = Shell.ROOT.resolve("ontologies/icd10-excerpt.ttl").toString();

        Run run = Run.of(
                "score", "excerpt:" + a, "excerpt:" + b, "--measure", measure, "--ic", "depth", "--data", excerpt);

        assertThat(Double.parseDouble(run.rows().get(1).split("\\|")[2])).isCloseTo(score, within(1e-6));
    }

    @Test
    void icd10CmHasExactlyTheCodesOfItsOrderFile() {
        Set<String> official = Input.of(reference("data/icd10cm/icd10cm-order-Jan-2021.txt.gz"))
                .read(warning -> {}, bytes -> new String(bytes.readAllBytes(), StandardCharsets.ISO_8859_1))
                .lines()
                .map(line -> line.substring(6, 13).strip())
                .collect(Collectors.toSet());

        Run run = Run.withInput(
                "SELECT ?code { [] <http://www.w3.org/2004/02/skos/core#notation> ?code FILTER(REGEX(?code, '^[A-Z][^-]*$')) }",
                "query",
                "-",
                "--format",
                "csv",
                "--data",
                reference("data/icd10cm/icd10cm_tabular_2021.xml.gz").toString());

        Set<String> loaded =
                run.out().lines().skip(1).map(code -> code.replace(".", "")).collect(Collectors.toSet());
        assertThat(official)
                .hasSize(95_358)
                .filteredOn(code -> !loaded.contains(code))
                .isEmpty();
        assertThat(loaded).filteredOn(code -> !official.contains(code)).isEmpty();
    }

    /** Loaded by the command line into TDB2, and asked over HTTP. */
    @Nested
    @TestInstance(TestInstance.Lifecycle.PER_CLASS)
    class GeneOntology {
        private Server server;

        @BeforeAll
        void loadAndServe(@TempDir Path store) {
            Path go = reference("data/go/go-basic-2019-10-07.obo.gz");
            assertThat(Run.of("load", go.toString(), "--store", store.toString(), "--strict")
                            .status())
                    .isZero();
            server = Server.start(Store.open(store), new Server.Settings("127.0.0.1", 0, false, Duration.ofMinutes(1)));
        }

        @AfterAll
        void stop() {
            if (server != null) {
                server.close();
            }
        }

        @ParameterizedTest(name = "{0}: {1}")
        @CsvSource(
                delimiter = '|',
                quoteCharacter = '"',
                value = {
                    "sml-ic | maxdepth_a                 | depth (?a 'relations=is_a')",
                    "sml-ic | ic_a_seco                  | ic (?a 'relations=is_a')",
                    "sml-ic | ic_b_sanchez               | ic (?b 'relations=is_a' 'ic=sanchez')",
                    "sml-ic | ic_b_zhou                  | ic (?b 'relations=is_a' 'ic=zhou')",
                    "sml-ic | resnik_seco                | resnik (?a ?b 'relations=is_a')",
                    "sml-ic | lin_seco                   | lin (?a ?b 'relations=is_a')",
                    "sml-ic | jc_dist_seco               | jiangConrath (?a ?b 'relations=is_a')",
                    "sml-ic | jaccard_ic_seco            | faith (?a ?b 'relations=is_a')",
                    "sml-ic | resnik_sanchez             | resnik (?a ?b 'relations=is_a' 'ic=sanchez')",
                    "sml-ic | lin_sanchez                | lin (?a ?b 'relations=is_a' 'ic=sanchez')",
                    "sml-ic | jc_dist_sanchez            | jiangConrath (?a ?b 'relations=is_a' 'ic=sanchez')",
                    "sml-ic | jaccard_ic_sanchez         | faith (?a ?b 'relations=is_a' 'ic=sanchez')",
                    "sml-ic | resnik_zhou                | resnik (?a ?b 'relations=is_a' 'ic=zhou')",
                    "sml-ic | lin_zhou                   | lin (?a ?b 'relations=is_a' 'ic=zhou')",
                    "sml-ic | jc_dist_zhou               | jiangConrath (?a ?b 'relations=is_a' 'ic=zhou')",
                    "sml-ic | jaccard_ic_zhou            | faith (?a ?b 'relations=is_a' 'ic=zhou')",
                    "simona | lin_seco                   | lin (?a ?b 'relations=is_a')",
                    "simona | wu_palmer                  | wuPalmer (?a ?b 'relations=is_a')",
                    "simona | dist_shortest_via_ancestor | rada (?a ?b 'relations=is_a')",
                    "simona | wang_isa                   | wang (?a ?b 'relations=is_a')",
                    "simona | wang_isa_partof            | wang (?a ?b)",
                    "simona | lin_seco_isa_partof        | lin (?a ?b)"
                })
        void scoresEqualThePeers(String peer, String column, String call) throws IOException {
            CSVFormat format =
                    CSVFormat.TDF.builder().setCommentMarker('#').setHeader().get();
            List<CSVRecord> expected = CSVParser.parse(
                            Files.readString(reference("expected/" + peer + "-bp.tsv")), format)
                    .getRecords();
            String pairs = expected.stream()
                    .map(row -> "(" + row.get("a") + " " + row.get("b") + ")")
                    .collect(Collectors.joining("\n"));

            List<String> scores = new Http(server.url())
                    .rows(
                            "PREFIX GO: <http://purl.obolibrary.org/obo/GO_> SELECT ?s { VALUES (?a ?b) { %s } ?s taxo:%s }"
                                    .formatted(pairs, call));

            assertThat(scores).hasSize(2_000);
            for (int row = 0; row < scores.size(); row++) {
                assertThat(Double.parseDouble(scores.get(row)))
                        .as("%s", expected.get(row))
                        .isCloseTo(Double.parseDouble(expected.get(row).get(column)), within(1e-12));
            }
        }

        @Test
        void nearestEqualsScoringEveryTerm() {
            Http http = new Http(server.url());

            assertThat(http.rows("SELECT * { (?hit ?s) taxo:nearest ('apoptotic process' 50) }"))
                    .hasSize(50)
                    .isEqualTo(http.rows("""
                            SELECT ?hit ?s {
                              ?hit a owl:Class . BIND(taxo:lin('GO:0006915', ?hit) AS ?s)
                              FILTER(BOUND(?s) && ?hit != taxo:term('GO:0006915') && ?hit = taxo:term(?hit))
                            } ORDER BY DESC(?s) ?hit LIMIT 50"""));
        }
    }
}
