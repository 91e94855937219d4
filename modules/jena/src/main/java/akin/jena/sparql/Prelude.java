package akin.jena.sparql;

import java.util.List;
import java.util.Optional;
import org.apache.jena.graph.Graph;
import org.apache.jena.graph.Node;
import org.apache.jena.sparql.algebra.Op;
import org.apache.jena.sparql.algebra.Transform;
import org.apache.jena.sparql.algebra.Transformer;
import org.apache.jena.sparql.algebra.op.OpBGP;
import org.apache.jena.sparql.algebra.op.OpQuadPattern;
import org.apache.jena.sparql.algebra.op.OpTable;
import org.apache.jena.sparql.core.Quad;
import org.apache.jena.sparql.engine.ExecutionContext;
import org.apache.jena.sparql.engine.QueryIterator;

/**
 * Runs ahead of the query: starts its {@link Execution}, and makes the checks that need data while an error can still
 * become an HTTP status.
 *
 * <p>It carries an empty pattern through the engine's rewrites. Where that ends up shows which graph the engine takes
 * as the default, which on TDB2 may be the union.
 */
final class Prelude extends AkinOp {
    private final List<Call<?>> calls;
    private final Op probe;

    Prelude(List<Call<?>> calls) {
        this(calls, new OpBGP());
    }

    private Prelude(List<Call<?>> calls, Op probe) {
        super("akinPrelude");
        this.calls = calls;
        this.probe = probe;
    }

    @Override
    public Op effectiveOp() {
        return OpTable.unit();
    }

    @Override
    public Op apply(Transform transform) {
        return new Prelude(calls, Transformer.transform(transform, probe));
    }

    @Override
    public QueryIterator eval(QueryIterator input, ExecutionContext context) {
        Graph defaultGraph = probe instanceof OpQuadPattern quads && Quad.isUnionGraph(quads.getGraphNode())
                ? context.getDataset().getUnionGraph()
                : context.getActiveGraph();
        Execution execution = Execution.begin(context, defaultGraph);
        for (Call<?> call : calls) {
            viewOf(call.graph(), execution).ifPresent(call::checkAgainst);
        }
        return input;
    }

    /** Under a variable, the graphs that a call will meet aren't known yet. */
    private static Optional<Execution.View> viewOf(Node graph, Execution execution) {
        if (graph.isVariable()) {
            return Optional.empty();
        }
        return Quad.isDefaultGraphGenerated(graph) ? Optional.of(execution.defaultView()) : execution.view(graph);
    }
}
