package akin.jena.sparql;

import akin.api.Resolution;
import akin.api.Resolver;
import akin.core.WrongCallException;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import org.apache.jena.graph.Node;
import org.apache.jena.sparql.util.FmtUtils;

/**
 * One input of a call. Its checks are for a constant, run before the first row, and refuse by throwing an {@link
 * akin.core.AkinException}.
 *
 * @param example how a message shows it
 * @param checkForm needs no data
 * @param checkAgainst needs the call's worker
 * @param <W> that worker
 */
record Input<W>(String example, Consumer<Node> checkForm, BiConsumer<W, Node> checkAgainst) {
    /** An IRI, or a string that may not name several terms. */
    static <W> Input<W> term(String example, Function<W, Resolver> resolver) {
        return new Input<>(example, Input::requireName, (worker, value) -> {
            if (Arguments.isText(value)
                    && resolver.apply(worker).resolve(value.getLiteralLexicalForm())
                            instanceof Resolution.Ambiguous several) {
                throw new WrongCallException(several.reason());
            }
        });
    }

    /** A number of hits. */
    static <W> Input<W> count(String example) {
        return of(example, value -> {
            if (Arguments.count(value).isEmpty()) {
                throw new WrongCallException("the number of hits must be a whole number above 0, not " + show(value));
            }
        });
    }

    /** A bound on a score or a gap. */
    static <W> Input<W> number(String example) {
        return of(example, value -> {
            if (Arguments.number(value).isEmpty()) {
                throw new WrongCallException(show(value) + " must be a number such as " + example);
            }
        });
    }

    static <W> Input<W> of(String example, Consumer<Node> checkForm) {
        return new Input<>(example, checkForm, (worker, value) -> {});
    }

    /** A constant, as a message shows it. */
    static String show(Node value) {
        return value instanceof InlineList ? "a list" : FmtUtils.stringForNode(value);
    }

    private static void requireName(Node value) {
        if (!value.isURI() && !Arguments.isText(value)) {
            throw new WrongCallException(
                    show(value) + " can't be a term; give an IRI, or a string that holds an id, a code or a label");
        }
    }
}
