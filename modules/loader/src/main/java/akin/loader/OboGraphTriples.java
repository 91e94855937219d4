package akin.loader;

import akin.api.Iris;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.StreamSupport;
import org.apache.jena.datatypes.xsd.XSDDatatype;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.graph.Triple;
import org.apache.jena.rdf.model.Property;
import org.apache.jena.rdf.model.Resource;
import org.apache.jena.vocabulary.OWL2;
import org.apache.jena.vocabulary.RDF;
import org.apache.jena.vocabulary.RDFS;

/** Writes the parts of an OBO graph as the triples that the same ontology has in OWL. */
final class OboGraphTriples {
    private static final String OBO_IN_OWL = "http://www.geneontology.org/formats/oboInOwl#";
    private static final Node XREF = NodeFactory.createURI(OBO_IN_OWL + "hasDbXref");
    private static final Node IN_SUBSET = NodeFactory.createURI(OBO_IN_OWL + "inSubset");
    private static final Node SYNONYM_TYPE = NodeFactory.createURI(OBO_IN_OWL + "hasSynonymType");
    private static final Node DEFINITION = NodeFactory.createURI(Iris.OBO + "IAO_0000115");
    private static final Map<String, Property> BUILT_IN_EDGES = Map.of(
            "is_a",
            RDFS.subClassOf,
            "subClassOf",
            RDFS.subClassOf,
            "rdfs:subClassOf",
            RDFS.subClassOf,
            RDFS.subClassOf.getURI(),
            RDFS.subClassOf,
            "subPropertyOf",
            RDFS.subPropertyOf,
            "inverseOf",
            OWL2.inverseOf,
            "type",
            RDF.type);

    private final TripleReader.Job job;
    private final Set<Node> properties = new HashSet<>();
    private final Set<Node> individuals = new HashSet<>();
    private long blankNodes;
    private int line;

    OboGraphTriples(TripleReader.Job job) {
        this.job = job;
    }

    /** Sets the line that messages name. */
    OboGraphTriples at(int number) {
        line = number;
        return this;
    }

    void header(JsonNode graph) {
        Node ontology = Iris.isAbsolute(graph.path("id").asText()) ? id(graph, "id") : blank();
        state(ontology, RDF.type, OWL2.Ontology.asNode());
        describe(ontology, graph);
        String version = graph.path("meta").path("version").asText("");
        if (!version.isEmpty()) {
            state(ontology, Iris.isAbsolute(version) ? OWL2.versionIRI : OWL2.versionInfo, value(version));
        }
    }

    void node(JsonNode node) {
        Node subject = id(node, "id");
        switch (node.path("type").asText()) {
            case "CLASS" -> state(subject, RDF.type, OWL2.Class.asNode());
            case "INDIVIDUAL" -> {
                individuals.add(subject);
                state(subject, RDF.type, OWL2.NamedIndividual.asNode());
            }
            case "PROPERTY" -> {
                properties.add(subject);
                state(
                        subject,
                        RDF.type,
                        propertyType(node.path("propertyType").asText()).asNode());
            }
            default -> {}
        }
        describe(subject, node);
    }

    private static Resource propertyType(String type) {
        return switch (type) {
            case "ANNOTATION" -> OWL2.AnnotationProperty;
            case "DATA" -> OWL2.DatatypeProperty;
            case "OBJECT" -> OWL2.ObjectProperty;
            default -> RDF.Property;
        };
    }

    private void describe(Node subject, JsonNode node) {
        if (node.hasNonNull("lbl")) {
            state(subject, RDFS.label, text(node.get("lbl")));
        }
        JsonNode meta = node.path("meta");
        if (meta.path("deprecated").asBoolean()) {
            state(subject, OWL2.deprecated, NodeFactory.createLiteralDT("true", XSDDatatype.XSDboolean));
        }
        if (meta.hasNonNull("definition")) {
            annotate(subject, DEFINITION, meta.get("definition"));
        }
        meta.path("comments").forEach(comment -> state(subject, RDFS.comment, text(comment)));
        meta.path("subsets").forEach(subset -> state(subject, IN_SUBSET, value(subset.asText())));
        meta.path("xrefs").forEach(xref -> annotate(subject, XREF, xref));
        meta.path("synonyms").forEach(synonym -> annotate(subject, id(synonym, "pred", OBO_IN_OWL), synonym));
        meta.path("basicPropertyValues")
                .forEach(each -> state(
                        subject,
                        id(each, "pred", OBO_IN_OWL),
                        value(each.path("val").asText())));
    }

    /** Its sources and its synonym type go on an owl:Axiom. */
    private void annotate(Node subject, Node property, JsonNode annotation) {
        Node value = text(annotation.isObject() ? annotation.path("val") : annotation);
        state(subject, property, value);
        if (!annotation.path("xrefs").isEmpty() || annotation.hasNonNull("synonymType")) {
            Node axiom = blank();
            state(axiom, RDF.type, OWL2.Axiom.asNode());
            state(axiom, OWL2.annotatedSource, subject);
            state(axiom, OWL2.annotatedProperty, property);
            state(axiom, OWL2.annotatedTarget, value);
            annotation.path("xrefs").forEach(xref -> state(axiom, XREF, text(xref)));
            if (annotation.hasNonNull("synonymType")) {
                state(axiom, SYNONYM_TYPE, value(annotation.get("synonymType").asText()));
            }
        }
    }

