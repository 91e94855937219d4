package akin.app;

import akin.api.Relations;
import akin.app.server.Server;
import akin.core.WrongCallException;
import akin.jena.GraphSource;
import java.time.Duration;
import org.apache.jena.query.ARQ;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.exec.QueryExec;
import org.apache.jena.system.Txn;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "serve", description = "Run Fuseki, with a web page at / and a SPARQL endpoint at /akin/sparql.")
final class ServeCommand extends Subcommand {
    private static final int LAST_PORT = 65_535;

    /** Past this, the names would take memory that a server for SPARQL alone may not have. */
    private static final int MOST_TERMS_PREPARED = 500_000;

    private static final String FIRST_KEYSTROKE = """
            PREFIX taxo: <urn:akin:taxo#>
            SELECT * { (?term ?label) taxo:suggest ("a" 1) BIND(taxo:term(?label) AS ?same) }""";

    @Option(names = "--port", paramLabel = "N", description = "Default: 3030; 0 takes any free port.")
    private int port = 3030;

    @Option(
            names = "--host",
            paramLabel = "ADDRESS",
            description = "Where to listen. Default: 127.0.0.1, this machine alone.")
    private String host = "127.0.0.1";

    @Option(names = "--update", description = "Also accept writes to named graphs, at /akin/update and /akin/data.")
    private boolean update;

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            converter = Count.class,
            description = "The longest that a query may run. Default: 60.")
    private int timeout = 60;

    @Mixin
    private DataOptions data;

    @Override
    public void run() {
        // Index builds are news on a server, and noise in any other command.
        System.getProperties().putIfAbsent("org.slf4j.simpleLogger.log.org.apache.jena.akin.index", "info");
        if (port < 0 || port > LAST_PORT) {
            throw new WrongCallException("--port must be from 0 to " + LAST_PORT + ", not " + port);
        }
        DatasetGraph dataset = data.openForServer(console(), update);
        try (Server server =
                Server.start(dataset, new Server.Settings(host, port, update, Duration.ofSeconds(timeout)))) {
            // So that the first query doesn't wait for the index.
            int terms = Txn.calculateRead(
                    dataset,
                    () -> GraphSource.of(dataset, dataset.getUnionGraph())
                            .terms(Relations.DEFAULT)
                            .iris()
                            .size());
            if (update && !data.hasStore()) {
                console().warn("with no --store, updates are lost when the server stops");
            }
            console().say("serving " + server.url() + "/sparql" + (update ? ", /update and /data" : ", read-only"));
            console().say("the web page is at " + server.pageUrl());
            if (terms <= MOST_TERMS_PREPARED) {
                prepareForTyping(dataset);
            }
            server.join();
        }
    }

    /** Builds the indexes of names while the user is still opening a browser. Queries are answered meanwhile. */
    private static void prepareForTyping(DatasetGraph dataset) {
        Txn.executeRead(
                dataset,
                () -> QueryExec.dataset(dataset)
                        .query(FIRST_KEYSTROKE)
                        .set(ARQ.queryTimeout, "-1")
                        .table());
    }
}
