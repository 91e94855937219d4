package akin.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** compare, search, reduce and matrix. Most cases are in the table beside this class. */
class SetCommandsTest extends GeneFiles {
    /** With numbers cut to three decimals. */
    private static List<String> rows(Run run) {
        return run.rows().stream()
                .map(row -> row.replaceAll("(\\.\\d{3})\\d+", "$1").replaceAll("(\\.\\d+?)0+(\\||$)", "$1$2"))
                .toList();
    }

    @ParameterizedTest(name = "{0} < {1}")
    @CsvFileSource(resources = "/set-commands.txt", delimiterString = "=>", quoteCharacter = '`')
    void aCommandPrintsTheseRows(String command, String input, int status, String rows, String message) {
        Run run = akin(command, input == null ? "" : input.replace(" / ", "\n"));

        assertThat(rows(run)).as(run.err()).isEqualTo(rows == null ? List.of() : List.of(rows.split(" / ")));
        assertThat(run.status()).isEqualTo(status);
        if (message == null) {
            assertThat(run.err()).isEmpty();
        } else {
            assertThat(run.err()).contains(message);
        }
    }

    @Test
    void aRepeatedSymbolIsNeverGuessedAt() {
        gaf = gaf.replace("G2", "G1");

        Run argument = akin("compare G1 g3", "");
        Run cell = akin("compare --pairs -", "G1,g3\ng2,g3\n");

        assertThat(argument.status()).isEqualTo(2);
        assertThat(argument.err()).contains("DB:g1", "DB:g2");
        assertThat(cell.rows()).containsExactly("a|b|score", "G1|g3|", "g2|g3|1.0");
    }

    @Test
    void aMatrixOfEntitiesEqualsTheirPairsOnAnyNumberOfThreads() {
        Random random = new Random(9);
        gaf += IntStream.range(0, 900)
                .mapToObj(row ->
                        annotation("r" + row % 300, "", "" + "ABCDEUV".charAt(random.nextInt(7)), "PMID:1", "IDA"))
                .collect(Collectors.joining());

        String matrix = akin("matrix --entities --format long --threads 3", "").out();

        assertThat(matrix.lines()).hasSize(1 + 308 * 307 / 2);
        assertThat(akin("matrix --entities --format long --threads 1", "").out())
                .isEqualTo(matrix);
        assertThat(akin("compare --pairs -", matrix).out()).isEqualTo(matrix);
    }

    @Test
    void aMatrixOfEntitiesAsTurtleCanBeQueried() {
        String scores = file(
                "scores.ttl",
                akin("matrix --entities - --format ttl", "g2\ng3\nnone").out());

        assertThat(Run.withInput(
                                "PREFIX taxo: <urn:akin:taxo#> SELECT ?a ?c { [] taxo:a ?a ; taxo:combine ?c ; taxo:score 1.0e0 }",
                                "query",
                                "-",
                                "--format",
                                "csv",
                                "--data",
                                scores)
                        .rows())
                .containsExactly("a,c", "urn:akin:entity:DB:g2,bma");
    }
}
