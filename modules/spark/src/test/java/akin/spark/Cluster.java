package akin.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/** One session for all tests, with two executor processes on loopback; and the command line to compare it with. */
final class Cluster {
    static final Path ROOT = Path.of(System.getProperty("akin.root")).normalize();
    static final Path JAR = ROOT.resolve("modules/spark/target/akin-spark.jar");
    static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();
    static final String QUICK_START = "-XX:TieredStopAtLevel=1";

    /** What a job said, and how it ended. */
    record Outcome(int status, String messages) {}

    private Cluster() {}

    static SparkSession session() {
        return SparkSession.builder()
                .master("local-cluster[2,1,768]")
                .config("spark.jars", JAR.toString())
                .config("spark.executor.memory", "768m")
                .config("spark.executor.extraJavaOptions", QUICK_START + " -XX:+UseSerialGC")
                .config("spark.serializer", "org.apache.spark.serializer.KryoSerializer")
                .config("spark.scheduler.minRegisteredResourcesRatio", 1)
                .config("spark.cores.max", 2)
                .config("spark.ui.enabled", false)
                .config("spark.log.level", "WARN")
                .config(
                        "spark.sql.warehouse.dir",
                        ROOT.resolve("modules/spark/target/warehouse").toString())
                .getOrCreate();
    }

    /** Runs the job in this session. Arguments are separated by spaces, and each %s is a path. */
    static Outcome job(String call, Object... paths) {
        StringWriter messages = new StringWriter();
        int status = MatrixJob.run(
                Cluster::session,
                new PrintWriter(messages, true),
                arguments(call, paths).toArray(String[]::new));
        return new Outcome(status, messages.toString());
    }

    /** The rows that the job writes, in order, with tabs between the cells. */
    static List<String> rowsOf(Path output, String call, Object... paths) {
        Outcome outcome = job(
                call + " --output %s",
                Stream.concat(Stream.of(paths), Stream.of(output)).toArray());
        assertThat(outcome.status()).as(outcome.messages()).isZero();
        return read(output);
    }

    static List<String> read(Path output) {
        assertThat(output.resolve("_SUCCESS")).exists();
        if (TableFormat.of(output.toString()) == TableFormat.PARQUET) {
            return rows(session().read().parquet(output.toString()));
        }
        return Stream.of(output.toFile().listFiles((folder, name) -> name.startsWith("part-")))
                .flatMap(part -> Uncheck.get(() -> Files.readAllLines(part.toPath())).stream()
                        .skip(1))
                .map(line -> canonical(line.replace(',', '\t')))
                .sorted()
                .toList();
    }

    static List<String> rows(Dataset<Row> table) {
        return table.collectAsList().stream()
                .map(row -> canonical(row.mkString("\t").replace("null", "")))
                .sorted()
                .toList();
    }

    /** The rows that the command line prints, in the same order and spelling. */
    static List<String> akin(String call, Object... paths) {
        List<String> command = new ArrayList<>(List.of(
                JAVA,
                QUICK_START,
                "-jar",
                ROOT.resolve("modules/app/target/akin.jar").toString()));
        command.addAll(arguments(call, paths));
        return Uncheck.get(() -> {
            Process process = new ProcessBuilder(command)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            List<String> rows = process.inputReader(StandardCharsets.UTF_8)
                    .lines()
                    .skip(1)
                    .map(Cluster::canonical)
                    .sorted()
                    .toList();
            assertThat(process.onExit().join().exitValue()).as(call).isZero();
            assertThat(rows).as(call).isNotEmpty();
            return rows;
        });
    }

    static List<String> arguments(String call, Object... paths) {
        Iterator<Object> next = List.of(paths).iterator();
        return Stream.of(call.split(" "))
                .map(word -> word.equals("%s") ? next.next().toString() : word)
                .toList();
    }

    /** JDKs differ in the digits that they print for one number. */
    private static String canonical(String row) {
        return Stream.of(row.split("\t", -1))
                .map(cell -> cell.matches("\\d+\\.\\d+(E-?\\d+)?")
                        ? Double.valueOf(cell).toString()
                        : cell)
                .collect(Collectors.joining("\t"));
    }
}
