package akin.jena.sparql;

import org.apache.jena.sparql.algebra.Op;
import org.apache.jena.sparql.algebra.op.OpPropFunc;
import org.apache.jena.sparql.algebra.op.OpTable;
import org.apache.jena.sparql.engine.ExecutionContext;
import org.apache.jena.sparql.engine.QueryIterator;
import org.apache.jena.sparql.engine.main.QC;

/**
 * A property function that has no pattern of its own before it, as after VALUES. TDB2 would put it in a GRAPH clause, which
 * plans it anew for each row. It leaves this operator alone, and a call knows its graph without that.
 */
final class BareCall extends AkinOp {
    private final OpPropFunc call;

    private BareCall(OpPropFunc call) {
        super("akinCall");
        this.call = call;
    }

    /** Any other property function stays as it is. */
    static Op of(OpPropFunc call) {
        boolean bare = Namespace.isReserved(call.getProperty().getURI())
                && call.getSubOp() instanceof OpTable table
                && table.isJoinIdentity();
        return bare ? new BareCall(call).withItsVariables() : call;
    }

    @Override
    public Op effectiveOp() {
        return call;
    }

    @Override
    public QueryIterator eval(QueryIterator input, ExecutionContext context) {
        return QC.execute(call, input, context);
    }
}
