package akin.loader;

import akin.api.Iris;
import akin.core.Reporter;
import akin.jena.Vocabulary;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.rdf.model.Property;
import org.apache.jena.rdf.model.Resource;
import org.apache.jena.sparql.core.Quad;
import org.apache.jena.vocabulary.OWL2;
import org.apache.jena.vocabulary.RDF;
import org.apache.jena.vocabulary.RDFS;
import org.semanticweb.elk.owlapi.ElkReasoner;
import org.semanticweb.elk.owlapi.ElkReasonerFactory;
import org.semanticweb.owlapi.formats.RDFXMLDocumentFormat;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLOntology;
import org.semanticweb.owlapi.model.OWLOntologyLoaderConfiguration;
import org.semanticweb.owlapi.rdf.rdfxml.parser.OWLRDFConsumer;
import org.semanticweb.owlapi.reasoner.InferenceType;

/** Classifies some files together with ELK, and adds the direct parents and the equivalences that it infers. */
final class Reasoner {
    private static final int MOST_LISTED = 5;
    private static final String MADE_UP = "http://org.semanticweb.owlapi/error#";

    /** The file and the graph that first say something of a class, which get what is inferred of it. */
    private record Home(Parsed file, Node graph) {}

    private final Parsed first;
    private final Reporter reporter;
    private final OWLOntology ontology = OfflineManager.newOntology();
    private final Map<String, Home> homes = new HashMap<>();

    private Reasoner(Parsed first, Reporter reporter) {
        this.first = first;
        this.reporter = reporter;
    }

    static void addInferences(List<Parsed> files, Reporter reporter) {
        try (Reporter.Task task = reporter.begin("Reasoning", 2)) {
            Reasoner reasoner = new Reasoner(files.get(0), reporter);
            reasoner.readAxioms(files);
            task.advance(1);
            reasoner.classify();
        }
    }

    private void readAxioms(List<Parsed> files) {
        OWLRDFConsumer consumer =
                new OWLRDFConsumer(ontology, new OWLOntologyLoaderConfiguration().setLoadAnnotationAxioms(false));
        consumer.setOntologyFormat(new RDFXMLDocumentFormat());
        consumer.startModel(IRI.create(first.input().base()));
        Map<Node, String> blanks = new HashMap<>();
        impliedTypes(files)
                .forEach((node, type) ->
                        consumer.statementWithResourceValue(name(node, blanks), RDF.type.getURI(), type.getURI()));
        for (Parsed file : files) {
            file.forEach(quad -> {
                String subject = name(quad.getSubject(), blanks);
                if (!quad.getObject().isLiteral() && !quad.getPredicate().equals(OWL2.imports.asNode())) {
                    consumer.statementWithResourceValue(
                            subject, quad.getPredicate().getURI(), name(quad.getObject(), blanks));
                    noteHome(file, quad);
                } else if (quad.getObject().isLiteral() && quad.getSubject().isBlank()) {
                    consumer.statementWithLiteralValue(
                            subject,
                            quad.getPredicate().getURI(),
                            quad.getObject().getLiteralLexicalForm(),
                            null,
                            quad.getObject().getLiteralDatatypeURI());
                }
            });
        }
        consumer.endModel();
    }

    /** People leave out the declarations that OWL asks for, and the OWL API would then pass over their definitions. */
    private static Map<Node, Resource> impliedTypes(List<Parsed> files) {
        Map<Node, Resource> types = new LinkedHashMap<>();
        Set<Node> ofData = new HashSet<>();
        for (Parsed file : files) {
            file.forEach(quad -> {
                Node predicate = quad.getPredicate();
                Node object = quad.getObject();
                if (predicate.equals(OWL2.onProperty.asNode())) {
                    types.put(quad.getSubject(), OWL2.Restriction);
                    if (object.isURI()) {
                        types.put(object, OWL2.ObjectProperty);
                    }
                } else if (predicate.equals(OWL2.intersectionOf.asNode())) {
                    types.put(quad.getSubject(), OWL2.Class);
                } else if (predicate.equals(OWL2.someValuesFrom.asNode()) && Vocabulary.canBeTerm(object)) {
                    types.put(object, OWL2.Class);
                } else if (object.equals(OWL2.DatatypeProperty.asNode()) || object.equals(RDFS.Nodes.Datatype)) {
                    ofData.add(quad.getSubject());
                }
            });
        }
        types.keySet().removeAll(ofData);
        return types;
    }

