package akin.loader;

import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.apache.jena.datatypes.TypeMapper;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.graph.Triple;
import org.apache.jena.riot.system.StreamRDF;
import org.apache.jena.vocabulary.RDF;
import org.apache.jena.vocabulary.RDFS;
import org.semanticweb.owlapi.model.EntityType;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLAnnotationAssertionAxiom;
import org.semanticweb.owlapi.model.OWLAnnotationSubject;
import org.semanticweb.owlapi.model.OWLAnonymousIndividual;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLDataFactory;
import org.semanticweb.owlapi.model.OWLDeclarationAxiom;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLLiteral;
import org.semanticweb.owlapi.model.OWLOntology;
import org.semanticweb.owlapi.model.OWLOntologyID;
import org.semanticweb.owlapi.model.OWLSubClassOfAxiom;
import org.semanticweb.owlapi.rdf.model.AbstractTranslator;
import org.semanticweb.owlapi.util.OWLEntityCollector;
import org.semanticweb.owlapi.vocab.OWLRDFVocabulary;

/** Writes OWL axioms as the standard triples, one at a time, so that no ontology need be held in memory. */
final class AxiomWriter {
    /** An entity, in a form that is quicker to compare than the OWL API's. */
    private record Named(EntityType<?> type, IRI iri) {
        static Named of(OWLEntity entity) {
            return new Named(entity.getEntityType(), entity.getIRI());
        }
    }

    private final StreamRDF out;
    private final String blankNodePrefix;
    private final OWLOntology empty = OfflineManager.newOntology();
    private final OWLDataFactory factory = empty.getOWLOntologyManager().getOWLDataFactory();
    private final Map<IRI, Node> iris = new HashMap<>();
    private final Map<OWLAnonymousIndividual, Node> individuals = new HashMap<>();
    private final Set<Named> declared = new HashSet<>();
    private long blankNodes;

    AxiomWriter(TripleReader.Job job) {
        out = job.out();
        blankNodePrefix = Long.toHexString(job.blankNodeScope().getLeastSignificantBits()) + "x";
    }

    OWLDataFactory factory() {
        return factory;
    }

    /** Also declares what a logical axiom uses, as the OWL API does when it saves RDF. */
    void write(OWLAxiom axiom) {
        if (axiom instanceof OWLDeclarationAxiom declaration
                && !declared.add(Named.of(declaration.getEntity()))
                && !axiom.isAnnotated()) {
            return;
        }
        if (!axiom.isAnnotated() && writeAsOneTriple(axiom)) {
            return;
        }
        axiom.accept(new Translator());
        if (axiom.isLogicalAxiom()) {
            // The axiom's own signature() goes through a cache that never hits.
            Set<OWLEntity> used = new LinkedHashSet<>();
            axiom.accept(new OWLEntityCollector(used));
            used.forEach(this::declare);
        }
    }

    /** Most axioms of a large ontology are of these kinds, and need no translator. */
    private boolean writeAsOneTriple(OWLAxiom axiom) {
        if (axiom instanceof OWLAnnotationAssertionAxiom note
                && note.getSubject() instanceof IRI subject
                && note.getValue() instanceof OWLLiteral value) {
            out.triple(Triple.create(node(subject), node(note.getProperty().getIRI()), node(value)));
        } else if (axiom instanceof OWLDeclarationAxiom declaration) {
            OWLEntity entity = declaration.getEntity();
            out.triple(Triple.create(
                    node(entity.getIRI()),
                    RDF.Nodes.type,
                    node(entity.getEntityType().getIRI())));
        } else if (axiom instanceof OWLSubClassOfAxiom link
                && link.getSubClass() instanceof OWLClass child
                && link.getSuperClass() instanceof OWLClass parent) {
            out.triple(Triple.create(node(child.getIRI()), RDFS.Nodes.subClassOf, node(parent.getIRI())));
            declare(child);
            declare(parent);
        } else {
            return false;
        }
        return true;
    }

    private void declare(OWLEntity entity) {
        if (!declared.contains(Named.of(entity)) && !entity.isBuiltIn()) {
            write(factory.getOWLDeclarationAxiom(entity));
        }
    }

    /** The ontology's header, then its axioms in a fixed order. */
    void writeAll(OWLOntology ontology) {
        OWLOntologyID id = ontology.getOntologyID();
        OWLAnnotationSubject subject =
                id.getOntologyIRI().<OWLAnnotationSubject>map(iri -> iri).orElseGet(factory::getOWLAnonymousIndividual);
        if (id.isAnonymous()
                && ontology.isEmpty()
                && ontology.importsDeclarations().findAny().isEmpty()) {
            return;
        }
        state(subject, OWLRDFVocabulary.RDF_TYPE, OWLRDFVocabulary.OWL_ONTOLOGY.getIRI());
        id.getVersionIRI().ifPresent(version -> state(subject, OWLRDFVocabulary.OWL_VERSION_IRI, version));
        ontology.importsDeclarations().forEach(each -> state(subject, OWLRDFVocabulary.OWL_IMPORTS, each.getIRI()));
        ontology.annotations()
                .forEach(each -> write(factory.getOWLAnnotationAssertionAxiom(
                        each.getProperty(), subject, each.getValue(), each.annotationsAsList())));
        ontology.axioms().sorted().forEach(this::write);
    }

    private void state(OWLAnnotationSubject subject, OWLRDFVocabulary property, IRI value) {
        write(factory.getOWLAnnotationAssertionAxiom(factory.getOWLAnnotationProperty(property), subject, value));
    }

    private Node node(IRI iri) {
        return iris.computeIfAbsent(iri, unused -> NodeFactory.createURI(iri.toString()));
    }

    private static Node node(OWLLiteral literal) {
        if (literal.hasLang()) {
            return NodeFactory.createLiteralLang(literal.getLiteral(), literal.getLang());
        }
        if (literal.isRDFPlainLiteral() || literal.getDatatype().isString()) {
            return NodeFactory.createLiteralString(literal.getLiteral());
        }
        String datatype = literal.getDatatype().toStringID();
        return NodeFactory.createLiteralDT(
                literal.getLiteral(), TypeMapper.getInstance().getSafeTypeByName(datatype));
    }

    private Node newBlankNode() {
        return NodeFactory.createBlankNode(blankNodePrefix + blankNodes++);
    }

    /** The OWL API's mapping to RDF. It remembers all that it has seen, so each axiom gets a new one. */
    private final class Translator extends AbstractTranslator<Node, Node, Node, Node> {
        private final IdentityHashMap<Object, Node> expressions = new IdentityHashMap<>(2);

        Translator() {
            super(empty.getOWLOntologyManager(), empty, null, false, individual -> false, new HashSet<>());
        }

        @Override
        protected Node getResourceNode(IRI iri) {
            return node(iri);
        }

        @Override
        protected Node getPredicateNode(IRI iri) {
            return getResourceNode(iri);
        }

        @Override
        protected Node getAnonymousNode(Object key) {
            return key instanceof OWLAnonymousIndividual individual
                    ? individuals.computeIfAbsent(individual, unused -> newBlankNode())
                    : expressions.computeIfAbsent(key, unused -> newBlankNode());
        }

        @Override
        protected Node getLiteralNode(OWLLiteral literal) {
            return node(literal);
        }

        @Override
        protected void addTriple(Node subject, Node predicate, Node object) {
            out.triple(Triple.create(subject, predicate, object));
        }
    }
}
