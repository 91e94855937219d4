package akin.app;

import static akin.app.Shell.ROOT;
import static org.assertj.core.api.Assertions.assertThat;

import akin.loader.Store;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarFile;
import java.util.zip.ZipEntry;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.Quad;
import org.apache.jena.tdb2.sys.TDBInternal;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** The built plugin jar, in the Fuseki servers that Apache ships, with each file in fuseki-config. */
@ParameterizedClass
@MethodSource("akin.app.StockFuseki#all")
class StockFusekiIT {

    private static final String OPEN = "<http://purl.obolibrary.org/obo/go.owl>";
    private static final String DRAFTS = "<https://example.org/drafts>";
    private static final String BOTH_FORMS = "?p taxo:rada (:C :D) BIND(taxo:rada(:C, :D) AS ?f)";

    private final StockFuseki fuseki;
    private Background server;

    @TempDir
    private Path folder;

    StockFusekiIT(StockFuseki fuseki) {
        this.fuseki = fuseki;
    }

    private Http start(String configuration) throws IOException {
        return start(ROOT.resolve("fuseki-config").resolve(configuration));
    }

    private Http start(Path configuration) throws IOException {
        String data = OPEN + """
                { :A rdfs:subClassOf :R . :B rdfs:subClassOf :R . :C rdfs:subClassOf :A ; rdfs:label 'sea' .
                  :D rdfs:subClassOf :B }""" + DRAFTS + """
                { :C :part_of :D . :Secret rdfs:subClassOf :C ; rdfs:label 'sea' }
                PREFIX hidden: <http://example.org/>""";
        server = fuseki.start(folder, configuration, Http.PREFIXES + data);
        return server.http("/akin");
    }

    @AfterEach
    void stop() {
        if (server != null) {
            server.close();
        }
    }

    @Test
    void thePluginHoldsOnlyAkinsOwnPackages() throws IOException {
        try (JarFile jar = new JarFile(StockFuseki.PLUGIN.toFile())) {
            assertThat(jar.stream().map(ZipEntry::getName).filter(name -> name.endsWith(".class")))
                    .isNotEmpty()
                    .allMatch(name -> name.startsWith("akin/"));
        }
    }

    @Test
    void readOnly() throws IOException {
        Http http = start("read-only.ttl");

        assertThat(http.rows("SELECT * { %s }".formatted(BOTH_FORMS))).containsExactly("1.0e0,1.0e0");
        assertThat(http.rows("SELECT * { GRAPH %s { %s } }".formatted(OPEN, BOTH_FORMS)))
                .containsExactly("4.0e0,4.0e0");
        assertThat(http.rows("SELECT * FROM %s { %s }".formatted(OPEN, BOTH_FORMS)))
                .containsExactly("4.0e0,4.0e0");
        assertThat(http.rows("SELECT ?hit { (?hit ?s) taxo:nearest (':R' 2 'measure=wang') }"))
                .containsExactly("A", "B");
        assertThat(http.rows("SELECT ?v { ('ancestor' ?v) taxo:explain (:C :D) }"))
                .containsExactly("D");
        assertThat(http.rows("SELECT * { ?d taxo:depth (:C) . ?s taxo:lin (:C :nothing) }"))
                .containsExactly("3,");
        for (String wrong : List.of("?s taxo:linn (:C :D)", "?s taxo:lin (:C ?b)", "?s taxo:lin (:C 'sea')")) {
            assertThat(http.query("SELECT * { " + wrong + " }"))
                    .matches(answer ->
                            answer.statusCode() == 400 && answer.body().startsWith("taxo:lin"));
        }
        assertThat(http.query("ASK { SERVICE <" + http.url() + "/sparql> {} }").statusCode())
                .isEqualTo(422);
        assertThat(http.update("DROP ALL").statusCode()).isBetween(400, 499);
        assertThat(server.log()).content().containsPattern("INFO.* TermIndex .* kB in \\d+ ms");
    }

    @Test
    void updatable() throws IOException {
        Http anyone = start("updatable.ttl");
        Http curator = anyone.as("curator", "c");
        String links = "SELECT * { %s }".formatted(BOTH_FORMS);
        assertThat(anyone.update("DROP ALL").statusCode()).isBetween(401, 403);
        assertThat(anyone.rows(links)).containsExactly("1.0e0,1.0e0");

        curator.send("DELETE", "/data?graph=https://example.org/drafts", "text/turtle", "");
        assertThat(anyone.rows(links)).containsExactly("4.0e0,4.0e0");

        curator.update("INSERT { GRAPH :g { :D rdfs:subClassOf :A } } WHERE { 4 taxo:rada (:C :D) }");
        assertThat(anyone.rows(links)).containsExactly("2.0e0,2.0e0");
        assertThat(curator.update("INSERT { GRAPH :g { :a :b ?s } } WHERE { ?s taxo:lin (:C) }")
                        .statusCode())
                .isEqualTo(400);
    }

