package akin.app;

import static akin.app.Template.spellOut;
import static org.assertj.core.api.Assertions.assertThat;

import akin.loader.Loader;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Input at a stated limit works, and with one more it gets a refusal of one line, within the caps of a {@link Trial}. */
class LimitsTest {
    private static final Path TREE = Shell.ROOT.resolve("modules/app/src/test/resources/tree.ttl");

    @TempDir
    private Path folder;

    @BeforeAll
    static void setLimitsOnXml() {
        Loader.allowLargeXml();
    }

    private Run run(String command, String input, int count) {
        String prefixes = Stream.of(":", "SELECT").anyMatch(input::startsWith) ? Http.PREFIXES : "";
        return Run.withInput(
                prefixes + spellOut(input, count),
                Stream.of(spellOut(command, count).split(" "))
                        .map(word -> switch (word) {
                            case "TREE" -> TREE.toString();
                            case "SVG" -> folder.resolve("plot.svg").toString();
                            default -> word;
                        })
                        .toArray(String[]::new));
    }

    @ParameterizedTest(name = "{1}: {2}")
    @CsvFileSource(resources = "/limits.txt", delimiterString = "=>", quoteCharacter = '`')
    void inputAtALimitWorksAndOneMoreIsRefused(int most, String refusal, String command, String input) {
        Run within = run(command, input, most);
        assertThat(within.status()).as(within.err()).isZero();
        assertThat(within.out()).isNotEmpty();

        assertRefused(most + 1, refusal, command, input);
    }

    @ParameterizedTest(name = "{1}: {2}")
    @CsvFileSource(resources = "/past-limits.txt", delimiterString = "=>", quoteCharacter = '`')
    void whatWouldTakeLongIsRefusedFirst(int count, String refusal, String command, String input) {
        assertRefused(count, refusal, command, input);
    }

    /** The OWL API has a limit of its own, ten times as high. */
    @ParameterizedTest
    @ValueSource(strings = {"ClaML", "Ontology", "RDF"})
    void everyXmlReaderKeepsToTheLimitOnUsesOfEntities(String root) {
        String property = "jdk.xml.entityExpansionLimit";
        String usual = System.setProperty(property, "1000");
        try {
            assertRefused(
                    1_001,
                    "\"1000\" entity expansions",
                    "convert -",
                    "<!DOCTYPE %1$s [<!ENTITY e ' '>]><%1$s xmlns='http://www.w3.org/1999/02/22-rdf-syntax-ns#'>«&e;»</%1$s>"
                            .formatted(root));
        } finally {
            System.setProperty(property, usual);
        }
    }

    private void assertRefused(int count, String refusal, String command, String input) {
        Trial trial = Trial.of(() -> {
            Run past = run(command, input, count);
            assertThat(past.status()).as(past.err()).isIn(1, 2);
            List<String> lines = past.err()
                    .lines()
                    .filter(line -> !line.endsWith("--help'."))
                    .toList();
            assertThat(lines).singleElement().asString().contains(refusal).hasSizeLessThan(300);
        });
        assertThat(trial.fault()).isEmpty();
    }
}
