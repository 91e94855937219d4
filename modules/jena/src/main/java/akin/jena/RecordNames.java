package akin.jena;

import akin.api.Iris;
import akin.api.records.PlainNames;
import akin.core.WrongCallException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.sparql.core.Var;
import org.apache.jena.vocabulary.RDF;

/** Finds records, their classes and their predicates by what users write. It never guesses between several. */
public final class RecordNames {
    private static final int MOST_LISTED = 20;
    private static final int BYTES_PER_NAME = 300;
    private static final Var SUBJECT = Var.alloc("subject");
    private static final Var ANY = Var.alloc("any");
    private static final Var OTHER = Var.alloc("other");

    /** The typed resources, and their classes, by local name and by label. */
    private record Names(Map<String, Set<Node>> records, Map<String, Set<Node>> classes) {}

    private static final IndexCache<Names, Names> NAMES = new IndexCache<>(
            (facts, cancellation) -> facts,
            facts -> (long) BYTES_PER_NAME * facts.records().size());

    private final GraphSource source;
    private Optional<Names> names = Optional.empty();
    private Optional<Names> untyped = Optional.empty();

    RecordNames(GraphSource source) {
        this.source = source;
    }

    /**
     * The record with an IRI, a CURIE, a local name or a label.
     *
     * @throws WrongCallException if several have it
     */
    public Optional<Node> record(String text) {
        return only(text, "records", records(text));
    }

    /** Whether some text names any record, or several. */
    public boolean recognises(String text) {
        return !records(text).isEmpty();
    }

    /** The same as {@link #record}, for a class that has instances. */
    public Optional<Node> type(String text) {
        List<Node> found = expand(text, node -> source.triples().has(ANY, RDF.Nodes.type, node));
        return only(text, "classes", found.isEmpty() && !isIri(text) ? byName(names().classes(), text) : found);
    }

    /** Replaces each CURIE among some predicates with its IRIs, and keeps the bare local names. */
    Set<String> predicates(Set<String> texts) {
        Set<String> predicates = new HashSet<>();
        for (String text : texts) {
            List<String> meanings = text.contains(":")
                    ? expand(text, node -> true).stream().map(Node::getURI).toList()
                    : List.of(text);
            if (meanings.isEmpty()) {
                throw new WrongCallException("the prefix of '" + text + "' is unknown; give the predicate's full IRI");
            }
            predicates.addAll(meanings);
        }
        return predicates;
    }

    private List<Node> records(String text) {
        List<Node> found = expand(text, node -> source.triples().has(node, ANY, OTHER));
        if (!found.isEmpty() || isIri(text)) {
            return found;
        }
        List<Node> typed = byName(names().records(), text);
        return typed.isEmpty() ? byName(untyped().records(), text) : typed;
    }

    /** Finding these takes a look at every triple, so it waits for a name that no typed record has. */
    private Names untyped() {
        if (untyped.isEmpty()) {
            untyped = Optional.of(NAMES.get(source, "untyped", this::readUntyped));
        }
        return untyped.get();
    }

    private Names readUntyped() {
        Set<Node> subjects = new HashSet<>();
        source.triples().match(SUBJECT, ANY, OTHER, row -> {
            Node subject = source.triples().node(row, SUBJECT);
            if (subject.isURI()) {
                subjects.add(subject);
            }
        });
        source.triples().forEach(RDF.Nodes.type, (instance, type) -> subjects.remove(instance));
        return index(subjects, Set.of());
    }

    private static boolean isIri(String text) {
        return Iris.isAbsolute(Iris.withoutBrackets(text.strip()));
    }

    private static List<Node> byName(Map<String, Set<Node>> names, String text) {
        return List.copyOf(names.getOrDefault(text.strip(), Set.of()));
    }

    private List<Node> expand(String text, Predicate<Node> exists) {
        String name = Iris.withoutBrackets(text.strip());
        List<String> iris = new ArrayList<>();
        Iris.parse(name).ifPresent(iris::add);
        int colon = name.indexOf(':');
        if (colon >= 0 && !Iris.isAbsolute(name)) {
            source.namespaces(name.substring(0, colon))
                    .forEach(namespace -> iris.add(namespace + name.substring(colon + 1)));
        }
        return iris.stream()
                .distinct()
                .map(NodeFactory::createURI)
                .filter(exists)
                .toList();
    }

    private static Optional<Node> only(String text, String kind, List<Node> found) {
        if (found.size() > 1) {
            throw new WrongCallException("'" + text + "' matches " + found.size() + " " + kind
                    + "; give the IRI of the one you mean: "
                    + found.stream()
                            .map(Node::toString)
                            .sorted()
                            .limit(MOST_LISTED)
                            .collect(Collectors.joining(" "))
                    + (found.size() > MOST_LISTED ? " ..." : ""));
        }
        return found.stream().findFirst();
    }

    private Names names() {
        if (names.isEmpty()) {
            names = Optional.of(NAMES.get(source, Names.class, this::readNames));
        }
        return names.get();
    }

    private Names readNames() {
        Set<Node> records = new HashSet<>();
        Set<Node> classes = new HashSet<>();
        source.triples().forEach(RDF.Nodes.type, (instance, type) -> {
            if (instance.isURI() && Vocabulary.canBeTerm(type)) {
                records.add(instance);
                classes.add(type);
            }
        });
        return index(records, classes);
    }

    private Names index(Set<Node> records, Set<Node> classes) {
        Names read = new Names(new HashMap<>(), new HashMap<>());
        records.forEach(node -> add(read.records(), PlainNames.show(node.getURI()), node));
        classes.forEach(node -> add(read.classes(), PlainNames.show(node.getURI()), node));
        for (Node property : Vocabulary.LABELS) {
            source.triples().forEach(property, (node, label) -> {
                if (label.isLiteral() && (records.contains(node) || classes.contains(node))) {
                    add(records.contains(node) ? read.records() : read.classes(), label.getLiteralLexicalForm(), node);
                }
            });
        }
        return read;
    }

    private static void add(Map<String, Set<Node>> names, String name, Node node) {
        names.computeIfAbsent(name.strip(), unused -> new HashSet<>(2)).add(node);
    }
}
