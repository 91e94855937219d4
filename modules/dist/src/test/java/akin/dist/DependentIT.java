package akin.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The examples of docs/java.md run in a Maven project of their own, on the versions that Maven resolves for it. */
class DependentIT {
    private static final Path ROOT = Path.of(System.getProperty("akin.root"));
    private static final String VERSION = System.getProperty("akin.version");
    private static final String POM = """
            <project>
              <modelVersion>4.0.0</modelVersion>
              <groupId>example</groupId><artifactId>example</artifactId><version>1</version>
              <dependencies>%s</dependencies>
            </project>
            """;

    private static Programs project;
    private static String classPath;

    @BeforeAll
    static void resolve(@TempDir Path folder) throws IOException {
        Path home = Files.createDirectory(folder.resolve("my project"));
        Files.writeString(home.resolve("pom.xml"), POM.formatted(blocks("xml").get(0)));
        Files.createSymbolicLink(home.resolve("ontologies"), ROOT.resolve("ontologies"));
        project = new Programs(home);
        project.run(
                System.getProperty("akin.maven"),
                "--batch-mode",
                "--offline",
                "-Dmaven.repo.local=" + repository(folder.resolve("my repository")),
                // The build may have had other settings, and so another name for the remote repository.
                "-Daether.enhancedLocalRepository.trackingFilename=none",
                System.getProperty("akin.dependencyPlugin") + ":build-classpath",
                "-Dmdep.outputFile=classpath");
        classPath = Files.readString(home.resolve("classpath"));
    }

    /** Holds this build's libraries, and links to all else that the build has downloaded. */
    private static Path repository(Path repository) throws IOException {
        install(ROOT.resolve("pom.xml"), repository, "parent", ".pom");
        for (String name : List.of("core", "taxonomy", "records", "ranking", "api", "jena", "loader")) {
            Path module = ROOT.resolve("modules").resolve(name);
            install(module.resolve("pom.xml"), repository, name, ".pom");
            install(module.resolve("target/akin-" + name + "-" + VERSION + ".jar"), repository, name, ".jar");
        }
        try (Stream<Path> groups = Files.list(Path.of(System.getProperty("akin.repository")))) {
            for (Path group : groups.filter(group -> !group.endsWith("akin")).toList()) {
                Files.createSymbolicLink(repository.resolve(group.getFileName()), group);
            }
        }
        return repository;
    }

    private static void install(Path file, Path repository, String name, String extension) throws IOException {
        Path folder = Files.createDirectories(repository.resolve("akin/akin-" + name + "/" + VERSION));
        Files.copy(file, folder.resolve("akin-" + name + "-" + VERSION + extension));
    }

    private static List<String> blocks(String language) throws IOException {
        return Pattern.compile("(?s)```" + language + "\n(.*?)```")
                .matcher(Files.readString(ROOT.resolve("docs/java.md")))
                .results()
                .map(block -> block.group(1))
                .toList();
    }

    @ParameterizedTest
    @CsvSource({"0, Example", "1, QueryExample", "2, PlainExample"})
    void anExamplePrintsWhatItsPageShows(int number, String name) throws IOException {
        Files.writeString(
                project.folder().resolve(name + ".java"), blocks("java").get(number));

        assertThat(project.run(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-Dslf4j.internal.verbosity=ERROR",
                        "-cp",
                        classPath,
                        name + ".java"))
                .isEqualTo(blocks("text").get(number));
    }
}
