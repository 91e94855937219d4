package akin.jena.sparql;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.apache.jena.atlas.iterator.Iter;
import org.apache.jena.graph.Node;
import org.apache.jena.sparql.core.Var;
import org.apache.jena.sparql.engine.ExecutionContext;
import org.apache.jena.sparql.engine.QueryIterator;
import org.apache.jena.sparql.engine.binding.Binding;
import org.apache.jena.sparql.engine.binding.BindingFactory;
import org.apache.jena.sparql.engine.iterator.QueryIterPlainWrapper;
import org.apache.jena.sparql.engine.iterator.QueryIterProcessBinding;
import org.apache.jena.sparql.expr.NodeValue;
import org.apache.jena.sparql.pfunction.PropFuncArg;
import org.apache.jena.sparql.pfunction.PropertyFunction;
import org.jspecify.annotations.Nullable;

/** {@code ?score taxo:lin (?a ?b)}. It has no state: Jena may make an instance for every row. */
final class PropertyForm<W> implements PropertyFunction {
    private final Definition<W> definition;

    PropertyForm(Definition<W> definition) {
        this.definition = definition;
    }

    static List<Node> nodes(PropFuncArg side) {
        return side.isList() ? side.getArgList() : List.of(side.getArg());
    }

    @Override
    public void build(PropFuncArg left, Node predicate, PropFuncArg right, ExecutionContext context) {}

    /** One iterator serves all rows. Jena's base class would open and track one for each. */
    @Override
    public QueryIterator exec(
            QueryIterator rows, PropFuncArg left, Node predicate, PropFuncArg right, ExecutionContext context) {
        List<Node> outputs = nodes(left);
        List<Node> inputs = nodes(right);
        if (definition.body() instanceof Definition.OneValue<W> one) {
            return new QueryIterProcessBinding(rows, context) {
                @Override
                public @Nullable Binding accept(Binding row) {
                    NodeValue value = attempt(one::apply, values(inputs, row), context);
                    if (value != null) {
                        return bind(row, outputs.get(0), value.asNode());
                    }
                    return one instanceof Definition.Quantity<W> && valueOf(outputs.get(0), row) == null ? row : null;
                }
            };
        }
        return QueryIterPlainWrapper.create(
                Iter.flatMap(
                        rows,
                        row -> Iter.iter(table(values(inputs, row), context))
                                .map(result -> bind(row, outputs, result))
                                .removeNulls()),
                context);
    }

    private static Node[] values(List<Node> inputs, Binding row) {
        Node[] values = new Node[inputs.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = Objects.requireNonNullElse(valueOf(inputs.get(i), row), Node.ANY);
        }
        return InlineList.gather(Arrays.asList(values)).toArray(Node[]::new);
    }

    private List<List<Node>> table(Node[] values, ExecutionContext context) {
        Definition.Table<W> body = (Definition.Table<W>) definition.body();
        return Execution.require(context)
                .view(context.getActiveGraph())
                .table(
                        definition,
                        List.of(values),
                        () -> Objects.requireNonNullElse(attempt(body::apply, values, context), List.of()));
    }

    /** Null for no value. */
    private <T> @Nullable T attempt(Function<Arguments<W>, @Nullable T> body, Node[] values, ExecutionContext context) {
        try {
            return body.apply(new Arguments<>(definition, values, context));
        } catch (NoValueException e) {
            return null;
        } catch (RuntimeException e) {
            throw FirstFault.note(e, context);
        }
    }

    private static @Nullable Binding bind(Binding row, List<Node> outputs, List<Node> result) {
        Binding extended = row;
        for (int i = 0; i < outputs.size() && extended != null; i++) {
            extended = bind(extended, outputs.get(i), result.get(i));
        }
        return extended;
    }

    /** Null if the output already has another value. Numbers compare by value, so 1 matches a score of 1.0e0. */
    private static @Nullable Binding bind(Binding row, Node output, Node result) {
        Node known = valueOf(output, row);
        if (known == null) {
            return result.isConcrete() ? BindingFactory.binding(row, Var.alloc(output), result) : row;
        }
        return result.isConcrete() && same(known, result) ? row : null;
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
