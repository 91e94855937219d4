package akin.loader;

import akin.core.BadDataException;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.apache.commons.codec.digest.DigestUtils;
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
 * @param ontology the ontology IRI of its file
 * @param location a digest of its file's path or URL
 * @param namedBy who chose the graph's name
 * @param importedAs the imports that a catalog resolved to its file
 * @param warnings what was left out or doubtful
 */
public record LoadRecord(
        Node graph,
        List<String> files,
        Optional<String> ontology,
        Optional<String> location,
        NamedBy namedBy,
        List<String> importedAs,
        List<String> warnings) {

    /** Who chose a graph's name. */
    public enum NamedBy {
        /** From the file's ontology IRI or name. */
        AKIN,
        /** A quad file. */
        FILE,
        /** The user, with {@code --graph} or by another way into the store. */
        USER
    }

    static final String NAMESPACE = "urn:akin:load#";

    /** The form of these records. */
    private static final String VERSION = "1";

    private static final Node FORMAT = NodeFactory.createURI(NAMESPACE + "formatVersion");
    private static final Node FILE = NodeFactory.createURI(NAMESPACE + "file");
    private static final Node ONTOLOGY = NodeFactory.createURI(NAMESPACE + "ontology");
    private static final Node LOCATION = NodeFactory.createURI(NAMESPACE + "location");
    private static final Node NAMED_BY = NodeFactory.createURI(NAMESPACE + "namedBy");
    private static final Node IMPORTED_AS = NodeFactory.createURI(NAMESPACE + "importedAs");
    private static final Node WARNING = NodeFactory.createURI(NAMESPACE + "warning");

    static LoadRecord of(Node graph, Parsed file, NamedBy namedBy) {
        Input input = file.input();
        // A digest, since a path may be private and a URL may hold a key.
        Optional<String> location = input.hasLastingLocation()
                ? Optional.of(DigestUtils.sha256Hex(input.location().normalize().toString()))
                : Optional.empty();
        return new LoadRecord(
                graph,
                List.of(input.fileName()),
                file.ontology(),
                location,
                namedBy,
                file.importedAs(),
                file.warnings());
    }

    /** Refuses a store that a later Akin has loaded into. */
    static void requireKnownFormat(DatasetGraph dataset, String store) {
        for (Node version : G.allSP(dataset.getDefaultGraph(), Node.ANY, FORMAT)) {
            String text = version.isLiteral() ? version.getLiteralLexicalForm() : version.toString();
            if (!text.equals(VERSION)) {
                throw new BadDataException(store + ": its load records have format version " + text
                        + ", and this Akin reads only " + VERSION + "; use a newer Akin");
            }
        }
    }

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
                        texts(records, graph, LOCATION).stream().findFirst(),
                        texts(records, graph, NAMED_BY).stream()
                                .map(NamedBy::valueOf)
                                .max(Comparator.naturalOrder())
                                .orElse(NamedBy.USER),
                        texts(records, graph, IMPORTED_AS),
                        texts(records, graph, WARNING)))
                .toList();
    }

    static void remove(DatasetGraph dataset, Node graph) {
        for (Node property : List.of(FORMAT, FILE, ONTOLOGY, LOCATION, NAMED_BY, IMPORTED_AS, WARNING)) {
            dataset.getDefaultGraph().remove(graph, property, Node.ANY);
        }
    }

    /** Adds to any record that the graph has. */
    void add(DatasetGraph dataset) {
        Graph records = dataset.getDefaultGraph();
        add(records, FORMAT, List.of(VERSION));
        add(records, FILE, files);
        add(records, ONTOLOGY, ontology.stream().toList());
        add(records, LOCATION, location.stream().toList());
        add(records, NAMED_BY, List.of(namedBy.name()));
        add(records, IMPORTED_AS, importedAs);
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
