package akin.jena.sparql;

import akin.core.WrongCallException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.jena.atlas.iterator.Iter;
import org.apache.jena.graph.Node;
import org.apache.jena.sparql.algebra.Op;
import org.apache.jena.sparql.algebra.op.OpGraph;
import org.apache.jena.sparql.algebra.op.OpPropFunc;
import org.apache.jena.sparql.algebra.op.OpTable;
import org.apache.jena.sparql.algebra.op.OpUnion;
import org.apache.jena.sparql.core.Quad;
import org.apache.jena.sparql.core.Var;
import org.apache.jena.sparql.expr.E_Call;
import org.apache.jena.sparql.expr.E_Function;
import org.apache.jena.sparql.expr.Expr;
import org.apache.jena.sparql.expr.ExprLib;

/** Finds a query's calls of Akin, and refuses any that is malformed. */
final class CallFinder {
    private final Op query;
    private final List<Call<?>> calls = new ArrayList<>();

    /** Of each UNION around the operator in hand. Their VALUES don't reach it. */
    private final Deque<Op> otherBranches = new ArrayDeque<>();

    private CallFinder(Op query) {
        this.query = query;
    }

    static List<Call<?>> find(Op query) {
        CallFinder finder = new CallFinder(query);
        finder.visit(query, Quad.defaultGraphNodeGenerated);
        return finder.calls;
    }

    private void visit(Op written, Node outerGraph) {
        Op op = Ops.expand(written);
        Node graph = op instanceof OpGraph clause ? clause.getNode() : outerGraph;
        Ops.reservedPredicates(op).map(Definitions::require).forEach(definition -> addProperty(definition, op, graph));
        if (Ops.parts(op, E_Call.class).findAny().isPresent()) {
            throw new WrongCallException(
                    "CALL could hide one of Akin's functions from its graph; write each function's name");
        }
        Ops.functionCalls(op).forEach(function -> addFunction(function, graph));
        for (Op child : Ops.children(op)) {
            if (op instanceof OpUnion union) {
                otherBranches.push(child == union.getLeft() ? union.getRight() : union.getLeft());
                visit(child, graph);
                otherBranches.pop();
            } else {
                visit(child, graph);
            }
        }
    }

    private void addProperty(Definition<?> definition, Op op, Node graph) {
        String usage = definition.propertyUsage();
        if (!(op instanceof OpPropFunc function)) {
            throw new WrongCallException(definition.name() + " can't be part of a property path; write " + usage);
        }
        int outputs = definition.outputs().size();
        if (PropertyForm.nodes(function.getSubjectArgs()).size() != outputs) {
            throw new WrongCallException(definition.name() + " has " + outputs
                    + (outputs == 1 ? " output" : " outputs") + " on the left, and its inputs on the right; write "
                    + usage);
        }
        List<Expr> arguments = InlineList.gather(PropertyForm.nodes(function.getObjectArgs())).stream()
                .map(ExprLib::nodeToExpr)
                .toList();
        calls.add(new Call<>(definition, usage, arguments, graph, this::listedValues));
    }

    private void addFunction(E_Function function, Node graph) {
        Definition<?> definition = Definitions.require(function.getFunctionIRI());
        if (!(definition.body() instanceof Definition.OneValue<?>)) {
            throw new WrongCallException(definition.name() + " gives several values, so it is no ordinary function;"
                    + " write the pattern " + definition.propertyUsage());
        }
        calls.add(new Call<>(definition, definition.functionUsage(), function.getArgs(), graph, this::listedValues));
    }

    private List<Node> listedValues(Var variable) {
        Set<Op> apart = Collections.newSetFromMap(new IdentityHashMap<>());
        otherBranches.forEach(branch -> apart.addAll(Ops.all(branch)));
        return Ops.all(query).stream()
                .filter(op -> !apart.contains(op))
                .flatMap(op -> op instanceof OpTable table
                        ? Iter.asStream(table.getTable().rows())
                        : Stream.empty())
                .map(row -> row.get(variable))
                .filter(Objects::nonNull)
                .distinct()
                .toList();
    }
}
