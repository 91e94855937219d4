package akin.loader;

import akin.core.BadDataException;
import akin.core.Reporter;
import akin.jena.Prefixes;
import akin.loader.LoadRecord.NamedBy;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.apache.jena.datatypes.xsd.XSDDatatype;
import org.apache.jena.graph.Node;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.Quad;
import org.apache.jena.system.Txn;
import org.apache.jena.tdb2.sys.TDBInternal;

/** Puts files into named graphs, in one transaction: all of them, or none. */
public final class Loader {
    /**
     * How to load.
     *
     * @param graph the graph to replace with the files; else each file has its own
     * @param merge whether a file may give parents to terms that another graph defines
     * @param strict whether a warning stops the load
     * @param reason whether to add the links that ELK infers
     */
    public record Settings(Optional<Node> graph, boolean merge, boolean strict, boolean reason) {}

    /** What became of a graph. */
    public enum Status {
        ADDED,
        REPLACED,
        /** A quad file added to it. */
        MERGED,
        /** An earlier version of a quad file had it, and this one doesn't. */
        DROPPED
    }

    /**
     * A graph that was changed.
     *
     * @param input the file that changed it, or the first of them
     * @param triples how many it now holds
     */
    public record Loaded(Node graph, Input input, Status status, long triples) {}

    private record Change(Input input, Status status) {}

    private final DatasetGraph dataset;
    private final Settings settings;
    private final Reporter reporter;
    private final Map<Node, Change> changes = new LinkedHashMap<>();
    private boolean warned;

    private Loader(DatasetGraph dataset, Settings settings, Reporter reporter) {
        this.dataset = dataset;
        this.settings = settings;
        this.reporter = reporter;
    }

    /**
     * Sets this JVM's limits on XML entities, unless the user has. Protégé writes each IRI with one, so the JDK's own limits
     * refuse real ontologies.
     */
    public static void allowLargeXml() {
        System.getProperties().putIfAbsent("jdk.xml.entityExpansionLimit", "10000000");
        System.getProperties().putIfAbsent("jdk.xml.totalEntitySizeLimit", "500000000");
        System.getProperties().putIfAbsent("jdk.xml.maxGeneralEntitySizeLimit", "100000");
    }

    /**
     * Adds files to the store in a folder. That is opened, or made, only once every file has been read. No other thread may
     * open it meanwhile, except through this method: a store that isn't open may be written anew.
     */
    public static List<Loaded> load(List<Input> inputs, Path folder, Settings settings, Reporter reporter) {
        try (Batch batch = read(inputs, settings, reporter)) {
            return Generations.write(folder, batch, dataset -> write(batch, dataset, settings, reporter), reporter);
        } catch (RuntimeException | InternalError e) {
            if (Store.isDiskFull(e)) {
                throw Store.unusable(folder, e);
            }
            throw e;
        }
    }

    /** Adds files to a dataset that is open. */
    public static List<Loaded> load(List<Input> inputs, DatasetGraph dataset, Settings settings, Reporter reporter) {
        try (Batch batch = read(inputs, settings, reporter)) {
            return write(batch, dataset, settings, reporter);
        }
    }

    /** Fills a new dataset with files that are meant to be seen together. The same files give the same blank nodes. */
    public static void fill(List<Input> inputs, DatasetGraph empty, Reporter reporter) {
        fill(inputs, empty, Reading.WHOLE, reporter);
    }

    /** The same, read in another way. */
    public static void fill(List<Input> inputs, DatasetGraph empty, Reading reading, Reporter reporter) {
        try (Batch batch = Batch.read(inputs, position -> new UUID(0, position), reading, reporter)) {
            Loader loader = new Loader(empty, new Settings(Optional.empty(), true, false, reading.reason()), reporter);
            Txn.executeWrite(empty, () -> loader.writeAll(batch.files()));
        }
    }

    private static Batch read(List<Input> inputs, Settings settings, Reporter reporter) {
        return Batch.read(inputs, position -> UUID.randomUUID(), new Reading(settings.reason(), false), reporter);
    }

    private static List<Loaded> write(Batch batch, DatasetGraph dataset, Settings settings, Reporter reporter) {
        Loader loader = new Loader(dataset, settings, reporter);
        return Txn.calculateWrite(dataset, () -> {
            loader.writeAll(batch.files());
            // What follows may need the memory.
            batch.close();
            return loader.changes.entrySet().stream()
                    .map(each -> new Loaded(
                            each.getKey(),
                            each.getValue().input(),
                            each.getValue().status(),
                            dataset.getGraph(each.getKey()).size()))
                    .toList();
        });
    }

