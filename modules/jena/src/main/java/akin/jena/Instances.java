package akin.jena;

import akin.core.BadDataException;
import akin.records.RecordList;
import akin.records.Vertex;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.apache.jena.graph.Node;
import org.apache.jena.vocabulary.RDF;

/** All records of one class, in the order of their IRIs. It is immutable, and equal only to itself. */
final class Instances {
    /** Its IRI, and a sketch of usual size. */
    private static final int BYTES_PER_ROOT = 300;

    private static final Comparator<Node> ORDER = Comparator.comparing(Node::isBlank)
            .thenComparing(node -> node.isURI() ? node.getURI() : node.getBlankNodeLabel());

    private final List<Node> roots;
    private final RecordList records;
    private final long bytes;

    /** @throws BadDataException if one is broken: a ranking that left it out would be wrong in silence */
    Instances(Node type, RecordReader reader) {
        List<Map.Entry<Node, Vertex>> read = new ArrayList<>();
        reader.readInstances(type, (root, record) -> read.add(Map.entry(root, record)));
        read.sort(Map.Entry.comparingByKey(ORDER));
        roots = read.stream().map(Map.Entry::getKey).toList();
        records = new RecordList(read.stream().map(Map.Entry::getValue).toList());
        bytes = reader.estimateBytes() + (long) BYTES_PER_ROOT * roots.size();
    }

    static List<Node> roots(Triples triples, Node type) {
        List<Node> roots = new ArrayList<>();
        triples.forEachSubject(RDF.Nodes.type, type, roots::add);
        roots.sort(ORDER);
        return roots;
    }

    List<Node> roots() {
        return roots;
    }

    RecordList list() {
        return records;
    }

    /** Negative for a resource that is no instance. */
    int placeOf(Node root) {
        return Collections.binarySearch(roots, root, ORDER);
    }

    long estimateBytes() {
        return bytes;
    }
}
