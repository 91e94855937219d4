package akin.jena;

import akin.api.Iris;
import akin.api.Relations;
import akin.api.TermIndex;
import akin.api.records.PlainNames;
import akin.core.BadDataException;
import akin.records.Edge;
import akin.records.Label;
import akin.records.Vertex;
import akin.records.Vertices;
import akin.records.Weights;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.apache.jena.riot.out.NodeFmtLib;
import org.apache.jena.sparql.expr.NodeValue;
import org.apache.jena.vocabulary.OWL2;
import org.apache.jena.vocabulary.RDF;

/** Reads records from ordinary RDF. It reads each resource once, however many paths or records lead to it. */
final class RecordReader {
    private static final int LONGEST_PLACE = 200;

    /** Editors add it to every resource that they save. */
    private static final Node SAYS_NOTHING = OWL2.NamedIndividual.asNode();

    private final Function<Node, Description> descriptions;
    private final TermIndex terms;
    private final ReifiedWeights reified;
    private final Set<String> ignored;
    private final Map<Node, Boolean> isEdge = new HashMap<>();
    private final Vertices vertices = new Vertices();
    private final Map<Node, Vertex> known = new HashMap<>();
    private final Map<Node, Vertex> weighted = new HashMap<>();

    /** The resources from the root to the one in hand, and the predicates between them. */
    private final Set<Node> above = new HashSet<>();

    private final List<Node> path = new ArrayList<>();

    /** An ignored predicate is given by its IRI or its local name. */
    RecordReader(GraphSource source, Set<String> ignored) {
        this.descriptions = Tdb2Descriptions.of(source)
                .<Function<Node, Description>>map(stored -> stored::read)
                .orElse(subject -> Description.read(source.triples(), subject));
        this.terms = source.terms(Relations.DEFAULT);
        this.reified = new ReifiedWeights(source);
        this.ignored = ignored;
    }

    /**
     * Empty for a root that is the subject of no triple.
     *
     * @throws BadDataException naming the record and the place
     */
    Optional<Vertex> read(Node root) {
        Description description = descriptions.apply(root);
        if (description.triples().isEmpty()) {
            return Optional.empty();
        }
        above.clear();
        path.clear();
        try {
            Vertex vertex = known.containsKey(root) ? known.get(root) : vertex(description);
            return Optional.of(vertex.isLeaf() ? vertices.leaf(vertex.label()) : vertex);
        } catch (BadDataException e) {
            String place =
                    path.stream().map(step -> PlainNames.show(step.getURI())).collect(Collectors.joining("/"));
            throw new BadDataException(
                    "the record " + NodeFmtLib.strNT(root) + ", at "
                            + (path.isEmpty() ? "its root" : StringUtils.abbreviateMiddle(place, "...", LONGEST_PLACE))
                            + ": " + e.getMessage(),
                    e);
        }
    }

    /** The classes whose instances may have the same root label as a record. */
    List<Node> classes(Node root) {
        return isTerm(root) ? List.of(root) : types(descriptions.apply(root));
    }

    long estimateBytes() {
        return vertices.estimateBytes();
    }

    private Vertex vertex(Description description) {
        Node node = description.subject();
        Vertex vertex;
        if (node.isLiteral()) {
            vertex = vertices.leaf(RecordVocabulary.label(node));
        } else if (node.isTripleTerm()) {
            vertex = vertices.leaf(
                    Label.ofLiteral(Label.Kind.OTHER, NodeFmtLib.strNT(node), RDF.Statement.getURI(), Double.NaN));
        } else if (isTerm(node)) {
            vertex = vertices.named(node.getURI(), Label.ofIris(List.of(node.getURI())));
        } else {
            Label label = PlainNames.label(
                    types(description).stream().map(Node::toString).toList());
            List<Edge> edges = edges(description);
            vertex = edges.isEmpty() && node.isURI() && !Vocabulary.isAnonymous(node)
                    ? vertices.named(node.getURI(), label)
                    : vertices.of(label, edges);
        }
        known.put(node, vertex);
        return vertex;
    }

    private boolean isTerm(Node node) {
        return node.isURI() && terms.knows(node.getURI());
    }

