package akin.jena;

import akin.api.records.Literals;
import akin.jena.sparql.Wsim;
import akin.records.Label;
import java.util.List;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.vocabulary.RDFS;

/** The properties that records are written with, and their literals. */
public final class RecordVocabulary {
    public static final Node WEIGHT = NodeFactory.createURI(Wsim.WEIGHT);
    public static final Node RECORD = NodeFactory.createURI(Wsim.RECORD);

    /** These describe a vertex, and are no edges. Nor is rdf:type. */
    public static final List<Node> NOTES = List.of(RDFS.Nodes.label, RDFS.Nodes.comment, RECORD);

    private RecordVocabulary() {}

    public static Label label(Node literal) {
        String language = literal.getLiteralLanguage();
        return Literals.of(
                NodeValues.text(literal), language.isEmpty() ? literal.getLiteralDatatypeURI() : "@" + language);
    }

    public static Node literal(Label label) {
        return label.type().startsWith("@")
                ? NodeFactory.createLiteralLang(label.text(), label.type().substring(1))
                : NodeFactory.createLiteralDT(label.text(), NodeFactory.getType(label.type()));
    }
}
