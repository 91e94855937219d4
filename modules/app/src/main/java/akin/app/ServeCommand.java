package akin.app;

import akin.api.Relations;
import akin.app.server.Server;
import akin.core.WrongCallException;
import akin.jena.GraphSource;
import java.time.Duration;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.system.Txn;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "serve", description = "Run Fuseki, with a SPARQL endpoint at /akin/sparql.")
final class ServeCommand extends Subcommand {
    private static final int LAST_PORT = 65_535;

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
        if (port < 0 || port > LAST_PORT) {
            throw new WrongCallException("--port must be from 0 to " + LAST_PORT + ", not " + port);
        }
        DatasetGraph dataset = data.openForServer(console(), update);
        // So that the first query doesn't wait for the index.
        Txn.executeRead(
                dataset, () -> GraphSource.of(dataset, dataset.getUnionGraph()).terms(Relations.DEFAULT));
        try (Server server =
                Server.start(dataset, new Server.Settings(host, port, update, Duration.ofSeconds(timeout)))) {
            if (update && !data.hasStore()) {
                console().warn("with no --store, updates are lost when the server stops");
            }
            console().say("serving " + server.url() + "/sparql" + (update ? ", /update and /data" : ", read-only"));
            server.join();
        }
    }
}
