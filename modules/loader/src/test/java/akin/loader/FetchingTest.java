package akin.loader;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import akin.taxonomy.TermMeasure;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Only a URL that the user typed is fetched. The server here is the test's own, on loopback. */
class FetchingTest extends LoaderFixture {
    private static final String RDF_ROOT =
            "<rdf:RDF xmlns:rdf='http://www.w3.org/1999/02/22-rdf-syntax-ns#' xmlns:owl='http://www.w3.org/2002/07/owl#'>";
    private static final String OWL_ROOT = "<Ontology xmlns='http://www.w3.org/2002/07/owl#' ontologyIRI='urn:o'>";
    private static final String DOCTYPE =
            "<?xml version='1.0'?><!DOCTYPE x SYSTEM 'URL' [<!ENTITY e SYSTEM 'URL'> <!ENTITY % p SYSTEM 'URL'> %p;]>";

    private final List<String> requests = new CopyOnWriteArrayList<>();
    private HttpServer server;
    private String url;

    @BeforeEach
    void serve() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            String path = exchange.getRequestURI().getPath();
            requests.add(path);
            exchange.getResponseHeaders().add("Location", "/releases/tiny.obo");
            exchange.sendResponseHeaders(path.equals("/tiny.obo") ? 302 : path.equals("/gone") ? 404 : 200, 0);
            exchange.getResponseBody().write(OBO.getBytes(StandardCharsets.UTF_8));
            exchange.close();
        });
        server.createContext("/stalls", exchange -> {
            exchange.sendResponseHeaders(200, 2L * OBO.length());
            exchange.getResponseBody().write(OBO.getBytes(StandardCharsets.UTF_8));
            exchange.getResponseBody().flush();
            if (exchange.getRequestURI().getPath().endsWith("/and-ends")) {
                exchange.close();
            }
        });
        server.start();
        url = "http://127.0.0.1:" + server.getAddress().getPort();
    }

    @AfterEach
    void stop() {
        server.stop(0);
    }

    @Test
    void aUrlIsFetchedThroughRedirects() {
        load(Input.of(url + "/tiny.obo", InputStream.nullInputStream()));

        assertThat(requests).containsExactly("/tiny.obo", "/releases/tiny.obo");
        assertThat(score(TermMeasure.RADA, "T:C", "T:D")).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({"/stalls, 2, has sent nothing for 2 s", "/stalls/and-ends, 60, can't be read"})
    void halfADownloadIsRefused(String path, int patience, String cause) {
        assertThatThrownBy(
                        () -> load(Input.of(url + path, InputStream.nullInputStream(), Duration.ofSeconds(patience))))
                .hasMessageContainingAll(path, cause);
    }

    @Test
    void anErrorStatusIsRefusedAndAKeyIsNotShown() {
        assertThatThrownBy(() -> load(Input.of(url + "/gone?apikey=secret", InputStream.nullInputStream())))
                .hasMessageContainingAll("/gone", "404")
                .hasMessageNotContaining("secret");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "format-version: 1.2\nimport: URL\n\n[Term]\nid: T:1\n",
                "<urn:test:o> <http://www.w3.org/2002/07/owl#imports> <URL> .",
                "Ontology(<urn:o> Import(<URL>) Declaration(Class(<urn:a>)))",
                "Ontology: <urn:o>\nImport: <URL>\nClass: <urn:a>\n",
                OWL_ROOT + "<Import>URL</Import></Ontology>",
                RDF_ROOT + "<owl:Ontology rdf:about='urn:o'><owl:imports rdf:resource='URL'/></owl:Ontology></rdf:RDF>"
            })
    void anImportIsReportedAndNotFetched(String text) {
        load(file("importer.owl", text.replace("URL", url + "/other")));

        assertThat(requests).isEmpty();
        assertThat(warnings).singleElement().asString().contains("importer.owl", url + "/other", "skipped");
    }

    @Test
    void anImportThatIsLoadedTooIsNoCauseForWarning() {
        load(
                file("a.ttl", PREFIXES + ":a a owl:Ontology ; owl:imports obo:tiny.owl ."),
                file("b.obo", "format-version: 1.2\nimport: tiny\n\n[Term]\nid: B:1"),
                file("tiny.obo", OBO));

        assertThat(warnings).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                RDF_ROOT + "<owl:Class rdf:about='urn:a'><owl:versionInfo>&e;</owl:versionInfo></owl:Class></rdf:RDF>",
                OWL_ROOT + "<Declaration><Class IRI='urn:a'/></Declaration>&e;</Ontology>",
                "<ICD10CM.tabular><chapter><name>1</name><desc>&e;</desc></chapter></ICD10CM.tabular>"
            })
    void noDtdOrEntityIsFetched(String root) {
        assertThat(load(file("a.xml", DOCTYPE.replace("URL", url + "/dtd") + root)))
                .hasSize(1);
        assertThat(requests).isEmpty();
    }

    @Test
    void noJsonLdContextIsFetched() {
        assertThatThrownBy(() -> load(file("a.jsonld", "{\"@context\": \"" + url + "/context\", \"@id\": \"urn:a\"}")))
                .hasMessageContainingAll(url + "/context", "not fetched");
        assertThat(requests).isEmpty();
    }
}
