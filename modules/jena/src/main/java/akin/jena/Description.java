package akin.jena;

import java.util.ArrayList;
import java.util.List;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.apache.jena.sparql.core.Var;
import org.apache.jena.vocabulary.RDF;

/** The triples of one subject. */
record Description(Node subject, List<Triple> triples) {
    private static final Var PREDICATE = Var.alloc("p");
    private static final Var OBJECT = Var.alloc("o");

    static Description read(Triples source, Node subject) {
        List<Triple> triples = new ArrayList<>();
        if (subject.isURI() || subject.isBlank()) {
            source.match(
                    subject,
                    PREDICATE,
                    OBJECT,
                    row -> triples.add(Triple.create(subject, source.node(row, PREDICATE), source.node(row, OBJECT))));
        }
        return new Description(subject, triples);
    }

    List<Node> objects(Node predicate) {
        List<Node> objects = new ArrayList<>(1);
        for (Triple triple : triples) {
            if (triple.getPredicate().equals(predicate)) {
                objects.add(triple.getObject());
            }
        }
        return objects;
    }

    /** Whether the subject only stands between an edge and its target, to carry the weight. */
    boolean isWrapper() {
        return !objects(RecordVocabulary.WEIGHT).isEmpty()
                || (subject.isBlank()
                        && triples.size() == 1
                        && triples.get(0).getPredicate().equals(RDF.Nodes.value));
    }
}
