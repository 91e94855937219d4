package akin.jena;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.jena.graph.Node;
import org.apache.jena.vocabulary.OWL2;

/** The two kinds of OWL class expression that place a class: intersections, and existential restrictions. */
final class ClassExpressions {
    record Restriction(Node property, Node filler) {}

    private final Triples triples;
    private final Map<Node, Node> propertyOf = new HashMap<>();
    private final Map<Node, Node> fillerOf = new HashMap<>();
    private final Map<Node, List<Node>> listsOfIntersection = new LinkedHashMap<>();

    ClassExpressions(Triples triples) {
        this.triples = triples;
        triples.forEach(OWL2.onProperty.asNode(), propertyOf::put);
        triples.forEach(OWL2.someValuesFrom.asNode(), fillerOf::put);
        triples.forEach(
                OWL2.intersectionOf.asNode(),
                (intersection, list) -> listsOfIntersection
                        .computeIfAbsent(intersection, unused -> new ArrayList<>(1))
                        .add(list));
    }

    Collection<Node> restrictedProperties() {
        return propertyOf.values();
    }

    Optional<Restriction> restriction(Node expression) {
        Node property = propertyOf.get(expression);
        Node filler = fillerOf.get(expression);
        return property == null || filler == null ? Optional.empty() : Optional.of(new Restriction(property, filler));
    }

    Set<Node> intersections() {
        return listsOfIntersection.keySet();
    }

    /** The members of an intersection and of the anonymous ones inside it. */
    List<Node> members(Node intersection) {
        return RdfLists.members(
                triples, lists(intersection), member -> Vocabulary.isAnonymous(member) ? lists(member) : List.of());
    }

    private List<Node> lists(Node intersection) {
        return listsOfIntersection.getOrDefault(intersection, List.of());
    }
}
