package akin.loader;

import akin.core.Reporter;
import akin.jena.Prefixes;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.Quad;
import org.apache.jena.system.Txn;

/** Puts files into named graphs, in one transaction: all of them, or none. */
public final class Loader {
    /**
     * A graph that was written.
     *
     * @param input the file that went into it, or the first of them
     * @param replaced whether it took the place of earlier triples
     * @param triples how many it now holds
     */
    public record Loaded(Node graph, Input input, boolean replaced, long triples) {}

    /** A graph that is being written. */
    private record Claim(Input input, boolean replaced) {}

    private static final String GRAPH_FROM_NAME = "urn:akin:graph:";

    private final DatasetGraph dataset;
    private final Optional<Node> namedGraph;
    private final boolean merge;
    private final Reporter reporter;
    private final Map<Node, Claim> written = new LinkedHashMap<>();

    private Loader(DatasetGraph dataset, Optional<Node> namedGraph, boolean merge, Reporter reporter) {
        this.dataset = dataset;
        this.namedGraph = namedGraph;
        this.merge = merge;
        this.reporter = reporter;
    }

    /**
     * Adds files to a store.
     *
     * @param store opened only once every file has been read
     * @param graph the graph to replace with the files, else each file has its own
     * @param merge whether a file may give parents to terms that another graph defines
     */
    public static List<Loaded> load(
            List<Input> inputs, Supplier<DatasetGraph> store, Optional<Node> graph, boolean merge, Reporter reporter) {
        return withParsed(
                inputs,
                position -> UUID.randomUUID(),
                reporter,
                files -> new Loader(store.get(), graph, merge, reporter).write(files));
    }

    /** Fills a new dataset with files that are meant to be seen together. The same files give the same blank nodes. */
    public static void fill(List<Input> inputs, DatasetGraph empty, Reporter reporter) {
        withParsed(
                inputs,
                position -> new UUID(0, position),
                reporter,
                files -> new Loader(empty, Optional.empty(), true, reporter).write(files));
    }

    private static List<Loaded> withParsed(
            List<Input> inputs,
            IntFunction<UUID> blankNodeScope,
            Reporter reporter,
            Function<List<Parsed>, List<Loaded>> action) {
        List<Parsed> files = new ArrayList<>();
        try {
            inputs.forEach(input -> files.add(Parsed.read(input, blankNodeScope.apply(files.size()), reporter)));
            return action.apply(files);
        } finally {
            files.forEach(Parsed::close);
        }
    }

    private List<Loaded> write(List<Parsed> files) {
        return Txn.calculateWrite(dataset, () -> {
            files.forEach(this::write);
            List<Loaded> loaded = new ArrayList<>();
            written.forEach((graph, claim) -> loaded.add(new Loaded(
                    graph,
                    claim.input(),
                    claim.replaced(),
                    dataset.getGraph(graph).size())));
            if (!merge) {
                Overlaps.refuse(dataset, loaded);
            }
            Set<String> ontologies = Ontologies.names(dataset);
            files.forEach(file -> file.reportImports(reporter, ontologies));
            return loaded;
        });
    }

    private void write(Parsed file) {
        String name = identifyingName(file);
        boolean identifiable = file.ontology().isPresent() || !file.input().isStandardInput();
        List<LoadRecord> earlier =
                namedGraph.isEmpty() && identifiable ? earlierLoads(name, file.ontology()) : List.of();
        Node main = namedGraph.orElseGet(() -> chooseGraph(file, name, earlier));
        List<Node> superseded = earlier.stream()
                .filter(record -> record.namedByFile() || record.graph().equals(main))
                .map(LoadRecord::graph)
                .toList();
        if (file.hasTriples()) {
            claim(file, name, main, namedGraph.isPresent() || superseded.contains(main));
        }
        for (Node own : file.ownGraphs()) {
            claim(file, name, own, superseded.contains(own) || namedGraph.equals(Optional.of(own)));
        }
        superseded.stream().filter(graph -> !written.containsKey(graph)).forEach(this::drop);
        file.prefixes().forEach((prefix, namespace) -> Prefixes.add(dataset.prefixes(), prefix, namespace));
        try (Reporter.Task task = reporter.begin("Storing " + file.input().fileName(), file.size())) {
            file.forEach(quad -> {
                dataset.add(quad.isDefaultGraph() ? Quad.create(main, quad.asTriple()) : quad);
                task.advance(1);
            });
        }
    }

    /** With its ontology IRI, this says whether a file is one that was loaded before. */
    private static String identifyingName(Parsed file) {
        Input input = file.input();
        boolean nameless = file.ontology().isEmpty();
        if (nameless && input.isRemote()) {
            // Many downloads share a last segment, such as "download".
            return input.fileName() + "-"
                    + Integer.toHexString(input.location().toString().hashCode());
        }
        return input.fileName();
    }

    /** A graph that also holds other files, or that this very load wrote, is never replaced for one of them. */
    private List<LoadRecord> earlierLoads(String name, Optional<String> ontology) {

        return LoadRecord.all(dataset).stream()
                .filter(record -> record.files().equals(List.of(name))
                        && record.ontology().equals(ontology))
                .filter(record -> !written.containsKey(record.graph()))
                .toList();
    }

    /** The graph of an earlier load of this file, else a free name: its ontology IRI, or one made from its name. */
    private Node chooseGraph(Parsed file, String name, List<LoadRecord> earlier) {
        List<Node> candidates = earlier.stream()
                .filter(record -> !record.namedByFile())
                .map(LoadRecord::graph)
                .toList();
        Optional<Node> ontology = file.ontology().map(NodeFactory::createURI);
        String fromName = GRAPH_FROM_NAME
                + URLEncoder.encode(name, StandardCharsets.UTF_8).replace("+", "%20");
        return ontology.filter(candidates::contains)
                .or(() -> candidates.stream().findFirst())
                .or(() -> ontology.filter(graph -> !dataset.containsGraph(graph)))
                .orElseGet(() -> IntStream.iterate(1, number -> number + 1)
                        .mapToObj(number -> NodeFactory.createURI(number == 1 ? fromName : fromName + "-" + number))
                        .filter(graph -> !dataset.containsGraph(graph))
                        .findFirst()
                        .orElseThrow());
    }

    /** Readies a graph for a file's triples, and records that they are there. */
    private void claim(Parsed file, String name, Node graph, boolean mayReplace) {
        if (!written.containsKey(graph)) {
            boolean exists = dataset.containsGraph(graph);
            if (exists && !mayReplace && !merge) {
                throw file.input()
                        .error("its graph " + graph + " is in the store already, from elsewhere. Give --merge"
                                + " to add to that graph, or --graph " + graph + " to replace it");
            }
            if (mayReplace || !exists) {
                drop(graph);
            } else {
                new LoadRecord(graph, List.of("(earlier triples)"), Optional.empty(), false, List.of()).add(dataset);
            }
            written.put(graph, new Claim(file.input(), exists && mayReplace));
        }
        new LoadRecord(graph, List.of(name), file.ontology(), file.ownGraphs().contains(graph), file.warnings())
                .add(dataset);
    }

    private void drop(Node graph) {
        dataset.removeGraph(graph);
        LoadRecord.remove(dataset, graph);
    }
}
