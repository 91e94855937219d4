package akin.app;

import akin.api.Options;
import akin.core.WrongCallException;
import akin.jena.GraphSource;
import akin.loader.Input;
import akin.loader.Loader;
import akin.loader.Reading;
import akin.loader.Store;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.system.Txn;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where a command's ontologies come from: files, a store, or the bundled ones. */
final class DataOptions {
    static final String REASON_HELP = "Add the is_a links and equivalences that ELK infers.";

    private static final String BUNDLED = "/akin/ontologies/";

    @Option(
            names = "--data",
            paramLabel = "FILE",
            order = 50,
            description = "An ontology to hold in memory; repeatable. With no --data or --store: the bundled ones.")
    private List<String> files = new ArrayList<>();

    @Option(names = "--store", paramLabel = "DIR", order = 51, description = "A TDB2 store, as 'akin load' makes.")
    private @Nullable Path store;

    @Option(names = "--reason", order = 52, description = "With --data: add the is_a links that ELK infers.")
    private boolean reason;

    /** The data in named graphs, whose union is what counts. */
    DatasetGraph open(Console console) {
        return store == null ? fill(new Reading(reason, false), console) : checked(Store.open(onlyStore()), console);
    }

    /** The same, always on TDB2. */
    DatasetGraph openForServer(Console console, boolean mayCreate) {
        if (store == null) {
            return Store.temporary(fill(new Reading(reason, false), console), console);
        }
        return mayCreate ? checked(Store.openOrCreate(onlyStore()), console) : open(console);
    }

    void read(Console console, Consumer<GraphSource> action) {
        read(open(console), action);
    }

    /** For a command that only scores terms or sets. */
    void read(Console console, Options options, Consumer<GraphSource> action) {

        read(store == null ? fill(Reading.forScoring(options, reason), console) : open(console), action);
    }

    private static void read(DatasetGraph dataset, Consumer<GraphSource> action) {
        Txn.executeRead(dataset, () -> action.accept(GraphSource.of(dataset, dataset.getUnionGraph())));
    }

    boolean hasStore() {
        return store != null;
    }

    private Path onlyStore() {
        if (store == null || !files.isEmpty()) {
            throw new WrongCallException("give --data or --store, not both; 'akin load' adds a file to a store");
        }
        if (reason) {
            throw new WrongCallException("--reason works on files as they are read; give it to 'akin load'");
        }
        return store;
    }

    private DatasetGraph checked(DatasetGraph opened, Console console) {
        if (Store.hidesTriples(opened)) {
            console.warn(store + ": the triples in its default graph are left out, since Akin reads the union of the"
                    + " named graphs; load them with 'akin load'");
        }
        return opened;
    }

    private DatasetGraph fill(Reading reading, Console console) {
        DatasetGraph empty = Store.inMemory();
        List<Input> inputs = files.isEmpty()
                ? Input.resources(DataOptions.class, BUNDLED)
                : files.stream().map(console::input).toList();
        Loader.fill(inputs, empty, reading, console);
        return empty;
    }
}
