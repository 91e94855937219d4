package akin.jena;

import akin.api.Iris;
import java.util.List;
import java.util.stream.Stream;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.vocabulary.RDFS;
import org.apache.jena.vocabulary.SKOS;

/** The OBO properties that Akin reads, and those that name a term. Jena has the RDF, OWL and SKOS ones. */
public final class Vocabulary {
    private static final String OBO_IN_OWL = "http://www.geneontology.org/formats/oboInOwl#";

    public static final List<Node> LABELS = List.of(RDFS.Nodes.label, SKOS.prefLabel.asNode());
    public static final Node ID = NodeFactory.createURI(OBO_IN_OWL + "id");

    static final List<Node> EXACT_SYNONYMS = List.of(SKOS.altLabel.asNode(), synonym("Exact"));
    static final List<Node> RELATED_SYNONYMS = List.of(SKOS.hiddenLabel.asNode(), synonym("Related"));
    static final List<Node> INEXACT_SYNONYMS = List.of(synonym("Broad"), synonym("Narrow"));
    static final List<Node> SYNONYMS = Stream.of(EXACT_SYNONYMS, RELATED_SYNONYMS, INEXACT_SYNONYMS)
            .flatMap(List::stream)
            .toList();
    static final Node NAMESPACE = NodeFactory.createURI(OBO_IN_OWL + "hasOBONamespace");
    static final Node ALTERNATIVE_ID = NodeFactory.createURI(OBO_IN_OWL + "hasAlternativeId");
    static final Node CONSIDER = NodeFactory.createURI(OBO_IN_OWL + "consider");
    static final Node REPLACED_BY = obo("IAO_0100001");
    static final Node PART_OF = obo("BFO_0000050");
    static final List<Node> REGULATES = List.of(obo("RO_0002211"), obo("RO_0002212"), obo("RO_0002213"));

    private static final List<String> BUILT_IN = List.of(
            "http://www.w3.org/1999/02/22-rdf-syntax-ns#",
            "http://www.w3.org/2000/01/rdf-schema#",
            "http://www.w3.org/2002/07/owl#",
            "http://www.w3.org/2001/XMLSchema#",
            "http://www.w3.org/2004/02/skos/core#",
            OBO_IN_OWL);

    private Vocabulary() {}

    /** Whether a node is an IRI from outside the vocabularies that ontologies are written in. */
    public static boolean canBeTerm(Node node) {
        if (!node.isURI() || isAnonymous(node)) {
            return false;
        }
        for (String namespace : BUILT_IN) {
            if (node.getURI().startsWith(namespace)) {
                return false;
            }
        }
        return true;
    }

    /** A blank node, or the standard IRI that some stores give to one. */
    static boolean isAnonymous(Node node) {
        return node.isBlank() || (node.isURI() && node.getURI().contains("/.well-known/genid/"));
    }

    static Node synonym(String scope) {
        return NodeFactory.createURI(OBO_IN_OWL + "has" + scope + "Synonym");
    }

    static Node obo(String localName) {
        return NodeFactory.createURI(Iris.OBO + localName);
    }
}
