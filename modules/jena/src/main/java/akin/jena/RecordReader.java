package akin.jena;

import akin.api.Iris;
import akin.api.Relations;
import akin.api.TermIndex;
import akin.api.records.PlainNames;
import akin.core.BadDataException;
import akin.jena.Description.Link;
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
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.graph.Triple;
import org.apache.jena.riot.out.NodeFmtLib;
import org.apache.jena.sparql.expr.NodeValue;
import org.apache.jena.vocabulary.OWL2;
import org.apache.jena.vocabulary.RDF;

/** Reads records from ordinary RDF.  It reads a resource once, however many paths lead to it. */
final class RecordReader {
    private static final int LONGEST_PLACE = 200;

    /** Editors add it to every resource that they save. */
    private static final Node SAYS_NOTHING = OWL2.NamedIndividual.asNode();

    private final Descriptions descriptions;
    private final TermIndex terms;
    private final ReifiedWeights reified;
    private final Set<String> ignored;
    private final Map<Node, Boolean> isEdge = new HashMap<>();
    private final Map<List<Node>, Label> labels = new HashMap<>();
    private final Vertices vertices = new Vertices();

    /** The resources from the root to the one in hand, and the predicates between them. */
    private final Set<Node> above = new HashSet<>();

    private final List<Node> path = new ArrayList<>();

    /** An ignored predicate is given by its IRI or its local name. */
    RecordReader(GraphSource source, Set<String> ignored) {
        this.descriptions = Descriptions.of(source, this::leadsOn);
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
        Description description = descriptions.describe(root);
        return description.links().isEmpty() ? Optional.empty() : Optional.of(record(description));
    }

    /**
     * Each instance of a class with its record, in any order.
     *
     * @throws BadDataException for the first broken one that it meets
     */
    void readInstances(Node type, BiConsumer<Node, Vertex> action) {
        descriptions.forEachInstance(type, root -> action.accept(root.node(), record(root)));
    }

    private Vertex record(Description root) {
        above.clear();
        path.clear();
        try {
            Vertex vertex = vertex(root);
            return vertex.isLeaf() ? vertices.leaf(vertex.label()) : vertex;
        } catch (BadDataException e) {
            String place =
                    path.stream().map(step -> PlainNames.show(step.getURI())).collect(Collectors.joining("/"));
            throw new BadDataException(
                    "the record " + NodeFmtLib.strNT(root.node()) + ", at "
                            + (path.isEmpty() ? "its root" : StringUtils.abbreviateMiddle(place, "...", LONGEST_PLACE))
                            + ": " + e.getMessage(),
                    e);
        }
    }

    /** The classes whose instances may have the same root label as a record. */
    List<Node> classes(Node root) {
        return isTerm(root) ? List.of(root) : types(descriptions.describe(root));
    }

    long estimateBytes() {
        return vertices.estimateBytes();
    }

    private Vertex vertex(Description description) {
        if (description.vertex == null) {
            description.vertex = make(description, false);
            description.release();
        }
        return description.vertex;
    }

    private Vertex weightedVertex(Description wrapper) {
        if (wrapper.weightedVertex == null) {
            wrapper.weightedVertex = make(wrapper, true);
        }
        return wrapper.weightedVertex;
    }

    /** What a term's own triples say is no part of a record. */
    private Vertex make(Description description, boolean mayHaveWeight) {
        Node node = description.node();
        if (node.isLiteral()) {
            return vertices.leaf(RecordVocabulary.label(node));
        }
        if (node.isTripleTerm()) {
            return vertices.leaf(Label.ofLiteral(
                    Label.Kind.OTHER, NodeFmtLib.strNT(byValue(node)), RDF.Statement.getURI(), Double.NaN));
        }
        if (isTerm(node)) {
            return vertices.named(node.getURI(), Label.ofIris(List.of(node.getURI())));
        }
        Label label = labels.computeIfAbsent(
                types(description),
                types -> PlainNames.label(types.stream().map(Node::toString).toList()));
        List<Edge> edges = edges(description, mayHaveWeight);
        return edges.isEmpty() && node.isURI() && !Vocabulary.isAnonymous(node)
                ? vertices.named(node.getURI(), label)
                : vertices.of(label, edges);
    }

