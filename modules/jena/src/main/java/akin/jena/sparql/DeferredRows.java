package akin.jena.sparql;

import java.util.function.Supplier;
import org.apache.jena.atlas.io.IndentedWriter;
import org.apache.jena.sparql.engine.Plan;
import org.apache.jena.sparql.engine.QueryIterator;
import org.apache.jena.sparql.engine.binding.Binding;
import org.apache.jena.sparql.engine.iterator.QueryIteratorBase;
import org.apache.jena.sparql.serializer.SerializationContext;
import org.apache.jena.sparql.util.Context;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a plan that is not made until the first is asked for. Making a plan can take any time, since TDB2 looks
 * for the first row as it does so, and Jena holds back time-outs until it has one.
 */
final class DeferredRows extends QueryIteratorBase {
    private final Supplier<Plan> plan;
    private final FirstFault fault;
    private volatile @Nullable QueryIterator rows;

    DeferredRows(Supplier<Plan> plan, Context context) {
        super(Context.getCancelSignal(context));
        fault = new FirstFault(context);
        this.plan = plan;
    }

    private QueryIterator rows() {
        QueryIterator started = rows;
        if (started == null) {
            started = plan.get().iterator();
            rows = started;
        }
        return started;
    }

    @Override
    protected boolean hasNextBinding() {
        return Refusals.around(() -> {
            boolean hasNext = rows().hasNext();
            fault.rethrow();
            return hasNext;
        });
    }

    @Override
    protected Binding moveToNextBinding() {
        return Refusals.around(() -> rows().nextBinding());
    }

    @Override
    protected void closeIterator() {
        performClose(rows);
    }

    @Override
    protected void requestCancel() {
        performRequestCancel(rows);
    }

    @Override
    public void output(IndentedWriter out, SerializationContext context) {
        out.print(getClass().getSimpleName());
    }
}
