package akin.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the benchmark at a tiny size, and so the job's jar as a process of its own, under Spark's launcher. */
class SparkReportIT {
    @Test
    void theReportIsPrinted(@TempDir Path folder) throws IOException, InterruptedException {
        Path bench = Cluster.ROOT.resolve("modules/bench/target");
        Path printed = folder.resolve("printed");
        ProcessBuilder report = new ProcessBuilder(
                        Cluster.JAVA,
                        "-Dakin.root=" + Cluster.ROOT,
                        "-cp",
                        bench.resolve("classes") + File.pathSeparator + Files.readString(bench.resolve("classpath")),
                        "akin.bench.SparkReport",
                        new Samples(folder).ontology().toString(),
                        "30",
                        "1",
                        "local[*]")
                .redirectErrorStream(true)
                .redirectOutput(printed.toFile());
        report.environment().remove("CLASSPATH");
        report.environment().put("JAVA_TOOL_OPTIONS", Cluster.QUICK_START);

        int status = report.start().waitFor();

        assertThat(status).as(Files.readString(printed)).isZero();
        assertThat(printed)
                .content()
                .containsPattern("\\| Spark \\| [\\d.,]+ s \\|")
                .contains("Spark pays from");
    }
}
