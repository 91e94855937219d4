package akin.jena;

import akin.api.Corpus;
import akin.api.EntityIris;
import akin.jena.sparql.Taxo;
import java.util.Locale;
import org.apache.jena.datatypes.xsd.XSDDatatype;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;

/** How annotations are stated as triples. Each property leads from an entity to a term. */
public final class EntityVocabulary {
    /** Each evidence code is a property in this namespace, stated beside the annotation that it supports. */
    public static final String EVIDENCE = "urn:akin:evidence#";

    public static final Node ENTITY = NodeFactory.createURI(Taxo.NAMESPACE + "Entity");
    public static final Node ANNOTATION = NodeFactory.createURI(Corpus.ANNOTATION);
    public static final Node ABSENT = NodeFactory.createURI(Taxo.ABSENT);
    public static final Node UNSCORED = NodeFactory.createURI(Taxo.UNSCORED);

    public static final Node FORMAT_VERSION = NodeFactory.createURI(Taxo.FORMAT_VERSION);

    /** The version of this form. Annotations that state none have the first. */
    public static final Node FORMAT = NodeFactory.createLiteralDT("1", XSDDatatype.XSDinteger);

    private static final String BLANK = "_:";

    private EntityVocabulary() {}

    /** No code is a kind of evidence too, or another file's code for the same annotation would be its only one. */
    public static Node evidence(String code) {
        return NodeFactory.createURI(
                EVIDENCE + (code.isEmpty() ? "unstated" : EntityIris.encode(code.toUpperCase(Locale.ROOT))));
    }

    /** The name that the indexes know an entity or a term by. */
    public static String name(Node node) {
        if (node.isLiteral()) {
            return node.getLiteralLexicalForm();
        }
        return node.isBlank() ? BLANK + node.getBlankNodeLabel() : node.toString();
    }

    /** The entity that has a name. */
    public static Node node(String name) {
        return name.startsWith(BLANK)
                ? NodeFactory.createBlankNode(name.substring(BLANK.length()))
                : NodeFactory.createURI(name);
    }
}
