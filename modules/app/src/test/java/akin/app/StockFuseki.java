package akin.app;

import static akin.app.Shell.ROOT;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFParser;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.system.Txn;
import org.apache.jena.tdb2.DatabaseMgr;
import org.apache.jena.tdb2.sys.TDBInternal;

/** A Fuseki server as Apache ships it, with the built plugin jar. */
record StockFuseki(String version, int leastJava) {
    static final Path PLUGIN = ROOT.resolve("modules/jena/target/akin-plugin.jar");

    static Stream<StockFuseki> all() {
        return Stream.of(new StockFuseki("5.6.0", 17), new StockFuseki("6.2.0", 21));
    }

    /** Runs in a folder, with some TriG in the store ./db, and the users reader and curator in ./passwords. */
    Background start(Path folder, Path configuration, String trig) throws IOException {
        DatasetGraph store =
                DatabaseMgr.connectDatasetGraph(folder.resolve("db").toString());
        Txn.executeWrite(store, () -> RDFParser.fromString(trig, Lang.TRIG).parse(store));
        TDBInternal.expel(store);
        Files.writeString(folder.resolve("passwords"), "reader: r\ncurator: c\n");
        int port = Background.freePort();
        Path fuseki =
                Path.of("target/fuseki/jena-fuseki-server-" + version + ".jar").toAbsolutePath();
        ProcessBuilder command = new ProcessBuilder(
                java().toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                fuseki + File.pathSeparator + PLUGIN,
                "org.apache.jena.fuseki.main.cmds.FusekiServerCmd",
                "--localhost",
                "--no-cors",
                "--port=" + port,
                "--config=" + configuration);
        return Background.start(command.directory(folder.toFile()), port);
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
}
