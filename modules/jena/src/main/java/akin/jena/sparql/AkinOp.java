package akin.jena.sparql;

import org.apache.jena.atlas.io.IndentedWriter;
import org.apache.jena.sparql.algebra.Op;
import org.apache.jena.sparql.algebra.op.OpExt;
import org.apache.jena.sparql.serializer.SerializationContext;
import org.apache.jena.sparql.util.NodeIsomorphismMap;

/** What Jena asks of any added operator. Each is equal only to itself. */
abstract class AkinOp extends OpExt {
    AkinOp(String name) {
        super(name);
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
