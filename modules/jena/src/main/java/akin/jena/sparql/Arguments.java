package akin.jena.sparql;

import akin.api.Resolution;
import akin.api.Resolver;
import akin.api.Similarity;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import org.apache.jena.datatypes.xsd.XSDDatatype;
import org.apache.jena.graph.Node;
import org.apache.jena.sparql.expr.NodeValue;
import org.apache.jena.sparql.function.FunctionEnv;

/** The values that one row gives to a call: its inputs, then its options. An unbound one is {@link Node#ANY}. */
final class Arguments<W> {
    private static final BigInteger MOST = BigInteger.valueOf(Integer.MAX_VALUE);

    private final Node[] values;
    private final Execution.Outcome<W> outcome;

    Arguments(Definition<W> definition, Node[] values, FunctionEnv env) {
        this.values = values;
        int inputs = definition.inputs().size();
        List<String> settings = values.length == inputs ? List.of() : new ArrayList<>();
        for (int i = inputs; i < values.length; i++) {
            settings.add(isText(values[i]) ? values[i].getLiteralLexicalForm() : "(unbound)");
        }
        outcome = Execution.require(env).view(env.getActiveGraph()).outcome(definition.setup(), settings);
    }

    /** Whether a node may hold a name or an option: a string, or a literal of the user's own type, as notations are. */
    static boolean isText(Node node) {
        return node.isLiteral()
                && (!node.getLiteralDatatypeURI().startsWith(XSDDatatype.XSD)
                        || node.getLiteralDatatype().equals(XSDDatatype.XSDstring)
                        || node.getLiteralDatatype().equals(XSDDatatype.XSDanyURI));
    }

    static OptionalInt count(Node node) {
        NodeValue value = node.isLiteral() ? NodeValue.makeNode(node) : NodeValue.FALSE;
        return value.isInteger() && value.getInteger().signum() > 0
                ? OptionalInt.of(value.getInteger().min(MOST).intValue())
                : OptionalInt.empty();
    }

    static OptionalDouble number(Node node) {
        NodeValue value = node.isLiteral() ? NodeValue.makeNode(node) : NodeValue.FALSE;
        return value.isNumber() && Double.isFinite(value.getDouble())
                ? OptionalDouble.of(value.getDouble())
                : OptionalDouble.empty();
    }

    /** @throws NoValueException if the options of this row can't be used in this graph */
    W worker() {
        return outcome.worker();
    }

    Node value(int input) {
        return values[input];
    }

    int term(int input, Similarity similarity) {
        Node value = values[input];
        return value.isURI()
                ? similarity.terms().term(value.getURI())
                : resolution(input, similarity.resolver()).term();
    }

    Resolution resolution(int input, Resolver resolver) {
        Node value = values[input];
        if (value.isURI()) {
            return resolver.resolveIri(value.getURI());
        }
        if (isText(value)) {
            return resolver.resolve(value.getLiteralLexicalForm());
        }
        return new Resolution.Missing("input " + (input + 1) + " is "
                + (value.isConcrete() ? value + ", which is neither an IRI nor a string" : "unbound"));
    }

    OptionalInt count(int input) {
        return count(values[input]);
    }

    OptionalDouble number(int input) {
        return number(values[input]);
    }
}