    /** The upload is long enough to reach the file of nodes. The query then reads that file. */
    @Test
    void aRefusedUploadRuinsNoLaterWrite() throws IOException {
        Http curator = start("updatable.ttl").as("curator", "c");
        String broken = "<urn:x:a> <urn:x:b> '" + "long ".repeat(50_000) + "' . <urn:x:a> ?";

        assertThat(curator.send("PUT", "/data?graph=urn:x:g", "text/turtle", broken)
                        .statusCode())
                .isEqualTo(400);
        assertThat(curator.rows("SELECT ?l { :C rdfs:label ?l }")).containsExactly("sea");
        curator.update("INSERT DATA { GRAPH :later { :a :b 'later' } }");
        server.close();

        DatasetGraph store = Store.open(folder.resolve("db"));
        assertThat(store.calculateRead(() -> store.stream().map(Quad::toString).toList()))
                .anyMatch(quad -> quad.contains("\"later\""));
        TDBInternal.expel(store);
    }

    @Test
    void accessControl() throws IOException {
        Http http = start("access-control.ttl");
        Http reader = http.as("reader", "r");

        assertAHiddenGraphAffectsNothing(http);
        assertThat(http.as("curator", "c").rows("SELECT * { ?t rdfs:subClassOf+ :C }"))
                .containsExactly("Secret");
        assertThat(reader.rows("SELECT * { ?t rdfs:subClassOf+ :C }")).isEmpty();
        assertThat(reader.rows("SELECT ?g { GRAPH ?g { :C rdfs:subClassOf? :C } }"))
                .hasSize(1);
        assertThat(reader.query("DESCRIBE :Secret").statusCode()).isEqualTo(400);
    }

    private static void assertAHiddenGraphAffectsNothing(Http http) {
        Http reader = http.as("reader", "r");
        Http curator = http.as("curator", "c");
        assertThat(http.query("ASK {}").statusCode()).isEqualTo(401);

        for (String query : List.of("{ %s }", "{ GRAPH <urn:x-arq:UnionGraph> { %s } }")) {
            assertThat(curator.rows("SELECT * " + query.formatted(BOTH_FORMS))).containsExactly("1.0e0,1.0e0");
            assertThat(reader.rows("SELECT * " + query.formatted(BOTH_FORMS))).containsExactly("4.0e0,4.0e0");
        }
        String named =
                "SELECT ?p ?f FROM NAMED %s FROM NAMED %s { GRAPH ?g { %s } }".formatted(OPEN, DRAFTS, BOTH_FORMS);
        assertThat(curator.rows(named)).hasSize(2);
        assertThat(reader.rows(named)).containsExactly("4.0e0,4.0e0");
        assertThat(reader.rows("SELECT * FROM %s FROM %s { %s }".formatted(OPEN, DRAFTS, BOTH_FORMS)))
                .doesNotContain("1.0e0,1.0e0");
        assertThat(curator.rows("SELECT ?g { GRAPH ?g { %s } }".formatted(BOTH_FORMS)))
                .hasSize(2);
        assertThat(reader.rows("SELECT ?g { GRAPH ?g { %s } }".formatted(BOTH_FORMS)))
                .hasSize(1);
        assertThat(reader.rows("SELECT * { GRAPH %s { %s } }".formatted(DRAFTS, BOTH_FORMS)))
                .isEmpty();
        assertThat(curator.query("ASK { ?t taxo:term ('sea') }").body()).contains("Secret");
        assertThat(reader.rows("SELECT * { ?t taxo:term ('sea') }")).containsExactly("C");
        assertThat(reader.rows("SELECT ?hit { (?hit ?s) taxo:nearest (:C 99) }"))
                .containsExactlyInAnyOrder("A", "B", "D", "R");
        assertThat(reader.rows("SELECT * { ?t taxo:term ('hidden:C') }")).isEmpty();

        assertThat(reader.rows("SELECT ?v { ('terms' ?v) taxo:explain (:C :D) }"))
                .containsExactly("5");
    }
}
