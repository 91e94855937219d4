package akin.jena.sparql;

import java.util.List;
import java.util.stream.Collectors;
import org.apache.jena.graph.Node;
import org.apache.jena.sparql.expr.NodeValue;
import org.jspecify.annotations.Nullable;

/**
 * One SPARQL name, from which both forms of the call are made.
 *
 * @param iri the name
 * @param outputs what stands on the left, as a message would show it
 * @param inputs what stands on the right, before the options
 * @param setup turns the options into a worker
 * @param body the work
 * @param <W> the worker
 */
record Definition<W>(String iri, List<String> outputs, List<Input<W>> inputs, Setup<W> setup, Body<W> body) {
    sealed interface Body<W> {}

    /** Gives one output, or null for no value. Such a name is also an ordinary function. */
    sealed interface OneValue<W> extends Body<W> {
        @Nullable
        NodeValue apply(Arguments<W> arguments);
    }

    /** With no value, the row stays and the output is unbound. */
    @FunctionalInterface
    non-sealed interface Quantity<W> extends OneValue<W> {}

    /** With no value there is no row, since an unbound node would join with everything. */
    @FunctionalInterface
    non-sealed interface Lookup<W> extends OneValue<W> {}

    /** Gives any number of rows, each with all the outputs. {@link Node#ANY} leaves one unbound. */
    @FunctionalInterface
    non-sealed interface Table<W> extends Body<W> {
        List<List<Node>> apply(Arguments<W> arguments);
    }

    static <W> Definition<W> quantity(
            String iri, String output, List<Input<W>> inputs, Setup<W> setup, Quantity<W> body) {
        return new Definition<>(iri, List.of(output), inputs, setup, body);
    }

    static <W> Definition<W> lookup(String iri, String output, List<Input<W>> inputs, Setup<W> setup, Lookup<W> body) {
        return new Definition<>(iri, List.of(output), inputs, setup, body);
    }

    /** The outputs have spaces between. */
    static <W> Definition<W> table(String iri, String outputs, List<Input<W>> inputs, Setup<W> setup, Table<W> body) {
        return new Definition<>(iri, List.of(outputs.split(" ", -1)), inputs, setup, body);
    }

    String name() {
        return Namespace.shorten(iri);
    }

    String propertyUsage() {
        String left = String.join(" ", outputs);
        return (outputs.size() == 1 ? left : "(" + left + ")") + " " + name() + " (" + examples(" ") + ")";
    }

    String functionUsage() {
        return name() + "(" + examples(", ") + ")";
    }

    private String examples(String separator) {
        return inputs.stream().map(Input::example).collect(Collectors.joining(separator));
    }
}
