package akin.jena.sparql;

import java.util.Objects;
import org.apache.jena.graph.Node;
import org.apache.jena.sparql.engine.binding.Binding;
import org.apache.jena.sparql.expr.Expr;
import org.apache.jena.sparql.expr.ExprList;
import org.apache.jena.sparql.expr.NodeValue;
import org.apache.jena.sparql.function.Function;
import org.apache.jena.sparql.function.FunctionEnv;
import org.apache.jena.sparql.util.Context;

/** {@code taxo:lin(?a, ?b)}. It has no state: Jena shares one instance among all runs of a parsed query. */
record FunctionForm<W>(Definition<W> definition, Definition.OneValue<W> body) implements Function {
    @Override
    public void build(String iri, ExprList arguments, Context context) {}

    @Override
    public NodeValue exec(Binding row, ExprList arguments, String iri, FunctionEnv env) {
        Node[] values = new Node[arguments.size()];
        for (int i = 0; i < values.length; i++) {
            Expr argument = arguments.get(i);
            values[i] = argument.isVariable()
                    ? Objects.requireNonNullElse(row.get(argument.asVar()), Node.ANY)
                    : argument.eval(row, env).asNode();
        }
        NodeValue result;
        try {
            result = body.apply(new Arguments<>(definition, values, env));
        } catch (RuntimeException e) {
            throw FirstFault.note(e, env);
        }
        if (result == null) {
            throw new NoValueException("no value; explain gives the reason");
        }
        return result;
    }
}
