package akin.app.server;

import akin.core.BadDataException;
import akin.core.WrongCallException;
import akin.jena.sparql.AkinEngine;
import akin.jena.sparql.Refusals;
import akin.loader.OfflineJsonLd;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.time.Duration;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.jena.fuseki.FusekiException;
import org.apache.jena.fuseki.main.FusekiServer;
import org.apache.jena.fuseki.main.sys.FusekiModules;
import org.apache.jena.fuseki.server.DataService;
import org.apache.jena.fuseki.server.Operation;
import org.apache.jena.query.ARQ;
import org.apache.jena.riot.RIOT;
import org.apache.jena.riot.lang.LangJSONLD11;
import org.apache.jena.sparql.ARQConstants;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.service.ServiceExecutorRegistry;
import org.eclipse.jetty.server.ServerConnector;

/** A running Fuseki with one dataset and the web page, and no CORS, admin endpoint, SERVICE or LOAD. */
public final class Server implements AutoCloseable {
    /**
     * How to serve.
     *
     * @param port 0 for any that is free
     * @param update whether to accept writes
     * @param timeout for a query or an update
     */
    public record Settings(String host, int port, boolean update, Duration timeout) {}

    private static final String PATH = "/akin";

    private final FusekiServer fuseki;
    private final String host;

    private Server(FusekiServer fuseki, String host) {
        this.fuseki = fuseki;
        this.host = host;
    }

    public static Server start(DatasetGraph dataset, Settings settings) {
        dataset.getContext()
                .set(ARQ.queryTimeout, Long.toString(settings.timeout().toMillis()))
                .set(
                        ARQConstants.registryServiceExecutors,
                        new ServiceExecutorRegistry().add((op, original, row, context) -> {
                            throw Refusals.of(new WrongCallException("SERVICE is off on this server"));
                        }))
                .set(AkinEngine.GUARD_ALL_QUERIES, true);
        DataService.Builder service = DataService.newBuilder(dataset).addEndpoint(Operation.Query, "sparql");
        FusekiServer.Builder builder = FusekiServer.create()
                .fusekiModules(FusekiModules.empty())
                .port(settings.port())
                .enableCors(false)
                .registerOperation(Operation.Query, new QueryService())
                .addServlet("", new PageServlet())
                .addServlet("/page/*", new PageServlet())
                .addFilter("/*", new BrowserGuard(address(settings.host()).isLoopbackAddress(), settings.host()));
        if (settings.update()) {
            // Fuseki's upload parser takes its settings from here alone.
            RIOT.getContext().set(LangJSONLD11.JSONLD_OPTIONS, OfflineJsonLd.options());
            service.addEndpoint(Operation.Update, "update").addEndpoint(Operation.GSP_RW, "data");
            builder.registerOperation(Operation.Update, new UpdateService(settings.timeout()))
                    .registerOperation(Operation.GSP_RW, new GraphStoreService());
        }
        FusekiServer fuseki = builder.add(PATH, service).build();
        ((ServerConnector) fuseki.getJettyServer().getConnectors()[0]).setHost(settings.host());
        try {
            return new Server(fuseki.start(), settings.host());
        } catch (FusekiException e) {
            throw new BadDataException(
                    "can't listen on " + settings.host() + ", port " + settings.port() + ": "
                            + ExceptionUtils.getRootCause(e).getMessage() + "; choose another with --host or --port",
                    e);
        }
    }

    private static InetAddress address(String host) {
        try {
            return InetAddress.getAllByName(host)[0];
        } catch (UnknownHostException e) {
            throw new WrongCallException("--host must be an address of this machine, not '" + host + "'");
        }
    }

    /** The dataset's URL. Its endpoints are below it. */
    public String url() {
        return origin() + PATH;
    }

    public String pageUrl() {
        return origin() + "/";
    }

    private String origin() {
        return "http://" + (host.contains(":") ? "[" + host + "]" : host) + ":" + fuseki.getHttpPort();
    }

    public void join() {
        fuseki.join();
    }

    @Override
    public void close() {
        fuseki.stop();
    }
}