    private static String name(Node node, Map<Node, String> blanks) {
        return node.isURI() ? node.getURI() : blanks.computeIfAbsent(node, unused -> "_:genid" + blanks.size());
    }

    private void noteHome(Parsed file, Quad quad) {
        if (quad.getSubject().isURI()
                && (quad.getPredicate().equals(RDFS.Nodes.subClassOf)
                        || quad.getPredicate().equals(OWL2.equivalentClass.asNode()))) {
            homes.putIfAbsent(quad.getSubject().getURI(), new Home(file, quad.getGraph()));
        }
    }

    private void classify() {
        ElkReasoner elk = new ElkReasonerFactory().createReasoner(ontology);
        try {
            if (!elk.isConsistent()) {
                throw first.input()
                        .error(
                                "the ontology is inconsistent, so anything would follow; mend it, or leave out --reason");
            }
            elk.precomputeInferences(InferenceType.CLASS_HIERARCHY);
            Set<OWLClass> unsatisfiable = elk.getUnsatisfiableClasses().getEntitiesMinusBottom();
            if (!unsatisfiable.isEmpty()) {
                first.warn(
                        "nothing is inferred of the " + unsatisfiable.size() + " unsatisfiable classes, such as "
                                + unsatisfiable.stream()
                                        .map(each -> Iris.shorten(each.toStringID()))
                                        .sorted()
                                        .limit(MOST_LISTED)
                                        .collect(Collectors.joining(" ")),
                        reporter);
            }
            if (elk.computeSuperClasses(
                                    ontology.getOWLOntologyManager()
                                            .getOWLDataFactory()
                                            .getOWLNothing(),
                                    true)
                            .getIncompletenessMonitor()
                            .isIncompletenessDetected()
                    || ontology.classesInSignature()
                            .anyMatch(each -> each.toStringID().startsWith(MADE_UP))) {
                first.warn(
                        "some axioms go beyond what ELK handles, so it may have missed links that they imply",
                        reporter);
            }
            ontology.classesInSignature()
                    .filter(each -> isTerm(each) && !unsatisfiable.contains(each))
                    .sorted()
                    .forEach(each -> {
                        add(
                                each,
                                RDFS.subClassOf,
                                elk.getSuperClasses(each, true).entities());
                        add(
                                each,
                                OWL2.equivalentClass,
                                elk.getEquivalentClasses(each).entities());
                    });
        } finally {
            elk.dispose();
        }
    }

    private void add(OWLClass term, Property link, Stream<OWLClass> others) {
        Home home = homes.getOrDefault(term.toStringID(), new Home(first, Quad.defaultGraphIRI));
        others.filter(other -> isTerm(other) && !other.equals(term) && !isStated(term, link, other))
                .sorted()
                .forEach(other -> home.file()
                        .add(Quad.create(
                                home.graph(),
                                NodeFactory.createURI(term.toStringID()),
                                link.asNode(),
                                NodeFactory.createURI(other.toStringID()))));
    }

    /** The OWL API makes up a class in place of an expression that it can't read. */
    private static boolean isTerm(OWLClass each) {
        return !each.isBuiltIn() && !each.toStringID().startsWith(MADE_UP);
    }

    private boolean isStated(OWLClass term, Property link, OWLClass other) {
        return link.equals(RDFS.subClassOf)
                ? ontology.subClassAxiomsForSubClass(term)
                        .anyMatch(axiom -> axiom.getSuperClass().equals(other))
                : ontology.equivalentClassesAxioms(term).anyMatch(axiom -> axiom.contains(other));
    }
}
