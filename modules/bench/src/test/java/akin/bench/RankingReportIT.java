package akin.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Checks that the experiments run, on a small ontology. No figure is judged. */
class RankingReportIT {
    private static final String PREFIXES = """
            PREFIX : <http://example.org/>
            PREFIX skos: <http://www.w3.org/2004/02/skos/core#>
            PREFIX curric: <https://w3id.org/uk/oak/curriculum/ontology/>
            """;
    private static final String TERM = """
            :t%1$d skos:broader :t%2$d .
            :g%3$d <urn:akin:taxo#annotation> :t%1$d, :t%2$d, :t1 .
            :p%3$d curric:includesContentDescriptor :t%1$d ; curric:isProgressionOf :s%3$d .
            :s%3$d curric:coversKeyStage :key-stage-%3$d .
            """;

    @ParameterizedTest
    @CsvSource({"train, 1", "go, 8", "england, 2", "physh, 2"})
    void everyRowIsPrinted(String experiment, int rows, @TempDir Path folder) throws Exception {
        Path data = Files.writeString(
                folder.resolve("small.ttl"),
                IntStream.range(1, 100)
                        .mapToObj(term -> TERM.formatted(term, (term - 1) / 3, 1 + term % 5))
                        .collect(Collectors.joining("", PREFIXES, "")));
        ByteArrayOutputStream table = new ByteArrayOutputStream();
        RankingReport.print(
                List.of(experiment, data.toString()), 1, new PrintStream(table, true, StandardCharsets.UTF_8));
        assertThat(table.toString(StandardCharsets.UTF_8).lines().filter(line -> line.matches("\\|.* \\d+\\.\\d.*")))
                .hasSize(rows)
                .noneMatch(line -> line.contains("NaN"));
    }
}
