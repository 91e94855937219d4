package akin.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.SystemUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Checks that the benchmarks run, on a small ontology. No time is judged. */
class TermsReportIT {
    @Test
    void everyRowIsPrinted(@TempDir Path folder) throws Exception {
        Path ontology = Files.writeString(
                folder.resolve("small.obo"),
                IntStream.range(1, 100)
                        .mapToObj(term -> "[Term]\nid: X:%d\nis_a: X:%d\n".formatted(term, term / 3))
                        .collect(Collectors.joining("\n")));
        ByteArrayOutputStream table = new ByteArrayOutputStream();

        new TermsReport(
                        ontology,
                        new Timing(new Workspace(folder), 1, 10),
                        new PrintStream(table, true, StandardCharsets.UTF_8))
                .print();

        assertThat(table.toString(StandardCharsets.UTF_8).lines().filter(line -> line.contains("× |")))
                .hasSize(SystemUtils.IS_OS_LINUX ? 21 : 19)
                .noneMatch(line -> line.contains("NaN") || line.contains("Infinity"));
    }
}
