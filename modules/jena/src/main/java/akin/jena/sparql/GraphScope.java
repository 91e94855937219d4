package akin.jena.sparql;

import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.Set;
import org.apache.jena.atlas.iterator.Iter;
import org.apache.jena.graph.Node;
import org.apache.jena.sparql.algebra.Op;
import org.apache.jena.sparql.algebra.OpVars;
import org.apache.jena.sparql.algebra.Transform;
import org.apache.jena.sparql.algebra.op.OpFilter;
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
import org.apache.jena.sparql.expr.E_Coalesce;
import org.apache.jena.sparql.expr.ExprList;
import org.apache.jena.sparql.expr.ExprVar;
import org.apache.jena.sparql.expr.NodeValue;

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

    /**
     * Jena can't see the variables inside an added operator, and would run an EXISTS around one before they are bound. So
     * this puts a filter over it that is always true, and names them.
     */
    static Op of(OpGraph clause) {
        Set<Var> variables = new LinkedHashSet<>(OpVars.mentionedVars(clause));
        for (Op op : Ops.all(clause)) {
            Ops.expressions(op).forEach(expression -> variables.addAll(expression.getVarsMentioned()));
        }
        ExprList trueThenVariables = new ExprList(NodeValue.TRUE);
        variables.forEach(variable -> trueThenVariables.add(new ExprVar(variable)));
        return OpFilter.filterDirect(new ExprList(new E_Coalesce(trueThenVariables)), new GraphScope(clause));
    }

    @Override
    public Op effectiveOp() {
        return clause;
    }

    @Override
    public Op apply(Transform transform) {
        return this;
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
