package akin.jena.sparql;

import org.apache.jena.sparql.algebra.Op;
import org.apache.jena.sparql.expr.E_Exists;
import org.apache.jena.sparql.expr.E_LogicalNot;
import org.apache.jena.sparql.expr.E_NotExists;
import org.apache.jena.sparql.expr.Expr;
import org.apache.jena.sparql.expr.ExprFunctionOp;
import org.apache.jena.sparql.expr.ExprList;
import org.apache.jena.sparql.syntax.Element;
import org.apache.jena.sparql.syntax.ElementGroup;

/**
 * An EXISTS that may hold an {@link AkinOp}. To put a row's values into its own, as under OPTIONAL, Jena first turns the
 * pattern back into syntax, and fails at an added operator. This one has some syntax already, which nothing runs.
 */
final class AkinExists extends E_Exists {
    private AkinExists(Op pattern) {
        super(new ElementGroup(), pattern);
    }

    /** An EXISTS or a NOT EXISTS, with another pattern. */
    static Expr like(ExprFunctionOp original, Op pattern) {
        return original instanceof E_NotExists ? new E_LogicalNot(new AkinExists(pattern)) : new AkinExists(pattern);
    }

    @Override
    protected Expr copy(Element syntax, Op pattern) {
        return new AkinExists(pattern);
    }

    @Override
    public ExprFunctionOp copy(ExprList arguments, Op pattern) {
        return new AkinExists(pattern);
    }
}
