package akin.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import akin.app.server.Server;
import akin.loader.Input;
import akin.loader.Loader;
import akin.loader.Store;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.apache.jena.sparql.core.DatasetGraph;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What 'akin serve' runs, over HTTP. */
class ServerTest {
    private static final String GRAPH = "urn:akin:graph:tree.ttl";
    private static final String LINKS = "SELECT * { ?p taxo:rada (:C :D) BIND(taxo:rada(:C, :D) AS ?f) }";

    private Server server;

    private Http serve(boolean update) {
        return serve(update, Duration.ofMinutes(1));
    }

    private Http serve(boolean update, Duration timeout) {
        DatasetGraph dataset = Store.temporary();
        Loader.fill(List.of(Input.of(Path.of("src/test/resources/tree.ttl"))), dataset, warning -> {});
        server = Server.start(dataset, new Server.Settings("127.0.0.1", 0, update, timeout));
        return new Http(server.url());
    }

    @AfterEach
    void stop() {
        server.close();
    }

    private static void assertRefused(HttpResponse<String> response, String advice) {
        assertThat(response.statusCode()).as(response.body()).isBetween(400, 499);
        assertThat(response.body()).contains(advice);
    }

    @Test
    void thePageIsServedUnderAStrictPolicyAndNothingElseOfTheJarIs() {
        Http http = serve(false);

        HttpResponse<String> page = http.send("GET", "/../", "text/plain", "");
        assertThat(page.body()).contains("<title>Akin</title>");
        assertThat(page.headers().firstValue("Content-Security-Policy").orElseThrow())
                .startsWith("default-src 'none'; script-src 'self';")
                .doesNotContain("unsafe");
        assertThat(Stream.of("absent.js", "js", "lib/absent/a.js", "lib/d3/LICENSE", "%2E%2E/queries/lin.rq"))
                .allSatisfy(path -> assertRefused(http.send("GET", "/../page/" + path, "text/plain", ""), ""));
    }

    @Test
    void byDefaultThereIsOnlyAQueryEndpoint() {
        Http http = serve(false);

        assertThat(http.rows(LINKS)).containsExactly("2.0e0,2.0e0");
        assertRefused(http.update("DROP ALL"), "");
        assertRefused(http.send("POST", "", "application/sparql-update", "DROP ALL"), "");
        assertRefused(http.send("PUT", "/data?graph=" + GRAPH, "text/turtle", ""), "");
        assertRefused(http.send("GET", "/../$/datasets", "text/plain", ""), "");
        assertThat(http.with("Origin", "http://example.org")
                        .query(LINKS)
                        .headers()
                        .map()
                        .keySet())
                .noneMatch(header -> header.startsWith("access-control"));
        assertThat(http.rows(LINKS)).containsExactly("2.0e0,2.0e0");
    }

