package akin.loader;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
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
    private final DatasetGraph dataset;

    /** Under each IRI by which an import may name them. */
    private final Map<String, Set<Node>> graphs = new HashMap<>();

    public Ontologies(DatasetGraph dataset) {
        this.dataset = dataset;
        dataset.findNG(Node.ANY, Node.ANY, RDF.Nodes.type, OWL2.Ontology.asNode())
                .forEachRemaining(header -> {
                    Graph graph = dataset.getGraph(header.getGraph());
                    Node ontology = header.getSubject();
                    if (!graph.contains(Node.ANY, OWL2.imports.asNode(), ontology)) {
                        name(header.getGraph(), ontology.toString());
                        G.listSP(graph, ontology, OWL2.versionIRI.asNode())
                                .forEach(version -> name(header.getGraph(), version.toString()));
                    }
                });
        LoadRecord.all(dataset).forEach(record -> record.importedAs().forEach(iri -> name(record.graph(), iri)));
    }

    private void name(Node graph, String iri) {
        graphs.computeIfAbsent(iri, unused -> new HashSet<>()).add(graph);
    }

    /** The IRIs by which an import may name the ontologies that are in the store. */
    public Set<String> names() {
        return graphs.keySet();
    }

    /** A graph with all that it imports, directly or not. */
    Set<Node> closure(Node graph) {
        List<Node> closure = new ArrayList<>(List.of(graph));
        for (int i = 0; i < closure.size(); i++) {
            imports(dataset.getGraph(closure.get(i))).stream()
                    .flatMap(iri -> graphs.getOrDefault(iri, Set.of()).stream())
                    .filter(imported -> !closure.contains(imported))
                    .forEach(closure::add);
        }
        return Set.copyOf(closure);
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
