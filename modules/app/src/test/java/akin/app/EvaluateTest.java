package akin.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EvaluateTest {
    /** By the best positions, these pairs are 1, 2, 4 and 0 links apart. */
    private static final String CLEAN = "a,b,doctor\nEye,Senses,3.5\nEye,Ear,2\nSenses,Pain,1\nEar,Ear,4\n";

    @TempDir
    private Path folder;

    private Path mesh;

    @BeforeEach
    void writeMesh() throws IOException {
        mesh = Files.writeString(
                folder.resolve("mtrees.bin"), "Eye;A01.456\nSenses;A09\nEye;A09.371\nEar;A09.246\nPain;C23\n");
    }

    private Run evaluate(String ratings, String... more) {
        return Run.withInput(
                ratings,
                Stream.concat(Stream.of("evaluate", "-", "--data", mesh.toString()), Stream.of(more))
                        .toArray(String[]::new));
    }

    @Test
    void aDescriptorCountsByItsBestPosition() {
        Run run = evaluate(CLEAN + "Eye,Nose,1\nEye,Pain,NA\n");

        assertThat(run.rows())
                .hasSize(16)
                .first()
                .isEqualTo(
                        "ratings|measure|pairs|found|pearson|pearson_low|pearson_high|spearman|spearman_low|spearman_high");
        List<String> rada = List.of(run.rows().get(1).split("\\|"));
        assertThat(rada).startsWith("doctor", "rada", "5", "4").endsWith("-1.0", "-1.0", "-1.0");
        assertThat(Double.parseDouble(rada.get(4))).isCloseTo(-6.875 / Math.sqrt(8.75 * 5.6875), within(1e-12));
        assertThat(run.rows().get(2)).startsWith("doctor|path|").endsWith("|1.0|1.0|1.0");
        assertThat(run.err()).contains("line 6: unknown term 'Nose'");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\uFEFFOur study\r\n\r\nfirst;second;doctor\r\n-;-;points\r\nEye;Senses;3,5\r\nEye;Ear;2\r\n;;\r\nSenses;Pain;1\r\nEar;Ear;4,0\r\n",
                "#\tdoctor\tword 1\tid 1\tword 2\tid 2\n1\t3.5\tx\tEye\tx\tSenses\n2\t2\tEye\tEye\tEar\tEar\n3\t1\tx\tA09\tx\tC23\n4\t4\tx\tEar\tx\tEar\n",
                "\"\",\"A\",\"B\",\"doctor\",note\n1,Eye,Senses,3.5,sure\n2,Eye,Ear,2\n3,Senses,Pain,1\n4,Ear,Ear,4"
            })
    void ratingsAreReadAsPeopleSaveThem(String ratings) {
        assertThat(evaluate(ratings, "--measure", "path").out())
                .contains("doctor")
                .isEqualTo(evaluate(CLEAN, "--measure", "path").out());
    }

    @Test
    void aLookupSaysWhatNamesStandFor() throws IOException {
        Path lookup = Files.writeString(folder.resolve("lookup.tsv"), "name\tterm\nache\tC23\nsoul\n");

        Run run = evaluate(
                CLEAN.replace("Pain", "Ache").replace("a,b,doctor\n", "") + "Ear,Soul,1",
                "--lookup",
                lookup.toString(),
                "--measure",
                "rada");

        assertThat(run.rows().get(1)).startsWith("column 3|rada|5|4|");
        assertThat(run.err()).contains("gives 'Soul' no term");
    }

    @Test
    void aColumnsNameCannotBecomeAFormula() {
        assertThat(evaluate(CLEAN.replace("doctor", "=1+1"), "--measure", "rada")
                        .rows()
                        .get(1))
                .startsWith("'=1+1|");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "a,b,r~Eye,Ear,1~Eye,Ear,high~Eye,Ear,2|line 3: the rating 'high' is no number",
                "a,b,r~Eye,Ear,1,5|line 2: the row has more cells",
                "a,b~Eye,Ear|no row has two terms and a rating",
                "x,y,z,r~Eye,Ear,Pain,1|--columns: x, y, z, r"
            })
    void whatIsUnclearIsRefused(String ratings, String cause) {
        Run run = evaluate(ratings.replace('~', '\n'));

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains(cause);
    }
}
