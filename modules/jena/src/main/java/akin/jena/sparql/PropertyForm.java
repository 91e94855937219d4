package akin.jena.sparql;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.apache.jena.atlas.iterator.Iter;
import org.apache.jena.graph.Node;
import org.apache.jena.sparql.core.Var;
import org.apache.jena.sparql.engine.ExecutionContext;
import org.apache.jena.sparql.engine.QueryIterator;
import org.apache.jena.sparql.engine.binding.Binding;
import org.apache.jena.sparql.engine.binding.BindingFactory;
import org.apache.jena.sparql.engine.iterator.QueryIterPlainWrapper;
import org.apache.jena.sparql.expr.NodeValue;
import org.apache.jena.sparql.pfunction.PropFuncArg;
import org.apache.jena.sparql.pfunction.PropertyFunctionBase;
import org.jspecify.annotations.Nullable;

/** {@code ?score taxo:lin (?a ?b)}. It has no state: Jena may make an instance for every row. */
final class PropertyForm<W> extends PropertyFunctionBase {
    private final Definition<W> definition;

    PropertyForm(Definition<W> definition) {
        this.definition = definition;
    }

    static List<Node> nodes(PropFuncArg side) {
        return side.isList() ? side.getArgList() : List.of(side.getArg());
    }

    @Override
    public QueryIterator exec(
            Binding row, PropFuncArg left, Node predicate, PropFuncArg right, ExecutionContext context) {
        List<Node> inputs = nodes(right);
        Node[] values = new Node[inputs.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = Objects.requireNonNullElse(valueOf(inputs.get(i), row), Node.ANY);
        }
        List<Node> outputs = nodes(left);
        Node[] gathered = InlineList.gather(Arrays.asList(values)).toArray(Node[]::new);
        Supplier<List<List<Node>>> work = () -> results(gathered, context);
        List<List<Node>> results = definition.body() instanceof Definition.Table<W>
                ? Execution.require(context).view(context.getActiveGraph()).table(definition, List.of(gathered), work)
                : work.get();
        boolean staysUnbound = results.isEmpty()
                && definition.body() instanceof Definition.Quantity<W>
                && valueOf(outputs.get(0), row) == null;
        return QueryIterPlainWrapper.create(
                staysUnbound
                        ? Iter.singletonIterator(row)
                        : Iter.iter(results)
                                .map(result -> bind(row, outputs, result))
                                .removeNulls(),
                context);
    }

    private List<List<Node>> results(Node[] values, ExecutionContext context) {
        try {
            Arguments<W> arguments = new Arguments<>(definition, values, context);
            if (definition.body() instanceof Definition.OneValue<W> one) {
                NodeValue value = one.apply(arguments);
                return value == null ? List.of() : List.of(List.of(value.asNode()));
            }
            return ((Definition.Table<W>) definition.body()).apply(arguments);
        } catch (NoValueException e) {
            return List.of();
        } catch (RuntimeException e) {
            throw FirstFault.note(e, context);
        }
    }

    /** Null if an output already has another value. Numbers compare by value, so 1 matches a score of 1.0e0. */
    private static @Nullable Binding bind(Binding row, List<Node> outputs, List<Node> result) {
        Binding extended = row;
        for (int i = 0; i < outputs.size(); i++) {
            Node known = valueOf(outputs.get(i), extended);
            if (known == null) {
                extended = result.get(i).isConcrete()
                        ? BindingFactory.binding(extended, Var.alloc(outputs.get(i)), result.get(i))
                        : extended;
            } else if (!result.get(i).isConcrete() || !same(known, result.get(i))) {
                return null;
            }
        }
        return extended;
    }

    private static boolean same(Node known, Node found) {
        NodeValue first = NodeValue.makeNode(known);
        NodeValue second = NodeValue.makeNode(found);
        return (first.isNumber() && second.isNumber()) ? first.getDouble() == second.getDouble() : known.equals(found);
    }

    private static @Nullable Node valueOf(Node node, Binding row) {
        return node.isVariable() ? row.get(Var.alloc(node)) : node;
    }
}
