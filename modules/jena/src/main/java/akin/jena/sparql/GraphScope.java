package akin.jena.sparql;

import java.util.Iterator;
import org.apache.jena.atlas.iterator.Iter;
import org.apache.jena.graph.Node;
import org.apache.jena.sparql.algebra.Op;
import org.apache.jena.sparql.algebra.op.OpExtend;
import org.apache.jena.sparql.algebra.op.OpGraph;
import org.apache.jena.sparql.core.Var;
import org.apache.jena.sparql.engine.ExecutionContext;
import org.apache.jena.sparql.engine.QueryIterator;
import org.apache.jena.sparql.engine.binding.Binding;
import org.apache.jena.sparql.engine.binding.BindingFactory;
import org.apache.jena.sparql.engine.iterator.QueryIterNullIterator;
import org.apache.jena.sparql.engine.iterator.QueryIterPlainWrapper;
import org.apache.jena.sparql.engine.iterator.QueryIterRepeatApply;
import org.apache.jena.sparql.engine.iterator.QueryIterSingleton;
import org.apache.jena.sparql.engine.main.QC;

/**
 * A GRAPH clause that holds a call. TDB2 dissolves the standard operator into quad patterns, after which a function
 * can't tell which graph it is in. It leaves this one whole.
 */
final class GraphScope extends AkinOp {
    private final OpGraph clause;

    private GraphScope(OpGraph clause) {
        super("akinGraph");
        this.clause = clause;
    }

    static Op of(OpGraph clause) {
        return new GraphScope(clause).withItsVariables();
    }

    @Override
    public Op effectiveOp() {
        return clause;
    }

    /** Where LATERAL has given the graph's variable a value, that is bound around the clause. */
    @Override
    Op running(Op standard) {
        return standard instanceof OpExtend around
                ? around.copy(running(around.getSubOp()))
                : new GraphScope((OpGraph) standard);
    }

    @Override
    public QueryIterator eval(QueryIterator input, ExecutionContext context) {
        QueryIterator withGraph = new QueryIterRepeatApply(input, context) {
            @Override
            protected QueryIterator nextStage(Binding row) {
                return QueryIterPlainWrapper.create(bindGraph(row, context), context);
            }
        };
        return new QueryIterRepeatApply(withGraph, context) {
            @Override
            protected QueryIterator nextStage(Binding row) {
                return evalInGraph(row, context);
            }
        };
    }

    private Iterator<Binding> bindGraph(Binding row, ExecutionContext context) {
        if (clause.getNode() instanceof Var variable && !row.contains(variable)) {
            return Iter.map(context.getDataset().listGraphNodes(), name -> BindingFactory.binding(row, variable, name));
        }
        return Iter.singletonIterator(row);
    }

    private QueryIterator evalInGraph(Binding row, ExecutionContext context) {
        Node name = clause.getNode() instanceof Var variable ? row.get(variable) : clause.getNode();
        return Execution.require(context)
                .view(name)
                .map(view -> ExecutionContext.copyChangeActiveGraph(context, view.graph()))
                .map(inside -> QC.execute(clause.getSubOp(), QueryIterSingleton.create(row, inside), inside))
                .orElseGet(() -> QueryIterNullIterator.create(context));
    }
}
