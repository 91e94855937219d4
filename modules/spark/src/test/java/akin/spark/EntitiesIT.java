package akin.spark;

import static akin.spark.Cluster.akin;
import static akin.spark.Cluster.job;
import static akin.spark.Cluster.rowsOf;
import static akin.spark.Cluster.session;
import static org.apache.spark.sql.functions.collect_list;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.spark.ExecutorLostFailure;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerStageSubmitted;
import org.apache.spark.scheduler.SparkListenerTaskEnd;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The job gives the rows of {@code akin matrix}, to the last bit. */
class EntitiesIT {
    @TempDir
    static Path folder;

    private static Samples samples;
    private static Path ontology;
    private static Path cohort;

    @BeforeAll
    static void writeSamples() {
        samples = new Samples(folder);
        ontology = samples.ontology();
        cohort = samples.cohort("p", 120);
    }

    @ParameterizedTest
    @CsvSource({
        "top.parquet, --top 4",
        "min.csv, --min 0.2 --measure resnik --ic corpus --exclude-evidence IEA",
        "way.tsv, --min 0.4 --combine oneWay --measure wang --under TT:0000000 --relations is_a",
        "gic.csv, --top 3 --min 0.3 --combine simGIC"
    })
    void oneTable(String output, String options) {
        assertThat(rowsOf(
                        folder.resolve(output),
                        options + " --entities %s --data %s --block-size 32 --tasks 3",
                        cohort,
                        ontology))
                .isEqualTo(akin("matrix --entities " + options + " --data %s --data %s", ontology, cohort));
    }

    @Test
    void arraysInParquetAgainstAnotherTable() {
        Path diseases = samples.cohort("d", 50);
        Path patients = folder.resolve("patients");
        Path plain = samples.write("plain.csv", "entity,term\n1,TT:0000040\n1,term 12\n2,TT:0000041\n2,TT:0000050\n");
        session()
                .read()
                .option("header", true)
                .csv(plain.toString())
                .selectExpr("CAST(entity AS INT) AS person", "term")
                .groupBy("person")
                .agg(collect_list("term").as("findings"))
                .selectExpr("*", "named_struct('unused', 1) AS other")
                .coalesce(1)
                .write()
                .parquet(patients.toString());
        Path columns = samples.write(
                "d.txt",
                IntStream.range(0, 50)
                        .mapToObj(d -> "d" + d + "\n")
                        .collect(Collectors.joining("", "entity\ndé\n", "")));

        assertThat(rowsOf(
                        folder.resolve("two.csv"),
                        "--entities %s --against %s --id-column person --term-column findings --top 9 --block-size 20 --data %s",
                        patients,
                        diseases,
                        ontology.toUri()))
                .isEqualTo(akin(
                        "matrix --entities %s --against %s --top 9 --data %s --data %s --data %s",
                        samples.write("rows.txt", "entity\n1\n2\n"), columns, ontology, plain, diseases));
    }

    @Test
    void anExecutorThatIsKilledChangesNothing() {
        Path large = samples.cohort("k", 4000);
        Killer killer = new Killer();
        session().sparkContext().addSparkListener(killer);

        List<String> rows = rowsOf(
                folder.resolve("killed"),
                "--entities %s --data %s --top 3 --block-size 1500 --tasks " + Killer.TASKS,
                large,
                ontology);

        session().sparkContext().removeSparkListener(killer);
        assertThat(killer.lostTask).as("a task was lost with its executor").succeedsWithin(30, TimeUnit.SECONDS);
        assertThat(rows).isEqualTo(akin("matrix --entities --top 3 --data %s --data %s", ontology, large));
    }

    /** Kills one of this session's executors, once some of the scoring is done. */
    private static final class Killer extends SparkListener {
        static final int TASKS = 24;

        final CompletableFuture<Boolean> lostTask = new CompletableFuture<>();
        private int scoringStage = -1;
        private int finished;

        @Override
        public void onStageSubmitted(SparkListenerStageSubmitted event) {
            scoringStage =
                    event.stageInfo().numTasks() == TASKS ? event.stageInfo().stageId() : scoringStage;
        }

        @Override
        public void onTaskEnd(SparkListenerTaskEnd event) {
            if (event.reason() instanceof ExecutorLostFailure) {
                lostTask.complete(true);
            } else if (event.stageId() == scoringStage && ++finished == 3) {
                ProcessHandle.current()
                        .children()
                        .filter(child -> child.info().commandLine().orElse("").contains("spark-home"))
                        .findFirst()
                        .orElseThrow()
                        .destroyForcibly();
            }
        }
    }

    @Test
    void thePartsOfATableMustShareTheirHeader(@TempDir Path own) {
        new Samples(own).write("1.csv", "entity,term\na,TT:0000004\n");
        new Samples(own).write("2.csv", "entity,term\nb,TT:0000004\n");
        assertThat(rowsOf(own.resolve("out.tsv"), "--entities %s --data %s --min 0", own + "/*.csv", ontology))
                .containsExactly("a\tb\t1.0");

        new Samples(own).write("3.csv", "term,entity\nTT:0000004,c\n");
        assertThat(job("--entities %s --data %s --min 0 --output %s", own + "/*.csv", ontology, own.resolve("none"))
                        .messages())
                .contains("its header differs");
    }

    @Test
    void whatIsLeftOutIsSaid() {
        Path output = folder.resolve("strict");
        Cluster.Outcome outcome = job("--entities %s --data %s --top 1 --strict --output %s", cohort, ontology, output);

        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.messages())
                .contains(
                        "unknown term 'TT:0009999' (2 times)",
                        "TT:0009998 is an obsolete",
                        "1 of 122 entities have no usable annotation");
        assertThat(output).doesNotExist();
    }

    @Test
    void aSpreadsheetsFileIsReadAndIdsStayText() {
        Path saved = samples.write(
                "saved.csv",
                "\uFEFFPatient ID;HPO ID;note\r\n=1+1; TT:0000004 ;\"a;\r\n\"\"b\"\"\"\r\n;;\r\nx;TT:0000004\r\n");

        assertThat(rowsOf(
                        folder.resolve("saved-out.csv"),
                        "--entities %s --separator ; --data %s --min 0 --tasks 1",
                        saved,
                        ontology))
                .containsExactly("'=1+1\tx\t1.0");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "who,what/a,b | it has no column 'entity', only [who, what]",
                "entity,term/a,TT:0000004,TT:0000005 | at the row [a, TT:0000004, TT:0000005]: it has more cells than the header",
                "entity,term~/a,TT:0000004/b,TT:0000004~/ | mixes the line ends",
                "entity,term/,TT:0000004 | the entity is missing",
                "entity,note,term/a,\"x,TT:0000004/b,,TT:0000004 | a quoted cell runs over several lines",
                "entity,term/a,HP:0000001 | no entity has a usable annotation"
            })
    void badDataIsNamed(String table, String message, @TempDir Path own) {
        Path bad = new Samples(own).write("bad.csv", table.replace('/', '\n').replace('~', '\r'));
        Cluster.Outcome outcome = job("--entities %s --data %s --top 1 --output %s", bad, ontology, own.resolve("out"));

        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.messages()).contains(bad.toString(), message);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "--measure lin | give --top or --min",
                "--top 0 | must be above 0",
                "--top 1 --measure linn | unknown measure",
                "--top 1 --labels lin | 'labels' is no option of --entities",
                "--top 1 | exists already"
            })
    void aWrongCallIsRefused(String options, String message) {
        Cluster.Outcome outcome = job(options + " --entities %s --data %s --output %s", cohort, ontology, folder);

        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.messages()).contains(message);
    }
}
