package akin.jena;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.apache.jena.graph.Node;
import org.apache.jena.vocabulary.RDF;

/** Walks the lists in an ontology's axioms, and takes what it can of broken ones. A list that loops is followed once. */
final class RdfLists {
    private RdfLists() {}

    static List<Node> members(Triples triples, Node list) {
        return members(triples, List.of(list), member -> List.of());
    }

    /** The members of some lists, and of those that {@code inner} gives for any member. */
    static List<Node> members(Triples triples, List<Node> lists, Function<Node, List<Node>> inner) {
        List<Node> members = new ArrayList<>();
        Deque<Node> cells = new ArrayDeque<>(lists);
        Set<Node> seen = new HashSet<>(Set.of(RDF.Nodes.nil));
        while (!cells.isEmpty()) {
            Node cell = cells.remove();
            if (seen.add(cell)) {
                for (Node member : triples.objects(cell, RDF.Nodes.first)) {
                    members.add(member);
                    cells.addAll(inner.apply(member));
                }
                cells.addAll(triples.objects(cell, RDF.Nodes.rest));
            }
        }
        return members;
    }
}
