package akin.app.server;

import akin.core.WrongCallException;
import akin.jena.sparql.Refusals;
import org.apache.jena.fuseki.servlets.ActionErrorException;
import org.apache.jena.query.QueryBuildException;
import org.apache.jena.sparql.expr.ExprException;
import org.apache.jena.update.UpdateException;

/** Tells a client of its own faults, where Fuseki would answer with status 500. */
final class ClientFaults {
    private ClientFaults() {}

    static void around(Runnable request) {
        try {
            request.run();
        } catch (StackOverflowError | QueryBuildException | ExprException | UpdateException e) {
            throw refusal(e);
        } catch (ActionErrorException e) {
            String message = e.getMessage();
            // Fuseki keeps only the name of what stopped its parser.
            if (message != null && message.strip().equals(StackOverflowError.class.getSimpleName())) {
                throw Refusals.of(Refusals.tooDeep());
            }
            throw message == null ? e : new ActionErrorException(e.getRC(), Refusals.ascii(message), e.getCause());
        }
    }

    static RuntimeException refusal(Throwable fault) {
        return Refusals.of(
                fault instanceof StackOverflowError || fault.getCause() instanceof StackOverflowError
                        ? Refusals.tooDeep()
                        : new WrongCallException(String.valueOf(fault.getMessage())));
    }
}
