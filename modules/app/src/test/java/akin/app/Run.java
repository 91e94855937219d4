package akin.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** One run of the command line, in this process. */
record Run(int status, String out, String err) {
    static Run of(String... arguments) {
        return withInput("", arguments);
    }

    static Run withInput(String input, String... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Console console = new Console(new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8)), out, err);
        int status = Akin.run(console, arguments);
        return new Run(status, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
    }

    /** The rows of a query on some Turtle, as CSV with semicolons between. There must be no warning. */
    static String select(String query, String turtle, Path folder) throws IOException {
        Path data = Files.writeString(folder.resolve("data.ttl"), turtle);
        Run run = withInput(Http.PREFIXES + query, "query", "-", "--format", "csv", "--data", data.toString());
        assertThat(run.err).isEmpty();
        return run.out.replace("http://example.org/", "").lines().skip(1).collect(Collectors.joining(";"));
    }

    /** The output, with a bar for each tab. */
    List<String> rows() {
        return out.replace('\t', '|').lines().toList();
    }
}
