package akin.bench;

import akin.app.server.Server;
import akin.jena.GraphSource;
import akin.loader.Store;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleSupplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.apache.jena.atlas.iterator.Iter;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.exec.QueryExec;
import org.apache.jena.tdb2.sys.TDBInternal;

/** Times the same work through each interface: warm in Java and SPARQL, and from a cold start as a command. */
record Doors(Timing timing, PrintStream out) {
    /**
     * One piece of work.
     *
     * @param java returns a number that depends on all the work, and is above 0
     * @param pattern a SPARQL pattern that gives rows
     * @param command less its store
     */
    record Work(String name, ToDoubleFunction<GraphSource> java, String pattern, List<String> command) {}

    private static final String PREFIXES =
            "PREFIX taxo: <urn:akin:taxo#> PREFIX wsim: <urn:akin:wsim#> PREFIX krank: <urn:akin:krank#> ";

    void print(List<Work> works) throws IOException, InterruptedException {
        out.println("| Work | Java | SPARQL | Over HTTP | Command |\n|---|---|---|---|---|");
        List<String> warm = new ArrayList<>();
        DatasetGraph store = Store.open(timing.workspace().store());
        try (Server server = Server.start(store, new Server.Settings("127.0.0.1", 0, false, Duration.ofMinutes(10)))) {
            HttpClient client =
                    HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
            for (Work work : works) {
                String query = PREFIXES + "SELECT * { " + work.pattern() + " }";
                warm.add(String.join(
                        " | ",
                        time(
                                work,
                                () -> store.calculateRead(
                                        () -> work.java().applyAsDouble(GraphSource.of(store, store.getUnionGraph())))),
                        time(work, () -> store.calculateRead(() -> count(store, query))),
                        time(work, () -> count(client, server.url(), query))));
            }
        } finally {
            TDBInternal.expel(store);
        }
        for (int i = 0; i < works.size(); i++) {
            String[] command = Stream.concat(
                            works.get(i).command().stream(),
                            Stream.of("--store", timing.workspace().store().toString()))
                    .toArray(String[]::new);
            out.printf(
                    Locale.ROOT,
                    "| %s | %s | %.1f s |%n",
                    works.get(i).name(),
                    warm.get(i),
                    timing.once().akin("", command));
        }
    }

    private static long count(DatasetGraph store, String query) {
        try (QueryExec execution = QueryExec.dataset(store).query(query).build()) {
            return Iter.count(execution.select());
        }
    }

    private static long count(HttpClient client, String url, String query) {
        HttpRequest request = HttpRequest.newBuilder(URI.create(url + "/sparql"))
                .headers("Content-Type", "application/sparql-query", "Accept", "text/tab-separated-values")
                .POST(HttpRequest.BodyPublishers.ofString(query))
                .build();
        HttpResponse<String> answer =
                client.sendAsync(request, HttpResponse.BodyHandlers.ofString()).join();
        return answer.statusCode() == 200 ? answer.body().lines().count() - 1 : 0;
    }

    /** The median, after one run to warm up. */
    private String time(Work work, DoubleSupplier run) {
        double[] millis = DoubleStream.generate(() -> {
                    long start = System.nanoTime();
                    if (!(run.getAsDouble() > 0)) {
                        throw new IllegalStateException("no result: " + work.name());
                    }
                    return (System.nanoTime() - start) / 1e6;
                })
                .limit(timing.runs() + 1L)
                .toArray();
        double median = DoubleStream.of(millis).skip(1).sorted().toArray()[timing.runs() / 2];
        return String.format(Locale.ROOT, median < 10 ? "%.1f ms" : "%,.0f ms", median);
    }
}
