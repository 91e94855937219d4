package akin.jena;

import akin.api.Iris;
import akin.api.Relations;
import akin.api.Relations.Named;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;

/** Finds the properties that spell the chosen relations in a graph, apart from is_a and exact_match. */
final class RelationProperties {
    private static final Set<String> PART_OF_NAMES = Set.of("partof", "undefinedpartof");
    private static final Set<String> REGULATES_NAMES =
            Set.of("regulates", "positivelyregulates", "negativelyregulates");

    private RelationProperties() {}

    /** @param restricted the properties of the graph's restrictions */
    static Set<Node> find(Triples triples, Relations relations, Collection<Node> restricted) {
        Set<Node> chosen = new TreeSet<>(Comparator.comparing(Node::toString));
        Set<String> names = new HashSet<>();
        relations.properties().stream().map(NodeFactory::createURI).forEach(chosen::add);
        if (relations.has(Named.PART_OF)) {
            chosen.add(Vocabulary.PART_OF);
            names.addAll(PART_OF_NAMES);
        }
        if (relations.has(Named.REGULATES)) {
            chosen.addAll(Vocabulary.REGULATES);
            names.addAll(REGULATES_NAMES);
        }
        if (!names.isEmpty()) {
            Stream.concat(restricted.stream(), triples.possiblePredicates().stream())
                    .distinct()
                    .filter(Vocabulary::canBeTerm)
                    .filter(property -> plainNames(triples, property).anyMatch(names::contains))
                    .forEach(chosen::add);
        }
        return chosen;
    }

    /** The local name and the labels, in lower case and with no separators. */
    private static Stream<String> plainNames(Triples triples, Node property) {
        Stream<String> labels = Vocabulary.LABELS.stream()
                .flatMap(label -> triples.objects(property, label).stream())
                .filter(Node::isLiteral)
                .map(Node::getLiteralLexicalForm);
        return Stream.concat(Stream.of(Iris.localName(property.getURI())), labels)
                .map(name -> name.replaceAll("[\\s_-]", "").toLowerCase(Locale.ROOT));
    }
}
