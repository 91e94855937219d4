package akin.loader;

import akin.api.Relations;
import akin.api.TermFacts;
import akin.api.TermFacts.Kind;
import akin.api.TermIndex;
import akin.jena.GraphSource;
import akin.jena.Vocabulary;
import akin.jena.sparql.Taxo;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.jena.graph.Graph;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.vocabulary.RDF;
import org.apache.jena.vocabulary.SKOS;

/**
 * The flaws of a hierarchy that Akin scores around, and that its engineer would want to mend.
 *
 * @param undeclaredParents each parent that nothing defines, with its children
 * @param obsoleteParents each obsolete or alternative id that is a parent, with its live children
 * @param obsoleteAnnotations each such id that entities are annotated to, with their number
 */
public record Checkup(
        SortedMap<String, SortedSet<String>> undeclaredParents,
        SortedMap<String, SortedSet<String>> obsoleteParents,
        SortedMap<String, Integer> obsoleteAnnotations) {
    private static final Node ANNOTATION = NodeFactory.createURI(Taxo.NAMESPACE + "annotation");

    public static Checkup of(Graph graph, GraphSource source, Relations relations) {
        TermIndex terms = source.terms(relations);
        TermFacts facts = source.facts(relations);
        Checkup checkup = new Checkup(new TreeMap<>(), new TreeMap<>(), new TreeMap<>());
        Set<String> linked = new HashSet<>();
        List<Kind> links = List.of(Kind.IS_A, Kind.RELATED);
        links.forEach(link -> facts.forEach(link, (child, parent) -> linked.add(child)));
        facts.forEach(Kind.SAME, (first, second) -> linked.addAll(List.of(first, second)));
        links.forEach(link -> facts.forEach(link, (child, parent) -> {
            if (terms.isLive(child) && !terms.isLive(parent)) {
                add(checkup.obsoleteParents, parent, child);
            } else if (terms.isLive(child) && !linked.contains(parent) && !isDeclared(graph, parent, child)) {
                add(checkup.undeclaredParents, parent, child);
            }
        }));
        graph.find(Node.ANY, ANNOTATION, Node.ANY)
                .mapWith(annotation -> annotation.getObject().toString())
                .filterKeep(term -> terms.knows(term) && !terms.isLive(term))
                .forEach(term -> checkup.obsoleteAnnotations.merge(term, 1, Integer::sum));
        return checkup;
    }

    private static void add(Map<String, SortedSet<String>> children, String parent, String child) {
        children.computeIfAbsent(parent, unused -> new TreeSet<>()).add(child);
    }

    /** A type alone doesn't count above an OBO term, since the translation from OBO types every id that it meets. */
    private static boolean isDeclared(Graph graph, String parent, String child) {
        return Stream.concat(Vocabulary.LABELS.stream(), Stream.of(Vocabulary.ID, SKOS.notation.asNode()))
                        .anyMatch(name -> has(graph, parent, name))
                || (has(graph, parent, RDF.Nodes.type) && !has(graph, child, Vocabulary.ID));
    }

    private static boolean has(Graph graph, String subject, Node property) {
        return graph.contains(NodeFactory.createURI(subject), property, Node.ANY);
    }
}
