package akin.jena.sparql;

import java.util.concurrent.atomic.AtomicReference;
import org.apache.jena.sparql.expr.ExprEvalException;
import org.apache.jena.sparql.function.FunctionEnv;
import org.apache.jena.sparql.util.Context;
import org.apache.jena.sparql.util.Symbol;

/** Keeps what first went wrong in a query's calls. A FILTER takes any exception for false, and would hide it. */
final class FirstFault {
    private static final Symbol KEY = Symbol.create("urn:akin:firstFault");

    private final AtomicReference<RuntimeException> fault = new AtomicReference<>();

    FirstFault(Context query) {
        query.set(KEY, this);
    }

    /** Returns the exception, to be thrown. That a row has no value is no fault. */
    static RuntimeException note(RuntimeException thrown, FunctionEnv env) {
        if (!(thrown instanceof ExprEvalException)
                && env.getContext() != null
                && env.getContext().get(KEY) instanceof FirstFault first) {
            first.fault.compareAndSet(null, thrown);
        }
        return thrown;
    }

    void rethrow() {
        RuntimeException thrown = fault.get();
        if (thrown != null) {
            throw thrown;
        }
    }
}
