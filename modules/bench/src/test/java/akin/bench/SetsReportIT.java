package akin.bench;

import static org.assertj.core.api.Assertions.assertThat;

import akin.loader.Input;
import akin.loader.Loader;
import akin.loader.Store;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.tdb2.sys.TDBInternal;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Checks that the reports run, on ten diseases that each have their own branch. No time is judged. */
class SetsReportIT {
    @TempDir
    static Path folder;

    private static Path write(String name, String header, int lines, IntFunction<String> line) throws IOException {
        return Files.writeString(
                folder.resolve(name),
                IntStream.range(0, lines).mapToObj(line).collect(Collectors.joining("\n", header + "\n", "\n")));
    }

    @BeforeAll
    static void load() throws IOException {
        Path ontology = write(
                "small.obo",
                "format-version: 1.2",
                70,
                id -> "[Term]\nid: X:%d\nis_a: X:%d\n".formatted(id + 1, id < 10 ? 0 : id % 10 + 1));
        Path diseases = write("diseases.csv", "entity,term", 60, id -> "d%d,X:%d".formatted(id % 10, id + 11));
        DatasetGraph store = Store.openOrCreate(folder.resolve("store"));
        Loader.fill(List.of(Input.of(ontology), Input.of(diseases)), store, warning -> {});
        TDBInternal.expel(store);
    }

    private static String report(String name, String last) throws Exception {
        ByteArrayOutputStream table = new ByteArrayOutputStream();
        String[] arguments = {name, folder.resolve("store").toString(), last};
        SetsReport.print(arguments, 1, 10, new PrintStream(table, true, StandardCharsets.UTF_8));
        return table.toString(StandardCharsets.UTF_8);
    }

    @Test
    void speedHasEveryRow() throws Exception {
        assertThat(report("speed", ""))
                .contains("| 40× |", "| 400× |", "million pairs")
                .doesNotContain("NaN");
    }

    @Test
    void pairsWithNoValueAreCounted() throws Exception {
        Path pairs = write(
                "pairs.csv",
                "a;b;Interaction;Theirs",
                11,
                id -> "d%d;d%d;%d;%d".formatted(id, id % 2 == 0 ? id : id - 1, 1 - id % 2, id % 2));

        assertThat(report("pairs", pairs.toString()))
                .contains("11 pairs, less 1 with no value", "ic=corpus` | 1.0000 |", "Published: Theirs | -1.0000 |");
    }

    @Test
    void patientsOfDistinctDiseasesAreAllFound() throws Exception {
        assertThat(report("patients", "20")).contains("| `measure=resnik ic=corpus` | 100.0 / 100.0 |");
    }
}
