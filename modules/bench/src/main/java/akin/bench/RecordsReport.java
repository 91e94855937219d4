package akin.bench;

import akin.loader.Store;
import java.io.IOException;
import java.io.PrintStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.apache.jena.atlas.iterator.Iter;
import org.apache.jena.graph.Node;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.exec.QueryExec;
import org.apache.jena.system.Txn;
import org.apache.jena.tdb2.sys.TDBInternal;

/**
 * Times retrieval and clustering on generated records of 20 edges: four weighted sections, each with four leaves, of
 * which one section repeats its predicate. Each record is one of 500 profiles, with its own weights, and with one leaf
 * in five changed.
 */
public final class RecordsReport {
    private static final String PREFIXES = """
            PREFIX : <http://example.org/>
            PREFIX rdf: <http://www.w3.org/1999/02/22-rdf-syntax-ns#>
            PREFIX wsim: <urn:akin:wsim#>
            """;
    private static final String NEAREST =
            "SELECT ?hit { (?hit ?rank ?structure ?weight) wsim:nearest (:r%d 10) } ORDER BY ?rank";
    private static final String EACH_RECORD = """
            SELECT ?hit { ?hit a :Patient FILTER(?hit != :r%1$d)
              BIND(ROUND(1e9 * wsim:structureSimilarity(:r%1$d, ?hit)) AS ?structure)
              BIND(ROUND(1e9 * wsim:weightSimilarity(:r%1$d, ?hit)) AS ?weight)
            } ORDER BY DESC(?structure) DESC(?weight) ?hit LIMIT 10""";
    private static final int PROFILES = 500;
    private static final int WARM_QUERIES = 41;

    private record Answer(List<Node> hits, double seconds) {}

    private final Path folder;
    private final Timing timing;
    private final PrintStream out;

    RecordsReport(Path folder, PrintStream out) {
        this.folder = folder;
        this.timing = new Timing(new Workspace(folder), 1, 1);
        this.out = out;
    }

    /** Takes a folder in which to keep the stores for the next run, or nothing. */
    public static void main(String[] arguments) throws Exception {
        Workspace.Work report = workspace -> new RecordsReport(workspace.folder(), System.out).print(100_000, 50_000);
        if (arguments.length > 0) {
            report.in(new Workspace(Files.createDirectories(Path.of(arguments[0]))));
        } else {
            Workspace.temporary(report);
        }
    }

    void print(int searched, int clustered) throws IOException, InterruptedException {
        out.println(
                "| Work | Akin | Reading and scoring each record | Akin is faster by | Target |\n|---|---|---|---|---|");
        printNearest(searched);
        String store = store(clustered).toString();
        for (String linkage : List.of("complete", "average", "single")) {
            double seconds = timing.akin(
                    "-Xmx2g",
                    "records",
                    "cluster",
                    "http://example.org/Patient",
                    "--min",
                    "0.7",
                    "--linkage",
                    linkage,
                    "--store",
                    store);
            out.printf(
                    Locale.ROOT,
                    "| `akin records cluster`, %,d records, %s linkage, 2 GB heap | %.1f s | | | fits |%n",
                    clustered,
                    linkage,
                    seconds);
        }
    }

    private void printNearest(int count) throws IOException, InterruptedException {
        DatasetGraph store = Store.open(store(count));
        Answer first = ask(store, NEAREST.formatted(0));
        List<Double> warm = new ArrayList<>();
        for (int query = 1; query <= WARM_QUERIES; query++) {
            warm.add(ask(store, NEAREST.formatted(query % count)).seconds());
        }
        double median = warm.stream().sorted().toList().get(WARM_QUERIES / 2);
        Answer plain = ask(store, EACH_RECORD.formatted(0));
        TDBInternal.expel(store);
        if (!plain.hits().equals(first.hits())) {
            throw new IllegalStateException("the answers differ: " + first.hits() + " and " + plain.hits());
        }
        out.printf(
                Locale.ROOT,
                "| `wsim:nearest`, top 10 of %,d, warm | %.1f ms | %.1f s | %.0f× | 100× |%n",
                count,
                1e3 * median,
                plain.seconds(),
                plain.seconds() / median);
        out.printf(Locale.ROOT, "| The same, first after a start or an edit | %.1f s | | | |%n", first.seconds());
    }

    private static Answer ask(DatasetGraph store, String query) {
        long start = System.nanoTime();
        List<Node> hits = Txn.calculateRead(store, () -> {
            try (QueryExec execution =
                    QueryExec.dataset(store).query(PREFIXES + query).build()) {
                return Iter.toList(Iter.map(execution.select(), row -> row.get("hit")));
            }
        });
        return new Answer(hits, (System.nanoTime() - start) / 1e9);
    }

    private Path store(int count) throws IOException, InterruptedException {
        Path store = folder.resolve("store-" + count);
        if (!Files.exists(store)) {
            Path file = folder.resolve("records-" + count + ".ttl");
            try (Writer writer = Files.newBufferedWriter(file)) {
                writer.write(PREFIXES);
                Random random = new Random(count);
                for (int record = 0; record < count; record++) {
                    writer.write(record(record, random));
                }
            }
            timing.akin("", "load", file.toString(), "--store", store.toString());
        }
        return store;
    }

    private static String record(int number, Random random) {
        Random profile = new Random(random.nextInt(PROFILES) * 0x9E3779B97F4A7C15L);
        StringBuilder text = new StringBuilder(":r" + number + " a :Patient");
        for (int section = 0; section < 4; section++) {
            text.append(" ; :s%d [ wsim:weight %d ; rdf:value [ a :S%1$d".formatted(section, random.nextInt(1, 10)));
            for (int leaf = 0; leaf < 4; leaf++) {
                int choices = section == 0 ? 2_000 : 4 << leaf;
                int usual = profile.nextInt(choices);
                text.append(" ; :p%d :v%d"
                        .formatted(
                                section == 0 ? 0 : 4 * section + leaf,
                                random.nextInt(5) == 0 ? random.nextInt(choices) : usual));
            }
            text.append(" ] ]");
        }
        return text.append(" .\n").toString();
    }
}
