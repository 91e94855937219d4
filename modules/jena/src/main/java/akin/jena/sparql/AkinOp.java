package akin.jena.sparql;

import java.util.LinkedHashSet;
import java.util.Set;
import org.apache.jena.atlas.io.IndentedWriter;
import org.apache.jena.sparql.algebra.Op;
import org.apache.jena.sparql.algebra.OpVars;
import org.apache.jena.sparql.algebra.Transform;
import org.apache.jena.sparql.algebra.Transformer;
import org.apache.jena.sparql.algebra.op.OpExt;
import org.apache.jena.sparql.algebra.op.OpFilter;
import org.apache.jena.sparql.core.Var;
import org.apache.jena.sparql.engine.iterator.QueryIterLateral;
import org.apache.jena.sparql.expr.E_Coalesce;
import org.apache.jena.sparql.expr.ExprList;
import org.apache.jena.sparql.expr.ExprVar;
import org.apache.jena.sparql.expr.NodeValue;
import org.apache.jena.sparql.serializer.SerializationContext;
import org.apache.jena.sparql.util.NodeIsomorphismMap;

/** What Jena asks of any added operator. Each is equal only to itself. */
abstract class AkinOp extends OpExt {
    AkinOp(String name) {
        super(name);
    }

    /**
     * Jena can't see the variables inside an added operator, and would run an EXISTS around one before they are bound. So
     * this puts a filter over it that is always true, and names them.
     */
    final Op withItsVariables() {
        Set<Var> variables = new LinkedHashSet<>(OpVars.mentionedVars(effectiveOp()));
        for (Op op : Ops.all(effectiveOp())) {
            Ops.expressions(op).forEach(expression -> variables.addAll(expression.getVarsMentioned()));
        }
        ExprList trueThenVariables = new ExprList(NodeValue.TRUE);
        variables.forEach(variable -> trueThenVariables.add(new ExprVar(variable)));
        return OpFilter.filterDirect(new ExprList(new E_Coalesce(trueThenVariables)), this);
    }

    /** The engine's later rewrites leave it alone, but for the one that puts in the row of a LATERAL. */
    @Override
    public Op apply(Transform transform) {
        return transform instanceof QueryIterLateral.TransformInject
                ? running(Transformer.transform(transform, effectiveOp()))
                : this;
    }

    /** What to run for a standard operator that is like {@link #effectiveOp}, once the engine's rewrites are done. */
    Op running(Op standard) {
        return standard;
    }

    @Override
    public final void outputArgs(IndentedWriter out, SerializationContext context) {
        effectiveOp().output(out, context);
    }

    @Override
    public final boolean equalTo(Op other, NodeIsomorphismMap labels) {
        return this == other;
    }

    @Override
    @SuppressWarnings("checkstyle:EqualsHashCode") // equals is final in Jena, and calls equalTo
    public final int hashCode() {
        return System.identityHashCode(this);
    }
}
