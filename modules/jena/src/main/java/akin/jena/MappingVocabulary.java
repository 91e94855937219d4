package akin.jena;

import java.util.Map;
import java.util.Optional;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.vocabulary.OWL2;
import org.apache.jena.vocabulary.RDF;
import org.apache.jena.vocabulary.RDFS;
import org.apache.jena.vocabulary.SKOS;
import org.apache.jena.vocabulary.XSD;

/** The terms of SSSOM and of the Alignment format. */
public final class MappingVocabulary {
    public static final String SSSOM = "https://w3id.org/sssom/";
    public static final String SEMAPV = "https://w3id.org/semapv/vocab/";
    public static final String ALIGNMENT = "http://knowledgeweb.semanticweb.org/heterogeneity/alignment#";

    /** The prefixes that an SSSOM table needn't declare, and may give no other meaning. */
    public static final Map<String, String> SSSOM_PREFIXES = Map.of(
            "owl", OWL2.NS, "rdf", RDF.uri, "rdfs", RDFS.uri, "semapv", SEMAPV, "skos", SKOS.uri, "sssom", SSSOM, "xsd",
            XSD.NS);

    private static final Map<String, Node> CELL_RELATIONS = Map.of(
            "=", SKOS.exactMatch.asNode(),
            "Equivalence", SKOS.exactMatch.asNode(),
            "<", SKOS.broadMatch.asNode(),
            "<=", SKOS.broadMatch.asNode(),
            ">", SKOS.narrowMatch.asNode(),
            ">=", SKOS.narrowMatch.asNode());

    private MappingVocabulary() {}

    /** The SKOS property for a cell's relation, if it has one. {@code a < b} says that b is the broader. */
    public static Optional<Node> predicateOf(Node relation) {
        return Optional.of(relation)
                .filter(Node::isLiteral)
                .map(Node::getLiteralLexicalForm)
                .map(CELL_RELATIONS::get);
    }

    public static Node sssom(String slot) {
        return NodeFactory.createURI(SSSOM + slot);
    }

    public static Node alignment(String localName) {
        return NodeFactory.createURI(ALIGNMENT + localName);
    }
}
