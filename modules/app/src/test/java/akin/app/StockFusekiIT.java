package akin.app;

import static akin.app.Shell.ROOT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import org.apache.commons.io.function.Uncheck;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFParser;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.system.Txn;
import org.apache.jena.tdb2.DatabaseMgr;
import org.apache.jena.tdb2.sys.TDBInternal;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.CsvSource;

/** The built plugin jar, in the Fuseki servers that Apache ships, with each file in fuseki-config. */
@ParameterizedClass(name = "Fuseki {0}")
@CsvSource({"5.6.0, 17", "6.2.0, 21"})
class StockFusekiIT {
    private static final Path PLUGIN = ROOT.resolve("modules/jena/target/akin-plugin.jar");
    private static final String OPEN = "<http://purl.obolibrary.org/obo/go.owl>";
    private static final String DRAFTS = "<https://example.org/drafts>";
    private static final String BOTH_FORMS = "?p taxo:rada (:C :D) BIND(taxo:rada(:C, :D) AS ?f)";

    private final String version;
    private final int leastJava;
    private Background server;

    @TempDir
    private Path folder;

    StockFusekiIT(String version, int leastJava) {
        this.version = version;
        this.leastJava = leastJava;
    }

    /** This JDK if it is new enough, else one that is installed beside it. */
    private Path java() throws IOException {
        Path home = Path.of(System.getProperty("java.home"));
        try (Stream<Path> siblings = Files.list(home.getParent())) {
            return Stream.concat(Stream.of(home), siblings.sorted())
                    .filter(jdk -> featureVersion(jdk) >= leastJava)
                    .findFirst()
                    .orElseGet(() ->
                            abort("Fuseki " + version + " needs Java " + leastJava + ", and none is beside " + home))
                    .resolve("bin/java");
        }
    }

    private static int featureVersion(Path jdk) {
        Path release = jdk.resolve("release");
        return Files.exists(release)
                ? Integer.parseInt(
                        Uncheck.get(() -> Files.readString(release)).replaceAll("(?s).*JAVA_VERSION=\"(\\d+).*", "$1"))
                : 0;
    }

    private Http start(String configuration) throws IOException {
        return start(ROOT.resolve("fuseki-config").resolve(configuration));
    }

    private Http start(Path configuration) throws IOException {
        DatasetGraph store =
                DatabaseMgr.connectDatasetGraph(folder.resolve("db").toString());
        String data = OPEN + """
                { :A rdfs:subClassOf :R . :B rdfs:subClassOf :R . :C rdfs:subClassOf :A ; rdfs:label 'sea' .
                  :D rdfs:subClassOf :B }""" + DRAFTS + """
                { :C :part_of :D . :Secret rdfs:subClassOf :C ; rdfs:label 'sea' }
                PREFIX hidden: <http://example.org/>""";
        Txn.executeWrite(
                store,
                () -> RDFParser.fromString(Http.PREFIXES + data, Lang.TRIG).parse(store));
        TDBInternal.expel(store);
        Files.writeString(folder.resolve("passwords"), "reader: r\ncurator: c\n");
        int port = Background.freePort();
        Path fuseki =
                Path.of("target/fuseki/jena-fuseki-server-" + version + ".jar").toAbsolutePath();
        ProcessBuilder command = new ProcessBuilder(
                java().toString(),
                "-cp",
                fuseki + File.pathSeparator + PLUGIN,
                "org.apache.jena.fuseki.main.cmds.FusekiServerCmd",
                "--localhost",
                "--no-cors",
                "--port=" + port,
                "--config=" + configuration);
        server = Background.start(command.directory(folder.toFile()), port);
        return new Http("http://localhost:" + port + "/akin");
    }

    @AfterEach
    void stop() {
        if (server != null) {
            server.close();
        }
    }

    @Test
    void thePluginHoldsOnlyAkinsOwnPackages() throws IOException {
        try (JarFile jar = new JarFile(PLUGIN.toFile())) {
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

    @Test
    void accessControlByJenasFilterAlone() throws IOException {
        String guarded = Files.readString(ROOT.resolve("fuseki-config/access-control.ttl"));

        assertAHiddenGraphAffectsNothing(
                start(Files.writeString(folder.resolve("plain.ttl"), guarded.replace("guardAllQueries", "unused"))));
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
