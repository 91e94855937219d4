package akin.jena;

import akin.api.GivenIc;
import akin.api.TermIndex;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;

/** Reads the user's own information content. */
final class IcReader {
    private IcReader() {}

    static GivenIc read(Triples triples, TermIndex terms, String property) {
        List<GivenIc.Value> values = new ArrayList<>();
        triples.forEach(NodeFactory.createURI(property), (subject, value) -> {
            if (subject.isURI() && terms.isLive(subject.getURI())) {
                values.add(new GivenIc.Value(subject.getURI(), number(value)));
            }
        });
        return new GivenIc(terms, property, values);
    }

    /** Any datatype will do, since OBO files hold numbers as strings. Tools write a root's IC as -0.0. */
    static double number(Node value) {
        return value.isLiteral() ? NumberUtils.toDouble(NodeValues.text(value), Double.NaN) + 0.0 : Double.NaN;
    }
}
