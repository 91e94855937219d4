package akin.app;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/** Runs the common commands on tiny files. The launcher has the JVM archive the classes that this loads, to start faster. */
final class Rehearsal {
    private static final String OBO = """
            ontology: x

            [Term]
            id: X:1
            name: whole
            def: "All." [X:0]

            [Term]
            id: X:2
            is_a: X:1
            relationship: part_of X:1
            """;

    private Rehearsal() {}

    public static void main(String[] arguments) throws IOException {
        Path folder = Files.createTempDirectory("akin");
        try {
            String obo = Files.writeString(folder.resolve("x.obo"), OBO).toString();
            String turtle = Files.writeString(
                            folder.resolve("y.ttl"),
                            "<urn:x:gene> <urn:akin:taxo#annotation> <http://purl.obolibrary.org/obo/X_2> .")
                    .toString();
            String pairs =
                    Files.writeString(folder.resolve("pairs"), "a,b\nX:1,X:2").toString();
            String query = Files.writeString(
                            folder.resolve("query"),
                            "SELECT * { ?a ?p ?b . ?s <urn:akin:taxo#lin> (?a ?b) FILTER(?s > 0) } ORDER BY ?s")
                    .toString();
            String store = folder.resolve("store").toString();
            run(List.of("load", obo, turtle), "--store", store);
            for (List<String> command : List.of(
                    List.of("score", "--pairs", pairs),
                    List.of("nearest", "whole"),
                    List.of("explain", "X:1", "X:2"),
                    List.of("matrix", "--min", "0"),
                    List.of("search", "X:2"),
                    List.of("query", query),
                    List.of("info"))) {
                run(command, "--store", store);
                run(command, "--data", obo, "--data", turtle);
            }
        } finally {
            PathUtils.deleteDirectory(folder);
        }
    }

    private static void run(List<String> command, String... data) {
        String[] arguments = Stream.concat(command.stream(), Stream.of(data)).toArray(String[]::new);
        if (Akin.run(new Console(InputStream.nullInputStream(), OutputStream.nullOutputStream(), System.err), arguments)
                != 0) {
            throw new IllegalStateException("failed: " + command);
        }
    }
}