    void edge(JsonNode edge) {
        Node subject = id(edge, edge.has("subj") ? "subj" : "sub");
        Node object = id(edge, "obj");
        Property builtIn = BUILT_IN_EDGES.get(edge.path("pred").asText());
        if (builtIn != null) {
            state(
                    subject,
                    builtIn.equals(RDFS.subClassOf) && properties.contains(subject) ? RDFS.subPropertyOf : builtIn,
                    object);
        } else if (individuals.contains(subject) || properties.contains(subject)) {
            state(subject, id(edge, "pred"), object);
        } else {
            state(subject, RDFS.subClassOf, restriction(id(edge, "pred"), OWL2.someValuesFrom, object));
        }
    }

    void equivalents(JsonNode set) {
        List<Node> members = ids(set.path("nodeIds"));
        members.stream().skip(1).forEach(member -> state(members.get(0), OWL2.equivalentClass, member));
    }

    /** The format writes null for a restriction that it can't hold. What is left is then implied, but no definition. */
    void definition(JsonNode axiom) {
        List<Node> members = new ArrayList<>(ids(axiom.path("genusIds")));
        boolean whole = true;
        for (JsonNode each : axiom.path("restrictions")) {
            if (each.hasNonNull("fillerId")) {
                members.add(restriction(id(each, "propertyId"), OWL2.someValuesFrom, id(each, "fillerId")));
            } else {
                whole = false;
            }
        }
        Node defined = id(axiom, "definedClassId");
        if (whole && members.size() > 1) {
            Node intersection = blank();
            state(intersection, RDF.type, OWL2.Class.asNode());
            state(intersection, OWL2.intersectionOf, list(members));
            state(defined, OWL2.equivalentClass, intersection);
        } else {
            members.forEach(member -> state(defined, RDFS.subClassOf, member));
        }
    }

    void domainAndRange(JsonNode axiom) {
        Node property = id(axiom, "predicateId");
        ids(axiom.path("domainClassIds")).forEach(domain -> state(property, RDFS.domain, domain));
        ids(axiom.path("rangeClassIds")).forEach(range -> state(property, RDFS.range, range));
        axiom.path("allValuesFromEdges")
                .forEach(edge -> state(
                        id(edge, "sub"), RDFS.subClassOf, restriction(property, OWL2.allValuesFrom, id(edge, "obj"))));
    }

    void chain(JsonNode axiom) {
        state(id(axiom, "predicateId"), OWL2.propertyChainAxiom, list(ids(axiom.path("chainPredicateIds"))));
    }

    private Node restriction(Node property, Property quantifier, Node filler) {
        Node restriction = blank();
        state(property, RDF.type, OWL2.ObjectProperty.asNode());
        state(restriction, RDF.type, OWL2.Restriction.asNode());
        state(restriction, OWL2.onProperty, property);
        state(restriction, quantifier, filler);
        return restriction;
    }

    private Node list(List<Node> members) {
        Node rest = RDF.Nodes.nil;
        for (int i = members.size() - 1; i >= 0; i--) {
            Node cell = blank();
            state(cell, RDF.first, members.get(i));
            state(cell, RDF.rest, rest);
            rest = cell;
        }
        return rest;
    }

    private List<Node> ids(JsonNode list) {
        return StreamSupport.stream(list.spliterator(), false)
                .map(id -> iri(id.asText(), Iris.OBO))
                .toList();
    }

    private Node id(JsonNode object, String field) {
        return id(object, field, Iris.OBO);
    }

    private Node id(JsonNode object, String field, String namespace) {
        if (!object.path(field).isTextual() || object.get(field).asText().isBlank()) {
            throw job.error(line, "an object has no \"" + field + "\"");
        }
        return iri(object.get(field).asText(), namespace);
    }

    /** An IRI, an OBO id, or a bare name in a namespace. */
    private static Node iri(String written, String namespace) {
        String id = written.strip().replace(" ", "%20");
        if (id.startsWith("owl:") || id.startsWith("oboInOwl:")) {
            return NodeFactory.createURI(id.replaceFirst("^owl:", OWL2.NS).replaceFirst("^oboInOwl:", OBO_IN_OWL));
        }
        return NodeFactory.createURI(Iris.isAbsolute(id) ? id : id.contains(":") ? Iris.ofOboId(id) : namespace + id);
    }

    /** The format doesn't tell an IRI from text. */
    private static Node value(String text) {
        return Iris.isAbsolute(text) ? NodeFactory.createURI(text) : NodeFactory.createLiteralString(text);
    }

    private static Node text(JsonNode json) {
        return NodeFactory.createLiteralString(json.asText());
    }

    private Node blank() {
        return NodeFactory.createBlankNode(
                Long.toHexString(job.blankNodeScope().getLeastSignificantBits()) + "x" + blankNodes++);
    }

    private void state(Node subject, Property property, Node object) {
        state(subject, property.asNode(), object);
    }

    private void state(Node subject, Node property, Node object) {
        job.out().triple(Triple.create(subject, property, object));
    }
}
