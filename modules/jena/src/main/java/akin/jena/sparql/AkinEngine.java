package akin.jena.sparql;

import akin.core.WrongCallException;
import akin.jena.Tdb2;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.apache.jena.query.ARQ;
import org.apache.jena.query.Query;
import org.apache.jena.sparql.ARQConstants;
import org.apache.jena.sparql.algebra.Algebra;
import org.apache.jena.sparql.algebra.Op;
import org.apache.jena.sparql.algebra.TransformCopy;
import org.apache.jena.sparql.algebra.Transformer;
import org.apache.jena.sparql.algebra.op.OpGraph;
import org.apache.jena.sparql.algebra.op.OpPropFunc;
import org.apache.jena.sparql.algebra.op.OpSequence;
import org.apache.jena.sparql.algebra.optimize.Optimize;
import org.apache.jena.sparql.algebra.optimize.RewriteFactory;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.Substitute;
import org.apache.jena.sparql.engine.Plan;
import org.apache.jena.sparql.engine.PlanOp;
import org.apache.jena.sparql.engine.QueryEngineFactory;
import org.apache.jena.sparql.engine.QueryEngineRegistry;
import org.apache.jena.sparql.engine.binding.Binding;
import org.apache.jena.sparql.expr.Expr;
import org.apache.jena.sparql.expr.ExprFunctionOp;
import org.apache.jena.sparql.expr.ExprList;
import org.apache.jena.sparql.expr.ExprTransformCopy;
import org.apache.jena.sparql.util.Context;
import org.apache.jena.sparql.util.Symbol;
import org.jspecify.annotations.Nullable;

/**
 * Takes the queries that mention Akin, checks them, and hands them to the engine that they would have gone to, with
 * Akin's rewrites around its optimizer. It works on a copy of the query's context, and leaves other queries alone.
 */
public final class AkinEngine implements QueryEngineFactory {
    /**
     * Set to true in a context to close two gaps in Jena, for all queries. They get the prompt time-out of {@link
     * DeferredRows}. And under Fuseki's access control they run on the visible graphs alone: on TDB2, its filter misses
     * property paths and DESCRIBE.
     */
    public static final Symbol GUARD_ALL_QUERIES = Symbol.create("urn:akin:guardAllQueries");

    private static final Symbol HANDED_ON = Symbol.create("urn:akin:handedOn");

    AkinEngine() {}

    @Override
    public boolean accept(Query query, DatasetGraph dataset, @Nullable Context context) {
        return takes(() -> Algebra.compile(query), context);
    }

    @Override
    public boolean accept(Op op, DatasetGraph dataset, @Nullable Context context) {
        return takes(() -> op, context);
    }

    private static boolean takes(Supplier<Op> query, @Nullable Context context) {
        return !isHandedOn(context) && (guardsAll(context) || Refusals.around(() -> Ops.mentionsAkin(query.get())));
    }

    private static boolean guardsAll(@Nullable Context context) {
        return context != null && context.isTrue(GUARD_ALL_QUERIES);
    }

    private static boolean isHandedOn(@Nullable Context context) {
        return context != null && context.isTrue(HANDED_ON);
    }

    @Override
    public Plan create(Query query, DatasetGraph dataset, Binding input, @Nullable Context context) {
        Context own = copy(context, dataset);
        Optional<DatasetGraph> confined = guardsAll(own) ? Tdb2.visibleGraphs(dataset, own) : Optional.empty();
        if (confined.isPresent() && query.isDescribeType()) {
            throw Refusals.of(
                    new WrongCallException("DESCRIBE is off, since it ignores access control; use CONSTRUCT"));
        }
        DatasetGraph target = confined.orElse(dataset);
        return plan(
                () -> Substitute.substitute(Algebra.compile(query), input),
                own,
                () -> QueryEngineRegistry.findFactory(query, target, own).create(query, target, input, own));
    }

    @Override
    public Plan create(Op op, DatasetGraph dataset, Binding input, @Nullable Context context) {
        Context own = copy(context, dataset);
        return plan(
                () -> Substitute.substitute(op, input),
                own,
                () -> QueryEngineRegistry.findFactory(op, dataset, own).create(op, dataset, input, own));
    }

    private static Context copy(@Nullable Context context, DatasetGraph dataset) {
        return context == null ? Context.setupContextForDataset(null, dataset) : context.copy();
    }

    private static Plan plan(Supplier<Op> query, Context context, Supplier<Plan> engine) {
        return Refusals.around(() -> {
            Op op = query.get();
            if (Ops.mentionsAkin(op)) {
                Op flat = InlineList.flatten(op);
                List<Call<?>> calls = CallFinder.find(flat);
                InputFlow.check(flat);
                addRewrites(context, calls);
            }
            context.set(HANDED_ON, true);
            return new PlanOp(op, null, new DeferredRows(engine, context));
        });
    }

    private static void addRewrites(Context context, List<Call<?>> calls) {
        RewriteFactory optimizer = context.isFalse(ARQ.optimization)
                ? Optimize.minimalOptimizationFactory
                : context.get(ARQConstants.sysOptimizerFactory, Optimize.getFactory());
        RewriteFactory surrounded = own -> op -> {
            Op optimized = optimizer.create(own).rewrite(InputFlow.order(InlineList.flatten(op)));
            return OpSequence.create(new Prelude(calls), shieldFromQuads(LateJoins.in(optimized)));
        };
        context.set(ARQConstants.sysOptimizerFactory, surrounded);
        context.set(ARQ.optimization, true);
        context.set(ARQ.propertyFunctions, true);
        context.set(ARQ.enablePropertyFunctions, true);
    }

    private static Op shieldFromQuads(Op query) {
        TransformCopy scope = new TransformCopy() {
            @Override
            public Op transform(OpPropFunc call, Op before) {
                return BareCall.of((OpPropFunc) super.transform(call, before));
            }

            @Override
            public Op transform(OpGraph clause, Op inside) {
                return Ops.mentionsAkin(inside)
                        ? GraphScope.of(new OpGraph(clause.getNode(), inside))
                        : super.transform(clause, inside);
            }
        };
        ExprTransformCopy exists = new ExprTransformCopy() {
            @Override
            public Expr transform(ExprFunctionOp test, ExprList arguments, Op pattern) {
                return Ops.mentionsAkin(pattern)
                        ? AkinExists.like(test, pattern)
                        : super.transform(test, arguments, pattern);
            }
        };
        return Transformer.transformSkipService(scope, exists, query);
    }
}
