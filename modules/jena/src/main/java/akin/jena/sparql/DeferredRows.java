package akin.jena.sparql;

import akin.core.AkinException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.apache.jena.atlas.io.IndentedWriter;
import org.apache.jena.sparql.engine.Plan;
import org.apache.jena.sparql.engine.QueryIterator;
import org.apache.jena.sparql.engine.binding.Binding;
import org.apache.jena.sparql.engine.iterator.QueryIteratorBase;
import org.apache.jena.sparql.serializer.SerializationContext;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a plan that is not made until the first is asked for. Making a plan can take any time, since TDB2 looks
 * for the first row as it does so, and Jena holds back time-outs until it has one.
 */
final class DeferredRows extends QueryIteratorBase {
    private final Supplier<Plan> plan;
    private volatile @Nullable QueryIterator rows;

    DeferredRows(Supplier<Plan> plan, @Nullable AtomicBoolean cancelSignal) {
        super(cancelSignal);
        this.plan = plan;
    }

    private QueryIterator rows() {
        QueryIterator started = rows;
        if (started == null) {
            try {
                started = plan.get().iterator();
            } catch (AkinException e) {
                throw Refusals.of(e);
            }
            rows = started;
        }
        return started;
    }

    @Override
    protected boolean hasNextBinding() {
        return rows().hasNext();
    }

    @Override
    protected Binding moveToNextBinding() {
        return rows().nextBinding();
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
