package akin.jena;

import akin.core.BadDataException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.jena.datatypes.RDFDatatype;
import org.apache.jena.datatypes.xsd.XSDDatatype;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.vocabulary.RDF;

/** Reads what a graph says of one node. */
public final class NodeValues {
    private NodeValues() {}

    /**
     * The members of the RDF list that starts at a node. Empty if none does.
     *
     * @throws BadDataException if the list forks, loops or breaks off
     */
    public static Optional<List<Node>> list(GraphSource source, Node head) {
        List<Node> members = new ArrayList<>();
        Set<Node> seen = new HashSet<>();
        Node cell = head;
        while (!cell.equals(RDF.Nodes.nil)) {
            List<Node> first = source.triples().objects(cell, RDF.Nodes.first);
            if (first.isEmpty() && members.isEmpty()) {
                return Optional.empty();
            }
            List<Node> rest = source.triples().objects(cell, RDF.Nodes.rest);
            if (first.size() != 1 || rest.size() != 1 || !seen.add(cell)) {
                throw new BadDataException("the RDF list forks, loops or breaks off at member " + (members.size() + 1));
            }
            members.add(first.get(0));
            cell = rest.get(0);
        }
        return Optional.of(members);
    }

    /** A literal's text, in which a float or a double has only the digits that its type holds. TDB2 keeps no others. */
    static String text(Node literal) {
        RDFDatatype type = literal.getLiteralDatatype();
        boolean isBinary = type.equals(XSDDatatype.XSDfloat) || type.equals(XSDDatatype.XSDdouble);
        return isBinary
                        && literal.getLiteral().isWellFormed()
                        && literal.getLiteralValue() instanceof Number value
                        && Double.isFinite(value.doubleValue())
                ? value.toString()
                : literal.getLiteralLexicalForm();
    }

    /** The least number that a property gives an IRI, or NaN. */
    public static double least(GraphSource source, String iri, String property) {
        return source.triples().objects(NodeFactory.createURI(iri), NodeFactory.createURI(property)).stream()
                .mapToDouble(IcReader::number)
                .filter(number -> !Double.isNaN(number))
                .min()
                .orElse(Double.NaN);
    }
}
