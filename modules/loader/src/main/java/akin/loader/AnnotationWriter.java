package akin.loader;

import akin.api.EntityIris;
import akin.api.Iris;
import akin.jena.EntityVocabulary;
import akin.jena.sparql.Taxo;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.graph.Triple;
import org.apache.jena.vocabulary.DCTerms;
import org.apache.jena.vocabulary.OWL2;
import org.apache.jena.vocabulary.RDF;
import org.apache.jena.vocabulary.RDFS;

/** Writes entities and their annotations as triples, whatever file they come from. It consults no ontology. */
final class AnnotationWriter {
    /** What a file says of an entity and a term. */
    enum Claim {
        PRESENT,
        ABSENT,
        /** Something other than a trait of the entity. */
        UNSCORED
    }

    private static final Pattern OBO_ID = Pattern.compile("[A-Z][A-Za-z]*:[A-Za-z0-9]+");

    private static final String NO_DATA = "ND";
    private static final Pattern NOT = Pattern.compile("(?i)(?<![a-z])NOT(?![a-z])");

    private final TripleReader.Job job;
    private final Map<String, Node> entities = new HashMap<>();
    private final Map<String, Node> terms = new HashMap<>();
    private final Map<String, Node> evidence = new HashMap<>();

    /** Files repeat much in neighbouring rows. */
    private final Set<Triple> ofThisEntity = new HashSet<>();

    private final Node file;
    private Node thisEntity = Node.ANY;

    AnnotationWriter(TripleReader.Job job) {
        this.job = job;
        file = NodeFactory.createBlankNode(job.blankNodeScope().toString());
        job.out().prefix("taxo", Taxo.NAMESPACE);
        job.out().prefix("evidence", EntityVocabulary.EVIDENCE);
    }

    static boolean negates(String qualifier) {
        return !qualifier.isEmpty() && NOT.matcher(qualifier).find();
    }

    static boolean meansNoData(String code) {
        return code.equalsIgnoreCase(NO_DATA);
    }

    /** What follows is about this entity, which is known from now on. */
    void entity(String id) {
        if (entities.isEmpty()) {
            job.out().triple(Triple.create(file, EntityVocabulary.FORMAT_VERSION, EntityVocabulary.FORMAT));
        }
        Node entity = entities.computeIfAbsent(id, unused -> NodeFactory.createURI(EntityIris.of(id)));
        if (!entity.equals(thisEntity)) {
            thisEntity = entity;
            ofThisEntity.clear();
            state(RDF.Nodes.type, EntityVocabulary.ENTITY);
        }
    }

    void label(String text) {
        text(RDFS.Nodes.label, text);
    }

    void description(String text) {
        text(DCTerms.description.asNode(), text);
    }

    /** The evidence code may be empty. */
    void claim(Claim claim, String term, String code) {
        Node object = terms.computeIfAbsent(term, AnnotationWriter::term);
        if (claim == Claim.ABSENT) {
            state(EntityVocabulary.ABSENT, object);
        } else if (claim == Claim.UNSCORED || meansNoData(code)) {
            state(EntityVocabulary.UNSCORED, object);
        } else {
            state(EntityVocabulary.ANNOTATION, object);
            state(evidence.computeIfAbsent(code, EntityVocabulary::evidence), object);
        }
    }

    /** The release that the file belongs to. */
    void version(String text) {
        job.out().triple(Triple.create(file, RDF.Nodes.type, OWL2.Ontology.asNode()));
        job.out().triple(Triple.create(file, OWL2.versionInfo.asNode(), NodeFactory.createLiteralString(text)));
    }

    /** A code, a label or another kind of CURIE stays text, to be resolved once the ontology is at hand. */
    private static Node term(String name) {
        if (OBO_ID.matcher(name).matches()) {
            return NodeFactory.createURI(Iris.ofOboId(name));
        }
        String bare = Iris.withoutBrackets(name);
        return Iris.isAbsolute(bare) ? NodeFactory.createURI(bare) : NodeFactory.createLiteralString(name);
    }

    private void text(Node property, String text) {
        if (!text.isEmpty()) {
            state(property, NodeFactory.createLiteralString(text));
        }
    }

    private void state(Node property, Node object) {
        Triple triple = Triple.create(thisEntity, property, object);
        if (ofThisEntity.add(triple)) {
            job.out().triple(triple);
        }
    }
}
