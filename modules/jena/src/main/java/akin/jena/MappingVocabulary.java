package akin.jena;

import java.util.Map;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.vocabulary.SKOS;

/** The terms of SSSOM and of the Alignment format. */
public final class MappingVocabulary {
    public static final String SSSOM = "https://w3id.org/sssom/";
    public static final String SEMAPV = "https://w3id.org/semapv/vocab/";
    public static final String ALIGNMENT = "http://knowledgeweb.semanticweb.org/heterogeneity/alignment#";

    /** The SKOS property for each relation of a cell that has one. {@code a < b} says that b is the broader. */
    public static final Map<String, Node> CELL_RELATIONS = Map.of(
            "=", SKOS.exactMatch.asNode(),
            "Equivalence", SKOS.exactMatch.asNode(),
            "<", SKOS.broadMatch.asNode(),
            "<=", SKOS.broadMatch.asNode(),
            ">", SKOS.narrowMatch.asNode(),
            ">=", SKOS.narrowMatch.asNode());

    private MappingVocabulary() {}

    public static Node sssom(String slot) {
        return NodeFactory.createURI(SSSOM + slot);
    }

    public static Node alignment(String localName) {
        return NodeFactory.createURI(ALIGNMENT + localName);
    }
}
