package akin.loader;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.apache.jena.graph.Graph;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.system.G;

/**
 * Where a graph came from. Records are triples in the stored default graph, which the union hides from queries.
 *
 * @param graph the graph
 * @param files the names of the files that went into it
 * @param ontology the ontology IRI of its file, if it has one file and that has one
 * @param namedByFile whether it is one of a quad file's own graphs
 * @param warnings what was left out or doubtful
 */
public record LoadRecord(
        Node graph, List<String> files, Optional<String> ontology, boolean namedByFile, List<String> warnings) {

    static final String NAMESPACE = "urn:akin:load#";

    private static final Node FILE = NodeFactory.createURI(NAMESPACE + "file");
    private static final Node ONTOLOGY = NodeFactory.createURI(NAMESPACE + "ontology");
    private static final Node NAMED_BY = NodeFactory.createURI(NAMESPACE + "namedBy");
    private static final Node WARNING = NodeFactory.createURI(NAMESPACE + "warning");

    /** The records of the graphs that still exist, in the order of their names. */
    public static List<LoadRecord> all(DatasetGraph dataset) {
        Graph records = dataset.getDefaultGraph();
        return G.allPO(records, FILE, Node.ANY).stream()
                .filter(dataset::containsGraph)
                .sorted(Comparator.comparing(Node::toString))
                .map(graph -> new LoadRecord(
                        graph,
                        texts(records, graph, FILE),
                        texts(records, graph, ONTOLOGY).stream().findFirst(),
                        G.hasProperty(records, graph, NAMED_BY),
                        texts(records, graph, WARNING)))
                .toList();
    }

    static void remove(DatasetGraph dataset, Node graph) {
        for (Node property : List.of(FILE, ONTOLOGY, NAMED_BY, WARNING)) {
            dataset.getDefaultGraph().remove(graph, property, Node.ANY);
        }
    }

    /** Adds to any record that the graph has. */
    void add(DatasetGraph dataset) {
        Graph records = dataset.getDefaultGraph();
        add(records, FILE, files);
        add(records, ONTOLOGY, ontology.stream().toList());
        add(records, NAMED_BY, namedByFile ? files : List.of());
        add(records, WARNING, warnings);
    }

    private void add(Graph records, Node property, List<String> texts) {
        texts.forEach(text -> records.add(graph, property, NodeFactory.createLiteralString(text)));
    }

    private static List<String> texts(Graph records, Node graph, Node property) {
        return G.listSP(records, graph, property).stream()
                .filter(Node::isLiteral)
                .map(Node::getLiteralLexicalForm)
                .sorted()
                .toList();
    }
}
