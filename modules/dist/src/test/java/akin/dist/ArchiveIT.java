package akin.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The archive, unpacked outside the checkout under a path with a space. */
class ArchiveIT {
    private static Path home;

    @BeforeAll
    static void unpack(@TempDir Path folder) throws IOException {
        home = Files.createDirectory(folder.resolve("my tools"));
        run("tar", "-xzf", System.getProperty("akin.archive"), "--strip-components=1");
    }

    /** Returns both streams, of a command that must succeed. */
    private static String run(String... command) throws IOException {
        Process process = new ProcessBuilder(command)
                .directory(home.toFile())
                .redirectErrorStream(true)
                .start();
        process.getOutputStream().close();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.onExit().join().exitValue()).as(output).isZero();
        return output;
    }

    @Test
    void itRunsTheMainJob() throws IOException {
        assertThat(run(home.resolve("bin/akin").toString(), "query", "queries/lin.rq", "--format", "csv")
                        .lines())
                .containsExactly("score", "0.9795014574496779e0");
        assertThat(home.resolve("akin-plugin.jar")).isRegularFile();
    }

    @Test
    void theJavaExampleCompilesAndPrintsWhatItsPageShows() throws IOException {
        List<String> blocks = Pattern.compile("(?s)```(?:java|text)\n(.*?)```")
                .matcher(Files.readString(home.resolve("docs/java.md")))
                .results()
                .map(block -> block.group(1))
                .toList();
        Files.writeString(home.resolve("Example.java"), blocks.get(0));

        assertThat(run(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Dorg.slf4j.simpleLogger.defaultLogLevel=off",
                        "-cp",
                        "lib/*",
                        "Example.java"))
                .isEqualTo(blocks.get(1));
    }
}
