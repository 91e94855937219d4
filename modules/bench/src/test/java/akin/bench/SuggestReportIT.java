package akin.bench;

import static org.assertj.core.api.Assertions.assertThat;

import akin.app.server.Server;
import akin.loader.Input;
import akin.loader.Loader;
import akin.loader.Store;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.apache.jena.sparql.core.DatasetGraph;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Checks that the benchmark runs. No time is judged. */
class SuggestReportIT {
    @Test
    void eachLetterIsTimed(@TempDir Path folder) throws Exception {
        Path ontology = Files.writeString(
                folder.resolve("small.ttl"),
                "PREFIX : <http://www.w3.org/2004/02/skos/core#> <urn:x:1> a :Concept ; :prefLabel 'cell' ; :notation 'X:1' .");
        DatasetGraph store = Store.temporary();
        Loader.fill(List.of(Input.of(ontology)), store, warning -> {});
        ByteArrayOutputStream table = new ByteArrayOutputStream();

        try (Server server = Server.start(store, new Server.Settings("127.0.0.1", 0, false, Duration.ofMinutes(1)))) {
            new SuggestReport(server.url() + "/sparql", new PrintStream(table, true, StandardCharsets.UTF_8)).print();
        }

        assertThat(table.toString(StandardCharsets.UTF_8))
                .contains("| Labels | 4 | ", "| Codes | 3 | ", "| Hard phrases | ");
    }
}
