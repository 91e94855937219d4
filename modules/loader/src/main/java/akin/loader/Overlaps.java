package akin.loader;

import akin.api.Iris;
import akin.api.Relations;
import akin.api.TermFacts;
import akin.api.TermFacts.Kind;
import akin.jena.GraphSource;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.apache.jena.atlas.iterator.Iter;
import org.apache.jena.graph.Graph;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.vocabulary.RDF;
import org.apache.jena.vocabulary.RDFS;
import org.apache.jena.vocabulary.SKOS;

/** Refuses a file that would change the hierarchy of another graph, as a slim or a second release does. */
final class Overlaps {
    /** The terms that a graph gives parents to, and those that it gives children to. */
    private record Placed(Set<String> children, Set<String> parents) {}

    private final DatasetGraph dataset;
    private final Map<Node, Placed> placed = new HashMap<>();

    private Overlaps(DatasetGraph dataset) {
        this.dataset = dataset;
    }

    static void refuse(DatasetGraph dataset, Collection<Loader.Loaded> loaded) {
        Overlaps overlaps = new Overlaps(dataset);
        List<Node> graphs = Iter.toList(dataset.listGraphNodes());
        for (Loader.Loaded each : loaded) {
            graphs.stream()
                    .filter(other ->
                            loaded.stream().noneMatch(own -> own.graph().equals(other) && own.input() == each.input()))
                    .forEach(other -> overlaps.refuse(each, other));
        }
    }

    private void refuse(Loader.Loaded loaded, Node other) {
        List<String> shared = placedIn(loaded.graph()).children().stream()
                .filter(term -> defines(other, term))
                .toList();
        if (!shared.isEmpty()) {
            throw loaded.input()
                    .error("it gives parents to " + (shared.size() == 1 ? "a term" : shared.size() + " terms")
                            + " that the graph " + other + " defines, such as " + Iris.shorten(shared.get(0))
                            + ". Two releases, or an ontology and its slim, would change each other's scores."
                            + " Give --graph " + other + " to replace that graph, or --merge to keep both");
        }
    }

    /** A bare declaration is only a mention: tools write one for every term that a file uses. */
    private boolean defines(Node name, String term) {
        Placed there = placedIn(name);
        Graph graph = dataset.getGraph(name);
        Node node = NodeFactory.createURI(term);
        return there.children().contains(term)
                || (graph.contains(node, RDF.Nodes.type, Node.ANY)
                        && (there.parents().contains(term)
                                || graph.contains(node, RDFS.Nodes.label, Node.ANY)
                                || graph.contains(node, SKOS.prefLabel.asNode(), Node.ANY)));
    }

    private Placed placedIn(Node graph) {
        return placed.computeIfAbsent(graph, unused -> {
            TermFacts facts = GraphSource.of(dataset, dataset.getGraph(graph)).facts(Relations.DEFAULT);
            Placed found = new Placed(new TreeSet<>(), new TreeSet<>());
            for (Kind link : List.of(Kind.IS_A, Kind.RELATED)) {
                facts.forEach(link, (child, parent) -> {
                    found.children().add(child);
                    found.parents().add(parent);
                });
            }
            return found;
        });
    }
}
