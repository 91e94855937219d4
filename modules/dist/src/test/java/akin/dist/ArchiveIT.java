package akin.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The archive, unpacked outside the checkout under a path with a space. */
class ArchiveIT {
    @Test
    void itRunsTheMainJob(@TempDir Path folder) throws IOException {
        Path home = Files.createDirectory(folder.resolve("my tools"));
        Programs programs = new Programs(home);
        programs.run("tar", "-xzf", System.getProperty("akin.archive"), "--strip-components=1");

        assertThat(programs.run(home.resolve("bin/akin").toString(), "query", "queries/lin.rq", "--format", "csv")
                        .lines())
                .containsExactly("score", "0.9795014574496779e0");
        assertThat(home.resolve("akin-plugin.jar")).isRegularFile();
    }
}
