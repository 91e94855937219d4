package akin.jena.sparql;

import org.apache.jena.sparql.expr.ExprEvalException;

/** A row has no value. Jena takes this as it takes any failed expression, and it carries no stack trace. */
final class NoValueException extends ExprEvalException {
    private final String reason;

    NoValueException(String reason) {
        super(reason);
        this.reason = reason;
    }

    String reason() {
        return reason;
    }
}
