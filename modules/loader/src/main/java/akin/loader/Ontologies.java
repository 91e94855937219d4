package akin.loader;

import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.jena.graph.Graph;
import org.apache.jena.graph.Node;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.system.G;
import org.apache.jena.vocabulary.OWL2;
import org.apache.jena.vocabulary.RDF;

/** What the ontology headers in a store say. */
public final class Ontologies {
    private Ontologies() {}

    /** The IRIs by which an import may name the ontologies that are in the store. */
    public static Set<String> names(DatasetGraph dataset) {
        return dataset.stream(Node.ANY, Node.ANY, RDF.Nodes.type, OWL2.Ontology.asNode())
                .flatMap(header -> {
                    Graph graph = dataset.getGraph(header.getGraph());
                    Node ontology = header.getSubject();
                    return graph.contains(Node.ANY, OWL2.imports.asNode(), ontology)
                            ? Stream.empty()
                            : Stream.concat(
                                    Stream.of(ontology), G.listSP(graph, ontology, OWL2.versionIRI.asNode()).stream());
                })
                .map(Node::toString)
                .collect(Collectors.toSet());
    }

    public static Set<String> imports(Graph graph) {
        return texts(G.allSP(graph, Node.ANY, OWL2.imports.asNode()).stream());
    }

    public static Set<String> versions(Graph graph) {
        return texts(G.listPO(graph, RDF.Nodes.type, OWL2.Ontology.asNode()).stream()
                .flatMap(ontology -> Stream.of(OWL2.versionIRI, OWL2.versionInfo)
                        .flatMap(property -> G.listSP(graph, ontology, property.asNode()).stream())));
    }

    private static Set<String> texts(Stream<Node> nodes) {
        return nodes.map(node -> node.isLiteral() ? node.getLiteralLexicalForm() : node.toString())
                .collect(Collectors.toCollection(TreeSet::new));
    }
}
