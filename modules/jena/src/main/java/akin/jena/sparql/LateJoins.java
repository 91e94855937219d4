package akin.jena.sparql;

import org.apache.jena.sparql.algebra.Op;
import org.apache.jena.sparql.algebra.TransformCopy;
import org.apache.jena.sparql.algebra.Transformer;
import org.apache.jena.sparql.algebra.op.OpDisjunction;
import org.apache.jena.sparql.algebra.op.OpJoin;
import org.apache.jena.sparql.algebra.op.OpLeftJoin;

/**
 * Keeps the right side of a join from being set up before its rows are needed. If the left side is empty, Jena 5.6 would
 * close it unread, and throw at any join or VALUES inside. A disjunction sets up its one branch when it is first read.
 */
final class LateJoins extends TransformCopy {
    private LateJoins() {}

    /** For a query that is optimized already. */
    static Op in(Op query) {
        return Transformer.transformSkipService(new LateJoins(), query);
    }

    @Override
    public Op transform(OpJoin join, Op left, Op right) {
        return super.transform(join, left, late(right));
    }

    @Override
    public Op transform(OpLeftJoin optional, Op left, Op right) {
        return super.transform(optional, left, late(right));
    }

    private static Op late(Op right) {
        OpDisjunction late = OpDisjunction.create();
        late.add(right);
        return late;
    }
}
