package akin.loader;

import akin.api.Iris;
import akin.api.Relations;
import akin.api.TermFacts;
import akin.api.TermFacts.Kind;
import akin.jena.GraphSource;
import akin.jena.Vocabulary;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.jena.atlas.iterator.Iter;
import org.apache.jena.graph.Graph;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.vocabulary.RDF;

/** Refuses a file that would change the hierarchy of another graph, as a slim or a second release does. */
final class Overlaps {
    private static final List<Node> NAMES =
            Stream.concat(Vocabulary.LABELS.stream(), Stream.of(Vocabulary.ID)).toList();

    private final DatasetGraph dataset;
    private final Map<Node, Set<String>> childrenByGraph = new HashMap<>();

    private Overlaps(DatasetGraph dataset) {
        this.dataset = dataset;
    }

    static void refuse(DatasetGraph dataset, Ontologies ontologies, Collection<Loader.Loaded> loaded) {
        Overlaps overlaps = new Overlaps(dataset);
        Map<Node, Input> inputs = loaded.stream().collect(Collectors.toMap(Loader.Loaded::graph, Loader.Loaded::input));
        List<Node> graphs = Iter.toList(dataset.listGraphNodes());
        // An ontology and its imports are one whole.
        List<Set<Node>> wholes = graphs.stream().map(ontologies::closure).toList();
        for (Loader.Loaded each : loaded) {
            for (Node other : graphs) {
                if (!each.input().equals(inputs.get(other))
                        && wholes.stream().noneMatch(whole -> whole.contains(each.graph()) && whole.contains(other))) {
                    overlaps.refuse(each, other, Optional.ofNullable(inputs.get(other)));
                }
            }
        }
    }

    private void refuse(Loader.Loaded loaded, Node other, Optional<Input> inSameLoad) {
        List<String> shared = children(loaded.graph()).stream()
                .filter(term -> defines(other, term))
                .toList();
        if (!shared.isEmpty()) {
            throw loaded.input()
                    .error("it gives parents to " + (shared.size() == 1 ? "a term" : shared.size() + " terms")
                            + " that " + inSameLoad.map(Input::name).orElse("the graph " + other) + " defines, such as "
                            + Iris.shorten(shared.get(0))
                            + ". Two releases, or an ontology and its slim, would change each other's scores. "
                            + (inSameLoad.isPresent() ? "Load one" : "Give --graph " + other + " to replace that graph")
                            + ", or give --merge to keep both");
        }
    }

    /** A bare declaration is only a mention: tools write one for every term that a file uses. */
    private boolean defines(Node name, String term) {
        Graph graph = dataset.getGraph(name);
        Node node = NodeFactory.createURI(term);
        return children(name).contains(term)
                || (graph.contains(node, RDF.Nodes.type, Node.ANY)
                        && NAMES.stream().anyMatch(property -> graph.contains(node, property, Node.ANY)));
    }

    /** The terms that a graph gives parents to. */
    private Set<String> children(Node graph) {
        return childrenByGraph.computeIfAbsent(graph, unused -> {
            TermFacts facts = GraphSource.of(dataset, dataset.getGraph(graph)).facts(Relations.DEFAULT);
            Set<String> children = new TreeSet<>();
            for (Kind link : List.of(Kind.IS_A, Kind.RELATED)) {
                facts.forEach(link, (child, parent) -> children.add(child));
            }
            return children;
        });
    }
}