    private void writeAll(List<Parsed> files) {
        files.forEach(this::write);

        Ontologies ontologies = new Ontologies(dataset);
        if (!settings.merge()) {
            Map<Node, Input> inputs = new LinkedHashMap<>();
            changes.forEach((graph, change) -> inputs.put(graph, change.input()));
            Overlaps.refuse(dataset, ontologies, inputs);
            files.forEach(file -> Namesakes.refuseInStore(file, dataset, changes.keySet()));
        }
        files.forEach(file -> file.reportImports(this::warn, ontologies.names()));
        if (settings.strict()
                && (warned || files.stream().anyMatch(file -> !file.warnings().isEmpty()))) {
            throw new BadDataException("nothing is loaded, since --strict allows no warning");
        }
    }

    private void write(Parsed file) {
        Placement placement = settings.graph()
                .map(named -> new Placement(named, Set.of(named)))
                .orElseGet(() -> Placement.of(file, dataset, changes.keySet()));
        if (file.hasTriples()) {
            claim(placement.graph(), file, namer(file, placement.graph()), placement);
        }
        file.ownGraphs().forEach(own -> claim(own, file, NamedBy.FILE, placement));
        if (settings.graph().isEmpty()) {
            placement.superseded().stream()
                    .filter(graph -> !changes.containsKey(graph))
                    .forEach(graph -> {
                        drop(graph);
                        changes.put(graph, new Change(file.input(), Status.DROPPED));
                    });
        } else if (!Set.of(placement.graph()).containsAll(file.ownGraphs())) {
            warn(file.input().name()
                    + ": a quad file keeps its own graphs; --graph takes only the triples outside them");
        }
        file.prefixes().forEach((prefix, namespace) -> Prefixes.add(dataset.prefixes(), prefix, namespace));
        try (Reporter.Task task = reporter.begin("Storing " + file.input().fileName(), file.size())) {
            boolean inserting = TDBInternal.isTDB2(dataset);
            file.forEach(quad -> {
                if (inserting && isHugeInteger(innermostObject(quad))) {
                    throw file.input()
                            .error("TDB2 would keep only the last 64 bits of the integer "
                                    + innermostObject(quad).getLiteralLexicalForm()
                                    + "; write it as an xsd:decimal or a string");
                }
                dataset.add(quad.isDefaultGraph() ? Quad.create(placement.graph(), quad.asTriple()) : quad);
                task.advance(1);
            });
        }
    }

    private static Node innermostObject(Quad quad) {
        Node object = quad.getObject();
        while (object.isTripleTerm()) {
            object = object.getTriple().getObject();
        }
        return object;
    }

    private static boolean isHugeInteger(Node node) {
        return node.isLiteral()
                && node.getLiteralDatatype().equals(XSDDatatype.XSDinteger)
                && node.getLiteral().isWellFormed()
                && node.getLiteralValue() instanceof BigInteger value
                && value.bitLength() >= Long.SIZE;
    }

    /** A user who names the graph that Akin would have chosen hasn't set it apart. */
    private NamedBy namer(Parsed file, Node graph) {
        return settings.graph().isEmpty() || file.ontology().equals(Optional.of(graph.toString()))
                ? NamedBy.AKIN
                : NamedBy.USER;
    }

    /** Readies a graph for a file's triples, and records that they are there. A graph that is shared becomes the user's. */
    private void claim(Node graph, Parsed file, NamedBy namedBy, Placement placement) {
        boolean shared = dataset.containsGraph(graph)
                && (changes.containsKey(graph) || !placement.superseded().contains(graph));
        if (!shared) {
            changes.put(graph, new Change(file.input(), dataset.containsGraph(graph) ? Status.REPLACED : Status.ADDED));
            drop(graph);
        } else if (changes.putIfAbsent(graph, new Change(file.input(), Status.MERGED)) == null && !settings.merge()) {
            throw file.input()
                    .error("its graph " + graph
                            + " is in the store already, from elsewhere. Give --merge to add to that graph, or --graph "
                            + graph + " to replace it");
        }
        LoadRecord.of(graph, file, shared ? NamedBy.USER : namedBy).add(dataset);
    }

    private void drop(Node graph) {
        dataset.removeGraph(graph);
        LoadRecord.remove(dataset, graph);
    }

    private void warn(String message) {
        warned = true;
        reporter.warn(message);
    }
}
