package akin.jena.sparql;

import akin.api.Explanation;
import java.util.List;
import java.util.stream.Stream;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.sparql.expr.NodeValue;
import org.jspecify.annotations.Nullable;

/** Results as SPARQL values. Null is no value. */
final class Values {
    private Values() {}

    static NodeValue iri(String iri) {
        return NodeValue.makeNode(NodeFactory.createURI(iri));
    }

    static @Nullable NodeValue real(double value) {
        return Double.isNaN(value) ? null : NodeValue.makeDouble(value);
    }

    static List<Node> row(@Nullable NodeValue... outputs) {
        return Stream.of(outputs)
                .map(output -> output == null ? Node.ANY : output.asNode())
                .toList();
    }

    /** A key and a value for each line. */
    static List<List<Node>> rows(List<Explanation.Line> lines) {
        return lines.stream()
                .map(line -> row(NodeValue.makeString(line.key()), value(line)))
                .toList();
    }

    private static NodeValue value(Explanation.Line line) {
        if (line instanceof Explanation.Term term) {
            return iri(term.iri());
        }
        if (line instanceof Explanation.Count count) {
            return NodeValue.makeInteger(count.value());
        }
        return line instanceof Explanation.Real real
                ? NodeValue.makeDouble(real.value())
                : NodeValue.makeString(((Explanation.Text) line).value());
    }
}
