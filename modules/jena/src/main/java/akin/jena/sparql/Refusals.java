package akin.jena.sparql;

import akin.core.AkinException;
import akin.core.WrongCallException;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.apache.jena.query.QueryException;
import org.apache.jena.sparql.engine.http.QueryExceptionHTTP;
import org.apache.jena.web.HttpSC;

/** Turns Akin's errors into the one exception that Fuseki answers with a 4xx status, in queries and updates alike. */
public final class Refusals {
    private Refusals() {}

    public static QueryException of(AkinException error) {
        int status = error instanceof WrongCallException ? HttpSC.BAD_REQUEST_400 : HttpSC.UNPROCESSABLE_ENTITY_422;
        return new QueryExceptionHTTP(status, ascii(String.valueOf(error.getMessage())), error);
    }

    /** Does some work on a query. Jena walks queries by recursion, so how deep one may be depends on the thread's stack. */
    static <T> T around(Supplier<T> work) {
        try {
            return work.get();
        } catch (AkinException e) {
            throw of(e);
        } catch (StackOverflowError e) {
            throw of(tooDeep());
        }
    }

    public static WrongCallException tooDeep() {
        return new WrongCallException(
                "the query nests too deeply, or has too long a chain of patterns or operators; put lists of values into VALUES");
    }

    /** Fuseki miscounts the length of any other message, and then sends none. */
    public static String ascii(String message) {
        return message.chars()
                .mapToObj(c -> c < 0x80 ? Character.toString(c) : String.format("\\u%04X", c))
                .collect(Collectors.joining());
    }
}
