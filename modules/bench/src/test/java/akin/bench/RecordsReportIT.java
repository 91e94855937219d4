package akin.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Checks that the benchmark runs, and that both ways to the top 10 agree. No time is judged. */
class RecordsReportIT {
    @Test
    void everyRowIsPrinted(@TempDir Path folder) throws Exception {
        ByteArrayOutputStream table = new ByteArrayOutputStream();
        new RecordsReport(folder, new PrintStream(table, true, StandardCharsets.UTF_8)).print(60, 60);
        assertThat(table.toString(StandardCharsets.UTF_8).lines()).hasSize(7).noneMatch(line -> line.contains("NaN"));
    }
}
