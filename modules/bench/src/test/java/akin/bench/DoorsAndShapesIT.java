package akin.bench;

import static org.assertj.core.api.Assertions.assertThat;

import akin.taxonomy.SetMeasure;
import akin.taxonomy.TermMeasure;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Checks that two reports run. No time is judged. */
class DoorsAndShapesIT {
    private final ByteArrayOutputStream table = new ByteArrayOutputStream();
    private final PrintStream out = new PrintStream(table, true, StandardCharsets.UTF_8);

    @TempDir
    private Path folder;

    @Test
    void eachFeatureGivesAResultThroughEachDoor() throws Exception {
        Path genes = Files.writeString(
                folder.resolve("genes.csv"),
                "entity,term\ng,https://example.org/akin/school-physics#Speed\nh,https://example.org/akin/school-physics#Velocity\n");
        List<String> small = Stream.concat(
                        DoorsReport.bundled().stream().filter(name -> !name.endsWith(".gz")),
                        Stream.of(genes.toString()))
                .toList();

        new DoorsReport(new Timing(new Workspace(folder), 1, 0))
                .print(small, List.of(TermMeasure.LIN), List.of(SetMeasure.BMA), out);

        assertThat(table.toString(StandardCharsets.UTF_8).lines().skip(2))
                .hasSize(9)
                .allMatch(row -> row.matches(".* ms \\| .* ms \\| .* ms \\| .* s \\|"));
    }

    @Test
    void aShapeIsLoadedAndScored() throws Exception {
        new ShapesReport(folder, out).print(List.of(Shapes.DAG.write(folder, 0.01)), List.of());

        assertThat(table.toString(StandardCharsets.UTF_8)).contains("| dag-470.csv | 470 |");
    }
}