    /** A class that has no name can't be told from any other, and so is left out. */
    private static List<Node> types(Description description) {
        List<Node> types = description.objects(RDF.Nodes.type);
        types.removeIf(type -> !type.isURI() || type.equals(SAYS_NOTHING));
        return types;
    }

    private List<Edge> edges(Description description) {
        if (!above.add(description.subject())) {
            throw new BadDataException("a cycle leads back to " + NodeFmtLib.strNT(description.subject())
                    + "; leave out one of its predicates with the option ignore");
        }
        if (path.size() > Vertices.MAX_DEPTH) {
            throw Vertices.tooDeep();
        }
        List<Edge> edges = new ArrayList<>();
        for (Triple triple : description.triples()) {
            Node predicate = triple.getPredicate();
            if (predicate.equals(RecordVocabulary.WEIGHT)) {
                throw new BadDataException("a vertex has a weight, but weights belong to edges;"
                        + " write :predicate [ wsim:weight 0.5 ; rdf:value :target ]");
            }
            if (isEdge.computeIfAbsent(predicate, this::makesEdges)) {
                path.add(predicate);
                edges.add(edge(triple));
                path.remove(path.size() - 1);
            }
        }
        above.remove(description.subject());
        return edges;
    }

    private boolean makesEdges(Node predicate) {
        return !predicate.equals(RDF.Nodes.type)
                && !RecordVocabulary.NOTES.contains(predicate)
                && !ignored.contains(predicate.getURI())
                && !ignored.contains(Iris.localName(predicate.getURI()));
    }

    private Edge edge(Triple triple) {
        List<Node> weights = reified.of(triple);
        Vertex target = known.get(triple.getObject());
        if (target == null) {
            Description object = describe(triple.getObject());
            if (object.isWrapper()) {
                weights = new ArrayList<>(weights);
                weights.addAll(object.objects(RecordVocabulary.WEIGHT));
                Node value = value(object);
                if (saysMore(object)) {
                    target = withoutWeight(object);
                } else {
                    target = known.containsKey(value) ? known.get(value) : vertex(describe(value));
                }
            } else {
                target = vertex(object);
            }
        }
        return new Edge(triple.getPredicate().getURI(), weight(weights), target);
    }

    /** Whether a weight's node has a type or an edge beside its value, such as a unit. */
    private boolean saysMore(Description wrapper) {
        return !types(wrapper).isEmpty()
                || wrapper.triples().stream()
                        .map(Triple::getPredicate)
                        .anyMatch(predicate -> !predicate.equals(RecordVocabulary.WEIGHT)
                                && !predicate.equals(RDF.Nodes.value)
                                && isEdge.computeIfAbsent(predicate, this::makesEdges));
    }

    /** It stays out of {@link #known}, since each edge that leads to it must still read its weight. */
    private Vertex withoutWeight(Description wrapper) {
        Node node = wrapper.subject();
        Vertex vertex = weighted.get(node);
        if (vertex == null) {
            vertex = vertex(new Description(
                    node,
                    wrapper.triples().stream()
                            .filter(triple -> !triple.getPredicate().equals(RecordVocabulary.WEIGHT))
                            .toList()));
            known.remove(node);
            weighted.put(node, vertex);
        }
        return vertex;
    }

    /** What a term's own triples say is no part of a record. */
    private Description describe(Node node) {
        return isTerm(node) ? new Description(node, List.of()) : descriptions.apply(node);
    }

    private static Node value(Description wrapper) {
        List<Node> values = wrapper.objects(RDF.Nodes.value);
        if (values.size() != 1) {
            throw new BadDataException(
                    "a node with a weight needs one rdf:value, the edge's target, but has " + values.size());
        }
        return values.get(0);
    }

    private static double weight(List<Node> stated) {
        double weight = Weights.UNSTATED;
        for (Node node : stated) {
            NodeValue value = NodeValue.makeNode(node);
            if (!value.isNumber() || !Double.isFinite(value.getDouble()) || value.getDouble() < 0) {
                throw new BadDataException("the weight " + NodeFmtLib.strTTL(node) + " is "
                        + (value.isNumber() && value.getDouble() < 0 ? "negative" : "not a number"));
            }
            if (!Double.isNaN(weight) && weight != value.getDouble()) {
                throw new BadDataException("the edge has two weights, " + weight + " and " + value.getDouble());
            }
            weight = value.getDouble();
        }
        return weight;
    }
}