    @Test
    void aScoreFollowsUpdatesAndTheGraphStoreProtocol() {
        Http http = serve(true);

        http.update("WITH <" + GRAPH
                + "> DELETE { :D ?p :A } INSERT { :D ?p :B } WHERE { :D ?p :A . 2 taxo:rada (:C :D) }");
        assertThat(http.rows(LINKS)).containsExactly("4.0e0,4.0e0");

        assertRefused(
                http.update("INSERT DATA { GRAPH :g { :C rdfs:subClassOf :D } } ; INSERT DATA { :a :b :c }"),
                "Name a graph");
        assertThat(http.rows(LINKS)).containsExactly("4.0e0,4.0e0");

        http.send("PUT", "/data?graph=" + GRAPH, "text/turtle", Http.PREFIXES + ":C rdfs:subClassOf :D .");
        assertThat(http.rows(LINKS)).containsExactly("1.0e0,1.0e0");

        http.send("DELETE", "/data?graph=" + GRAPH, "text/turtle", "");
        assertThat(http.rows(LINKS)).containsExactly(",");

        http.send("POST", "/data", "application/trig", Http.PREFIXES + ":g { :C rdfs:subClassOf :D }");
        assertThat(http.rows(LINKS)).containsExactly("1.0e0,1.0e0");

        assertThat(http.update("DROP ALL").statusCode()).isEqualTo(204);
        assertThat(http.rows(LINKS)).containsExactly(",");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "INSERT DATA { :a :b :c }",
                "DELETE DATA { :D rdfs:subClassOf :A }",
                "DELETE WHERE { :D ?p ?o }",
                "INSERT { GRAPH ?g { :a :b :c } } WHERE { BIND(<urn:x-arq:DefaultGraph> AS ?g) }",
                "CLEAR DEFAULT",
                "CLEAR GRAPH <urn:x-arq:DefaultGraph>",
                "DROP GRAPH <urn:x-arq:UnionGraph>",
                "MOVE <" + GRAPH + "> TO DEFAULT"
            })
    void aWriteToTheHiddenDefaultGraphIsRefused(String update) {
        assertRefused(serve(true).update(update), "Name a graph");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/data", "/data?default", "/data?graph=default"})
    void anUploadToTheHiddenDefaultGraphIsRefused(String path) {
        Http http = serve(true);

        assertRefused(http.send("PUT", path, "text/turtle", "<urn:a> <urn:b> <urn:c> ."), "Name a graph");
        assertThat(http.rows(LINKS)).containsExactly("2.0e0,2.0e0");
    }

    @Test
    void anUpdateMayHaveSeveralOperationsThatMatch() {
        Http http = serve(true);

        http.update("DELETE WHERE { GRAPH ?g { :D ?p ?o } } ; INSERT { GRAPH :g { :D ?p :B } } WHERE { :C ?p :A }");

        assertThat(http.rows(LINKS)).containsExactly("4.0e0,4.0e0");
    }

    @Test
    void aDumpCanBePutBack() {
        Http http = new Http(serve(true).url(), List.of("Accept", "application/n-quads, application/n-triples"));
        String dump = http.send("GET", "/data", "text/plain", "").body();
        assertThat(dump.lines()).hasSize(14);
        assertThat(http.send("GET", "/data?graph=" + GRAPH, "text/plain", "")
                        .body()
                        .lines())
                .hasSize(14);

        assertThat(http.send("PUT", "/data", "application/n-quads", dump).statusCode())
                .isEqualTo(200);
    }

    @Test
    void theServerFetchesNothing() throws IOException {
        Http http = serve(true);
        AtomicInteger requests = new AtomicInteger();
        HttpServer other = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        other.createContext("/", exchange -> {
            requests.incrementAndGet();
            exchange.close();
        });
        other.start();
        String url = "http://127.0.0.1:" + other.getAddress().getPort() + "/x";
        try {
            assertRefused(http.query("ASK { SERVICE <" + url + "> { ?s ?p ?o } }"), "SERVICE");
            assertRefused(
                    http.update("INSERT { GRAPH :g { ?s ?p ?o } } WHERE { SERVICE <" + url + "> { ?s ?p ?o } }"),
                    "SERVICE");
            assertRefused(http.query("ASK FROM :g { SERVICE <" + url + "> { ?s ?p ?o } }"), "SERVICE");
            assertRefused(
                    http.update(
                            "INSERT { GRAPH :g { ?s ?p ?o } } USING :g WHERE { SERVICE <" + url + "> { ?s ?p ?o } }"),
                    "SERVICE");
            assertRefused(http.update("LOAD SILENT <" + url + "> INTO GRAPH :g"), "LOAD is off");
            assertRefused(
                    http.send("PUT", "/data?graph=urn:g:g", "application/ld+json", "{\"@context\": \"" + url + "\"}"),
                    "not fetched");
            assertThat(http.rows("SELECT * FROM <" + url + "> { ?s ?p ?o }")).isEmpty();
        } finally {
            other.stop(0);
        }
        assertThat(requests).hasValue(0);
    }

    @Test
    void aWrongCallIsAClientErrorInAQueryAndInAnUpdate() {
        Http http = serve(true);

        assertRefused(http.query("SELECT * { ?s taxo:linn (:C :D) }"), "taxo:linn does not exist");
        assertRefused(http.query("SELECT * { ?s taxo:lin (:C :D 'ic=é') }"), "unknown ic");
        assertRefused(http.query("CONSTRUCT { :C :p ?s } { ?s taxo:lin (:C 'twin') }"), "http://example.org/V");
        assertRefused(http.update("INSERT { GRAPH :g { :C :p ?s } } WHERE { ?s taxo:lin (:C) }"), "2 inputs");
        assertRefused(http.update("INSERT"), "line");
    }

    @Test
    void textThatIsNotUtf8ChangesNothing() {
        Http http = serve(true);
        String triple = "<urn:x:a> <urn:x:b> 'café' .";
        byte[] update =
                ("DROP ALL ; INSERT DATA { GRAPH <urn:x:g> { " + triple + " } }").getBytes(StandardCharsets.ISO_8859_1);

        assertRefused(http.send("POST", "/update", "application/sparql-update", update), "UTF-8");
        assertRefused(
                http.send("PUT", "/data?graph=" + GRAPH, "text/turtle", triple.getBytes(StandardCharsets.ISO_8859_1)),
                "UTF-8");
        assertThat(http.rows(LINKS)).containsExactly("2.0e0,2.0e0");
    }

    @Test
    void whatJenaRefusesIsAClientErrorToo() {
        Http http = serve(true);
        for (String where : List.of(
                "{ BIND(<http://jena.apache.org/ARQ/function#localname>() AS ?o) }",
                "{ ?o <http://jena.apache.org/ARQ/property#strSplit> ('a') }",
                "{ ?s ?p ?o FILTER REGEX(?o, '(') }",
                "{ ?s é:p ?o }")) {
            assertRefused(http.query("SELECT * " + where), "");
            assertRefused(http.update("INSERT { GRAPH :g { :a :b ?o } } WHERE " + where), "");
        }
        assertRefused(
                http.send(
                        "POST",
                        "/update?using-graph-uri=urn:x:g",
                        "application/sparql-update",
                        "WITH <urn:x:g> DELETE { ?s ?p ?o } WHERE { ?s ?p ?o }"),
                "USING");
        assertRefused(http.send("PUT", "/data?graph=" + GRAPH, "text/turtle", "<a:a> <a:b> é é"), "line: 1");
        assertRefused(
                http.send("PUT", "/data?graph=" + GRAPH, "text/turtle", "<a:a> <a:b> " + "(".repeat(50_000)),
                "too deeply");
        assertThat(http.rows(LINKS)).containsExactly("2.0e0,2.0e0");
    }

    @ParameterizedTest
    @ValueSource(strings = {"taxo:lin(?a, ?b) > 1", "STRLEN(CONCAT(STR(?a), STR(?b))) = 0"})
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aTimeOutStopsAQueryOrAnUpdate(String never) {
        Http http = serve(true, Duration.ofMillis(300));
        String endless =
                "{ ?a ?p1 ?o1 . ?s2 ?p2 ?o2 . ?s3 ?p3 ?o3 . ?s4 ?p4 ?o4 . ?s5 ?p5 ?o5 . ?s6 ?p6 ?o6 . ?s7 ?p7 ?o7 ."
                        + " ?s8 ?p8 ?o8 . ?s9 ?p9 ?o9 . { ?b ?p ?o } FILTER(" + never + ") GRAPH ?g { ?b ?q ?r } }";

        assertThat(http.query("SELECT * " + endless).statusCode()).isEqualTo(503);
        assertThat(http.update("INSERT { GRAPH :g { ?a :p ?b } } WHERE " + endless)
                        .statusCode())
                .isEqualTo(503);
    }

    @Test
    void aPageFromAnotherSiteCanNeitherWriteNorRead() throws IOException {
        Http http = serve(true);

        assertRefused(http.with("Origin", "http://example.org").update("DROP ALL"), "another site");
        try (Socket socket = new Socket("127.0.0.1", URI.create(server.url()).getPort())) {
            String request =
                    "GET /akin/sparql?query=ASK%7B%7D HTTP/1.1\r\nHost: example.org\r\nConnection: close\r\n\r\n";
            socket.getOutputStream().write(request.getBytes(StandardCharsets.US_ASCII));
            assertThat(new String(socket.getInputStream().readAllBytes(), StandardCharsets.US_ASCII))
                    .startsWith("HTTP/1.1 403");
        }
    }

    @Test
    void aPortInUseIsNamed() {
        int port = URI.create(serve(false).url()).getPort();

        assertThatThrownBy(() -> Server.start(
                        Store.temporary(), new Server.Settings("127.0.0.1", port, false, Duration.ofSeconds(1))))
                .hasMessageContainingAll("port " + port, "--port");
    }
}
