package akin.jena.sparql;

import akin.core.WrongCallException;
import java.util.LinkedHashMap;
import java.util.Map;
import org.apache.jena.query.Query;
import org.apache.jena.sparql.algebra.Op;
import org.apache.jena.sparql.algebra.OpVars;
import org.apache.jena.sparql.algebra.TransformCopy;
import org.apache.jena.sparql.algebra.Transformer;
import org.apache.jena.sparql.algebra.op.Op1;
import org.apache.jena.sparql.algebra.op.Op2;
import org.apache.jena.sparql.algebra.op.OpConditional;
import org.apache.jena.sparql.algebra.op.OpFilter;
import org.apache.jena.sparql.algebra.op.OpGraph;
import org.apache.jena.sparql.algebra.op.OpGroup;
import org.apache.jena.sparql.algebra.op.OpJoin;
import org.apache.jena.sparql.algebra.op.OpLateral;
import org.apache.jena.sparql.algebra.op.OpLeftJoin;
import org.apache.jena.sparql.algebra.op.OpMinus;
import org.apache.jena.sparql.algebra.op.OpModifier;
import org.apache.jena.sparql.algebra.op.OpProject;
import org.apache.jena.sparql.algebra.op.OpPropFunc;
import org.apache.jena.sparql.algebra.op.OpSequence;
import org.apache.jena.sparql.algebra.op.OpService;
import org.apache.jena.sparql.algebra.op.OpSlice;
import org.apache.jena.sparql.algebra.op.OpTable;
import org.apache.jena.sparql.algebra.op.OpUnion;
import org.apache.jena.sparql.core.Var;
import org.apache.jena.sparql.expr.E_Function;
import org.apache.jena.sparql.expr.ExprVars;

/**
 * Sees that each call gets its inputs from the patterns written before it. Jena is free to evaluate the two sides of a
 * join apart, as it does after MINUS, and the inputs would then arrive unbound.
 */
final class InputFlow extends TransformCopy {
    private static final String NOT_BOUND =
            "no earlier pattern binds it. Put the pattern or VALUES that does before the call, in the same SELECT";

    private InputFlow() {}

    /** Refuses a query with an input that nothing earlier can bind. */
    static void check(Op query) {
        refuse(unmet(query, false), NOT_BOUND);
    }

    /** The same query, with each join that feeds a call made to run from left to right. */
    static Op order(Op query) {
        return Transformer.transformSkipService(new InputFlow(), query);
    }

    @Override
    public Op transform(OpJoin join, Op left, Op right) {
        return unmet(right, true).isEmpty()
                ? super.transform(join, left, right)
                : OpSequence.create(left, shield(right));
    }

    @Override
    public Op transform(OpLeftJoin optional, Op left, Op right) {
        if (unmet(right, true).isEmpty()) {
            return super.transform(optional, left, right);
        }
        Op fed = shield(right);
        return new OpConditional(
                left, optional.getExprs() == null ? fed : OpFilter.filterDirect(optional.getExprs(), fed));
    }

    /** Keeps the earlier rows out of a subquery, whose LIMIT or GROUP BY would count them, and whose OPTIONAL would see them. */
    private static Op shield(Op fed) {
        if ((fed instanceof OpModifier || fed instanceof OpGroup)
                && unmet(fed, true).isEmpty()) {
            // The right side of a join gets no input, and the optimizer leaves a join as it is if that side is a slice.
            return OpJoin.create(OpTable.unit(), new OpSlice(fed, 0, Query.NOLIMIT));
        }
        if (fed instanceof OpSequence sequence) {
            return sequence.copy(
                    sequence.getElements().stream().map(InputFlow::shield).toList());
        }
        if (fed instanceof Op2 two) {
            return two.copy(shield(two.getLeft()), fed instanceof OpLateral ? two.getRight() : shield(two.getRight()));
        }
        return fed instanceof Op1 one && !(fed instanceof OpService) ? one.copy(shield(one.getSubOp())) : fed;
    }

    /**
     * The input variables that an operator needs from before it, each with the name that needs it. It throws for one
     * that would have to cross into MINUS or a subquery.
     *
     * @param perRow whether it runs once for each earlier row, as under LATERAL and EXISTS
     */
    private static Map<Var, String> unmet(Op written, boolean perRow) {
        Op op = Ops.expand(written);
        Map<Var, String> unmet = new LinkedHashMap<>();
        Map<Var, String> own = ownInputs(op);
        // Backwards, so that what each operand binds is struck from the needs of those after it.
        for (int i = Ops.operands(op).size() - 1; i >= 0; i--) {
            Op operand = Ops.operands(op).get(i);
            Map<Var, String> ofOperand = unmet(operand, perRow || (op instanceof OpLateral && i > 0));
            if (op instanceof OpMinus && i > 0) {
                refuse(ofOperand, "MINUS doesn't see the patterns before it. Use FILTER NOT EXISTS");
            }
            boolean anyNeeds = !unmet.isEmpty() || !own.isEmpty();
            if (anyNeeds && !(op instanceof OpUnion)) {
                unmet.keySet().removeAll(OpVars.visibleVars(operand));
                own.keySet().removeAll(OpVars.visibleVars(operand));
            }
            unmet.putAll(ofOperand);
        }
        unmet.putAll(own);
        if (op instanceof OpGraph clause && clause.getNode() instanceof Var variable) {
            unmet.remove(variable);
        }
        boolean projectedAway =
                op instanceof OpProject select && !select.getVars().containsAll(unmet.keySet());
        if (projectedAway || (op instanceof OpModifier && !perRow)) {
            refuse(unmet, NOT_BOUND);
        }
        return unmet;
    }

    private static Map<Var, String> ownInputs(Op op) {
        Map<Var, String> inputs = new LinkedHashMap<>();
        if (op instanceof OpPropFunc function
                && Namespace.isReserved(function.getProperty().getURI())) {
            PropertyForm.nodes(function.getObjectArgs()).stream()
                    .filter(Var::isVar)
                    .forEach(input ->
                            inputs.put(Var.alloc(input), function.getProperty().getURI()));
        }
        for (E_Function function : Ops.functionCalls(op)) {
            ExprVars.getNonOpVarsMentioned(function).forEach(input -> inputs.put(input, function.getFunctionIRI()));
        }
        Ops.existsPatterns(op).forEach(pattern -> inputs.putAll(unmet(pattern, true)));

        return inputs;
    }

    private static void refuse(Map<Var, String> unmet, String cause) {
        unmet.forEach((variable, iri) -> {
            String input = variable.isBlankNodeVar() ? "a blank node or list" : variable.toString();
            throw new WrongCallException(Namespace.shorten(iri) + ": " + input + " is an input, but " + cause);
        });
    }
}
