package akin.app;

import static akin.app.Shell.ROOT;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.function.Uncheck;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the examples in the docs and in queries/, through the launcher. */
class DocsIT {
    private static final Pattern LINK = Pattern.compile("]\\((?!https?:|#)([^)#]+)");
    private static final Pattern STARTS_SERVER = Pattern.compile("^\\./akin serve|FusekiServerCmd");
    private static final String TABULAR = """
            <ICD10CM.tabular><chapter><name>4</name><desc>Metabolism</desc><section id="E08-E13"><desc>Diabetes</desc>
            <diag><name>E11</name><desc>Type 2</desc><diag><name>E11.9</name><desc>Plain</desc></diag>
            <diag><name>E11.2</name><desc>Kidneys</desc><diag><name>E11.21</name><desc>Nephropathy</desc></diag></diag>
            </diag></section></chapter></ICD10CM.tabular>""";

    private static Background bundled;
    private static Http endpoint;
    private static HttpServer downloads;

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        int port = Background.freePort();
        bundled = Background.start(checkout(folder).command("exec ./akin serve --port " + port), port);
        endpoint = new Http("http://localhost:" + port + "/akin", List.of("Accept", "text/csv, application/n-triples"));
        downloads = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        downloads.createContext("/", exchange -> {
            exchange.sendResponseHeaders(200, 0);
            try (OutputStream body = exchange.getResponseBody()) {
                sendStandIn(exchange.getRequestURI().getPath(), body);
            }
        });
        downloads.start();
    }

    private static void sendStandIn(String path, OutputStream body) throws IOException {
        if (path.endsWith(".zip")) {
            ZipOutputStream zip = new ZipOutputStream(body);
            zip.putNextEntry(new ZipEntry("release/icd10cm-tabular.xml"));
            zip.write(TABULAR.getBytes(StandardCharsets.UTF_8));
            zip.finish();
        } else {
            body.write(
                    "format-version: 1.2\nontology: go\n\n[Term]\nid: GO:0008150\n".getBytes(StandardCharsets.UTF_8));
        }
    }

    @AfterAll
    static void stop() {
        bundled.close();
        downloads.stop(0);
    }

    /** A folder that looks like the checkout, so that examples write nothing into the real one. */
    private static Shell checkout(Path folder) throws IOException {
        for (String name : List.of("akin", "pom.xml", "modules", "ontologies", "queries", "fuseki-config")) {
            Files.createSymbolicLink(folder.resolve(name), ROOT.resolve(name));
        }
        return new Shell(folder);
    }

    private static Stream<Path> files(String folder, String extension) {
        return Arrays.stream(ROOT.resolve(folder).toFile().list())
                .filter(name -> name.endsWith(extension))
                .sorted()
                .map(ROOT.resolve(folder)::resolve);
    }

    static Stream<Path> pages() {
        return Stream.of("", "docs", "ontologies").flatMap(folder -> files(folder, ".md"));
    }

    private static Stream<Named<String>> blocks(String language) {
        Pattern block = Pattern.compile("(?s)```" + language + "\n(.*?)```");
        return pages().flatMap(page -> block.matcher(Uncheck.get(() -> Files.readString(page)))
                .results()
                .map(found -> Named.of(ROOT.relativize(page) + ", at character " + found.start(), found.group(1))));
    }

    static Stream<Named<String>> queries() {
        return Stream.concat(
                blocks("sparql"),
                files("queries", ".rq")
                        .map(file ->
                                Named.of(file.getFileName().toString(), Uncheck.get(() -> Files.readString(file)))));
    }

    static Stream<Named<String>> transcripts() {
        return blocks("console");
    }

    @ParameterizedTest
    @MethodSource("queries")
    void aQueryGivesRowsWithEveryValueBound(String query) {
        HttpResponse<String> answer = endpoint.send("POST", "/sparql", "application/sparql-query", query);

        assertThat(answer.statusCode()).as(answer.body()).isEqualTo(200);
        assertThat(answer.body().lines()).hasSizeGreaterThan(1).noneMatch(row -> row.matches("|,.*|.*,,.*|.*,"));
    }

    @ParameterizedTest
    @MethodSource("transcripts")
    void commandsPrintWhatTheDocsShow(String transcript, @TempDir Path folder) throws IOException {
        Shell shell = checkout(folder);
        int port = Background.freePort();
        List<Background> servers = new ArrayList<>();
        try {
            for (String step : transcript.substring("$ ".length()).split("\n\\$ ")) {
                String line = step.lines()
                        .findFirst()
                        .orElseThrow()
                        .replace(":3030", ":" + port)
                        .replaceAll(
                                "https://(purl.obolibrary.org|ftp.cdc.gov)",
                                "http://127.0.0.1:" + downloads.getAddress().getPort());
                if (STARTS_SERVER.matcher(line).find()) {
                    servers.add(Background.start(shell.command("exec " + line + " --port " + port), port));
                } else {
                    Run run = shell.run(line);
                    assertThat(run.status())
                            .as("%s%n%s%s", line, run.out(), run.err())
                            .isZero();
                    assertThat(tidy(run.out().lines()))
                            .as(line)
                            .matches(expected(step.lines().skip(1)));
                }
            }
        } finally {
            servers.forEach(Background::close);
        }
    }

    /** The docs line up columns with spaces. */
    private static String tidy(Stream<String> lines) {
        return lines.map(line -> line.strip().replaceAll("\\s+", " ") + "\n").collect(Collectors.joining());
    }

    private static String expected(Stream<String> shown) {
        return "(?s)" + Pattern.quote(tidy(shown)).replace("...\n", "\\E.*\\Q");
    }

    @ParameterizedTest
    @MethodSource("pages")
    void everyLinkLeadsToAFile(Path page) throws IOException {
        assertThat(LINK.matcher(Files.readString(page)).results().map(link -> page.resolveSibling(link.group(1))))
                .allMatch(Files::exists);
    }
}
