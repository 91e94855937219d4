package akin.spark;

import static akin.spark.Cluster.akin;
import static akin.spark.Cluster.job;
import static akin.spark.Cluster.rowsOf;
import static akin.spark.Cluster.session;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The job gives the scores and the ranks of {@code akin records}. */
class RecordsIT {
    private static final int SIZE = 30;

    @TempDir
    static Path folder;

    private static Samples samples;
    private static Path ontology;
    private static Path records;

    @BeforeAll
    static void writeSamples() {
        samples = new Samples(folder);
        ontology = samples.ontology();
        records = samples.records("r", SIZE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"--edge minmax", "--labels lin --numbers range --ignore ward"})
    void pairsAboveALeastSimilarity(String options, @TempDir Path own) {
        List<String> ids =
                IntStream.range(0, SIZE).mapToObj(record -> "r" + record).toList();
        Path pairs = samples.write(
                "pairs.tsv",
                ids.stream()
                        .flatMap(a ->
                                ids.stream().filter(b -> a.compareTo(b) < 0).map(b -> a + "\t" + b + "\n"))
                        .collect(Collectors.joining("", "a\tb\n", "")));
        List<String> all = akin("records compare --pairs %s --data %s --data %s " + options, pairs, records, ontology);
        List<String> expected = all.stream()
                .filter(row -> Double.parseDouble(row.split("\t")[4]) >= 0.4123)
                .toList();

        assertThat(expected).hasSizeBetween(5, all.size() - 5);
        assertSame(
                rowsOf(
                        own.resolve("out.csv"),
                        "--records %s --data %s --min 0.4123 --tasks 3 " + options,
                        records,
                        ontology),
                expected);
    }

    @Test
    void theNearestAreRankedAsOnTheCommandLine() {
        assertSame(
                rowsOf(folder.resolve("top"), "--records %s --top 6 --threshold 0.1 --tasks 2", records).stream()
                        .filter(row -> row.startsWith("r5\t"))
                        .map(row -> row.substring("r5\t".length(), row.lastIndexOf('\t')))
                        .toList(),
                akin("records nearest r5 --top 6 --threshold 0.1 --data %s", records).stream()
                        .map(row -> row.replace("urn:akin:record:r/", ""))
                        .toList());
    }

    @Test
    void typedColumnsInParquetMatchTheirText() {
        Path typed = folder.resolve("typed");
        session()
                .sql("SELECT 7 AS id, array('b', 'a') AS codes, 2e10 AS cost, DATE '2024-01-15' AS day")
                .write()
                .parquet(typed.toString());
        Path text = samples.write(
                "text.csv", "record,day,cost,codes\nsame,2024-01-15,20000000000,a|b\nother,2024-01-15,3,a|b\n");

        assertSame(
                rowsOf(
                        folder.resolve("two.csv"),
                        "--records %s --against %s --weights cost=0.5 --top 2 --tasks 1",
                        typed,
                        text),
                List.of("7\tother\t2\t0.55\t1.0\t0.55", "7\tsame\t1\t1.0\t1.0\t1.0"));
    }

    /** The record with all the same values ranks first, but its weights are too unlike. */
    @Test
    void theLeastSimilarityIsAppliedBeforeTheCount() {
        Path query = samples.write("query.csv", "record,x,y,z\nweight,0.8,0.1,0.1\nq,1,1,1\n");
        Path others = samples.write("others.csv", "record,x,y,z\nweight,0.09,0.9,0.01\nsame,1,1,1\npart,1,,1\n");
        assertThat(rowsOf(
                        folder.resolve("least.csv"),
                        "--records %s --against %s --top 1 --min 0.5 --tasks 1",
                        query,
                        others))
                .singleElement()
                .asString()
                .startsWith("q\tpart\t1\t");
    }

    @Test
    void numbersThatAreAlsoCodesAreReported() {
        Cluster.Outcome outcome = job(
                "--records %s --data %s --labels lin --numbers range --strict --top 1 --output %s",
                samples.write("codes.csv", "record,dx\na,250.11\nb,250.2\n"),
                samples.write("icd9.csv", "child,parent\n250.11,250\n250.2,250\n"),
                folder.resolve("none"));
        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.messages()).contains("the numbers under dx are also codes");
    }

    @Test
    void twoSpellingsOfANumberAreRefusedInAnyParts(@TempDir Path own) {
        new Samples(own).write("1.csv", "record,dx\na,250.10\n");
        new Samples(own).write("2.csv", "record,dx\nb,250.1\n");
        Cluster.Outcome outcome = job("--records %s --top 1 --output %s", own + "/*.csv", own.resolve("none"));

        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.messages()).contains("could be one number or two codes");
    }

    @Test
    void theHeaderOfAJoinedFileIsNoRecord() {
        Path joined = samples.write("joined.csv", "record,age\na,1\n\uFEFF\"record\",age\r\nb,1\r\n");

        assertThat(rowsOf(folder.resolve("joined-out.tsv"), "--records %s --min 0 --tasks 1", joined))
                .containsExactly("a\tb\t1.0\t1.0\t1.0");
    }

    @Test
    void aRecordWithTwoRowsIsRefused() {
        Cluster.Outcome outcome = job(
                "--records %s --top 1 --output %s",
                samples.write("twice.csv", "record,age\na,1\na,2\n"), folder.resolve("none"));

        assertThat(outcome).extracting(Cluster.Outcome::status).isEqualTo(1);
        assertThat(outcome.messages()).contains("twice.csv: 'a' has several rows");
    }

    /** On the command line, weights pass through triples and are scaled again, which may change their last bit. */
    private static void assertSame(List<String> actual, List<String> expected) {
        assertThat(actual)
                .hasSameSizeAs(expected)
                .zipSatisfy(
                        expected,
                        (row, wanted) -> assertThat(List.of(row.split("\t")))
                                .zipSatisfy(List.of(wanted.split("\t")), (cell, other) -> {
                                    if (other.contains(".")) {
                                        assertThat(Double.parseDouble(cell))
                                                .as(row)
                                                .isCloseTo(Double.parseDouble(other), within(1e-12));
                                    } else {
                                        assertThat(cell).as(row).isEqualTo(other);
                                    }
                                }));
    }
}
