package akin.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Checks that the benchmark runs, on small made-up ontologies. No time is judged. */
class MappingReportIT {
    @Test
    void everyRowIsPrinted(@TempDir Path folder) throws Exception {
        MappingReport.Task task =
                new MappingReport.Task(folder.resolve("s.nt"), folder.resolve("t.nt"), folder.resolve("r.nt"));
        new TwinOntologies(200).write(task.source(), task.target(), task.reference());
        ByteArrayOutputStream table = new ByteArrayOutputStream();
        MappingReport report = new MappingReport(
                new Timing(new Workspace(folder), 1, 0), new PrintStream(table, true, StandardCharsets.UTF_8));
        report.printAccuracy(Map.of("Twins", List.of(task)));
        report.printTimes(task, List.of(100));
        assertThat(table.toString(StandardCharsets.UTF_8).lines().filter(line -> line.matches(".* [01]\\.\\d{3} \\|")))
                .hasSize(5);
    }
}
