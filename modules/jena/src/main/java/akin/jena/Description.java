package akin.jena;

import akin.records.Vertex;
import java.util.ArrayList;
import java.util.List;
import org.apache.jena.graph.Node;
import org.apache.jena.vocabulary.RDF;
import org.jspecify.annotations.Nullable;

/**
 * A node with its triples, which are read when they are first asked for. A walk follows them, and notes here what it has
 * made of the node, so it needs no map of its own.
 */
abstract class Description {
    /** A triple, apart from its subject. */
    record Link(Node predicate, Description object) {}

    /** The node as a vertex, once that is made. */
    @Nullable
    Vertex vertex;

    /** The same for a node that has a weight. It is kept apart, since each edge that leads to it must read the weight. */
    @Nullable
    Vertex weightedVertex;

    abstract Node node();

    abstract List<Link> links();

    /** Lets go of the triples, and so of all that they lead to. They can be read again. */
    abstract void release();

    final boolean canHaveLinks() {
        return node().isURI() || node().isBlank();
    }

    final List<Description> objects(Node predicate) {
        List<Description> objects = new ArrayList<>();
        for (Link link : links()) {
            if (link.predicate().equals(predicate)) {
                objects.add(link.object());
            }
        }
        return objects;
    }

    /** Whether the node only stands between an edge and its target, to carry the weight. */
    final boolean isWrapper() {
        return !objects(RecordVocabulary.WEIGHT).isEmpty()
                || (node().isBlank()
                        && links().size() == 1
                        && links().get(0).predicate().equals(RDF.Nodes.value));
    }
}