    /** TDB2 may respell a number inside a triple term too. */
    private static Node byValue(Node node) {
        if (node.isTripleTerm()) {
            Triple triple = node.getTriple();
            return NodeFactory.createTripleTerm(
                    triple.getSubject(), triple.getPredicate(), byValue(triple.getObject()));
        }
        return node.isLiteral() ? RecordVocabulary.literal(RecordVocabulary.label(node)) : node;
    }

    private boolean isTerm(Node node) {
        return node.isURI() && terms.knows(node.getURI());
    }

    /** A class that has no name can't be told from any other, and so is left out. */
    private static List<Node> types(Description description) {
        List<Node> types = new ArrayList<>();
        for (Description type : description.objects(RDF.Nodes.type)) {
            if (type.node().isURI() && !type.node().equals(SAYS_NOTHING)) {
                types.add(type.node());
            }
        }
        return types;
    }

    private List<Edge> edges(Description description, boolean mayHaveWeight) {
        if (!above.add(description.node())) {
            throw new BadDataException("a cycle leads back to " + NodeFmtLib.strNT(description.node())
                    + "; leave out one of its predicates with the option ignore");
        }
        if (path.size() > Vertices.MAX_DEPTH) {
            throw Vertices.tooDeep();
        }
        List<Edge> edges = new ArrayList<>();
        for (Link link : description.links()) {
            Node predicate = link.predicate();
            if (!mayHaveWeight && predicate.equals(RecordVocabulary.WEIGHT)) {
                throw new BadDataException("a vertex has a weight, but weights belong to edges;"
                        + " write :predicate [ wsim:weight 0.5 ; rdf:value :target ]");
            }
            if (isEdge(predicate)) {
                path.add(predicate);
                edges.add(edge(description.node(), link));
                path.remove(path.size() - 1);
            }
        }
        above.remove(description.node());
        return edges;
    }

    private boolean leadsOn(Link link) {
        return link.object().vertex == null
                && isEdge(link.predicate())
                && !isTerm(link.object().node());
    }

    private boolean isEdge(Node predicate) {
        return isEdge.computeIfAbsent(predicate, this::makesEdges);
    }

    private boolean makesEdges(Node predicate) {
        return !predicate.equals(RDF.Nodes.type)
                && !predicate.equals(RecordVocabulary.WEIGHT)
                && !RecordVocabulary.NOTES.contains(predicate)
                && !ignored.contains(predicate.getURI())
                && !ignored.contains(Iris.localName(predicate.getURI()));
    }

    private Edge edge(Node source, Link link) {
        Description object = link.object();
        List<Node> weights = reified.of(Triple.create(source, link.predicate(), object.node()));
        Vertex target;
        if (object.vertex == null && !isTerm(object.node()) && object.isWrapper()) {
            weights = new ArrayList<>(weights);
            for (Description weight : object.objects(RecordVocabulary.WEIGHT)) {
                weights.add(weight.node());
            }
            Description value = value(object);
            target = saysMore(object) ? weightedVertex(object) : vertex(value);
        } else {
            target = vertex(object);
        }
        return new Edge(link.predicate().getURI(), weight(weights), target);
    }

    /** Whether a weight's node has a type or an edge beside its value, such as a unit. */
    private boolean saysMore(Description wrapper) {
        for (Link link : wrapper.links()) {
            if (!link.predicate().equals(RDF.Nodes.value) && isEdge(link.predicate())) {
                return true;
            }
        }
        return !types(wrapper).isEmpty();
    }

    private static Description value(Description wrapper) {
        List<Description> values = wrapper.objects(RDF.Nodes.value);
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
