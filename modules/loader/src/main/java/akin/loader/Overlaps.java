package akin.loader;

import akin.api.Iris;
import akin.api.Relations;
import akin.api.TermFacts;
import akin.api.TermFacts.Kind;
import akin.jena.GraphSource;
import akin.jena.Vocabulary;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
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

    /** Checks the graphs that these files have changed. */
    static void refuse(DatasetGraph dataset, Ontologies ontologies, Map<Node, Input> inputs) {
        Overlaps overlaps = new Overlaps(dataset);
        List<Node> graphs = Iter.toList(dataset.listGraphNodes());
        // An ontology and its imports are one whole.
        List<Set<Node>> wholes = graphs.stream().map(ontologies::closure).toList();
        inputs.forEach((graph, input) -> graphs.stream()
                .filter(other -> !input.equals(inputs.get(other)))
                .filter(other -> wholes.stream().noneMatch(whole -> whole.contains(graph) && whole.contains(other)))
                .forEach(other -> overlaps.refuse(graph, input, other, Optional.ofNullable(inputs.get(other)))));
    }

    private void refuse(Node graph, Input input, Node other, Optional<Input> inSameLoad) {
        List<String> shared =
                children(graph).stream().filter(term -> defines(other, term)).toList();
        if (!shared.isEmpty()) {
            throw input.error("it gives parents to " + (shared.size() == 1 ? "a term" : shared.size() + " terms")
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
