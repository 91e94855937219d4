package akin.bench;

import akin.api.Option;
import akin.api.Options;
import akin.api.SetSimilarity;
import akin.core.Cancellation;
import akin.jena.GraphSource;
import akin.loader.Store;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.commons.io.file.PathUtils;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.system.Txn;
import org.apache.jena.tdb2.sys.TDBInternal;

/** Prints one of three Markdown tables, for a store that holds an ontology and its annotations. */
public final class SetsReport {
    private static final String USAGE =
            "usage: sets speed STORE | sets pairs STORE FILE | sets patients STORE [COUNT [SEED]]";

    private SetsReport() {}

    public static void main(String[] arguments) throws Exception {
        print(arguments, Timing.RUNS, Timing.ITERATION_MILLIS, System.out);
    }

    static void print(String[] arguments, int runs, int iterationMillis, PrintStream out) throws Exception {
        if (arguments.length < 2) {
            throw new IllegalArgumentException(USAGE);
        }
        Path store = Path.of(arguments[1]).toAbsolutePath();
        switch (arguments[0]) {
            case "speed" -> {
                Workspace workspace = new Workspace(Files.createTempDirectory("akin-bench"));
                try {
                    Files.createSymbolicLink(workspace.store(), store);
                    new SetSpeeds(new Timing(workspace, runs, iterationMillis), out).print();
                } finally {
                    Files.deleteIfExists(workspace.store());
                    PathUtils.deleteDirectory(workspace.folder());
                }
            }
            case "pairs" -> out.append(read(store, settings -> new GenePairs(Path.of(arguments[2])).report(settings)));
            case "patients" -> {
                int count = arguments.length > 2 ? Integer.parseInt(arguments[2]) : 1_000;
                long seed = arguments.length > 3 ? Long.parseLong(arguments[3]) : 1;
                out.append(read(store, settings -> new SimulatedPatients(settings, count, seed).report()));
            }
            default -> throw new IllegalArgumentException(USAGE);
        }
    }

    /** Makes a similarity from options such as {@code "measure=resnik ic=corpus"}. */
    @FunctionalInterface
    interface Settings {
        SetSimilarity open(String options);
    }

    /** The store is closed again, so that other processes can open it. */
    static <T> T read(Path folder, Function<Settings, T> work) {
        DatasetGraph store = Store.open(folder);
        try {
            return Txn.calculateRead(store, () -> {
                GraphSource source = GraphSource.of(store, store.getUnionGraph());
                return work.apply(options -> new SetSimilarity(source, parse(options), Cancellation.NEVER));
            });
        } finally {
            TDBInternal.expel(store);
        }
    }

    private static Options parse(String options) {
        Map<String, String> texts = Arrays.stream(options.split(" "))
                .map(option -> option.split("=", 2))
                .collect(Collectors.toMap(option -> option[0], option -> option[1]));
        return Options.parse(Option.among(texts));
    }
}
