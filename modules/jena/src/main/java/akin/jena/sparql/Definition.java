package akin.jena.sparql;

import akin.api.Option;
import akin.api.Options;
import akin.core.WrongCallException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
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
 * @param accepted the options that a call may give
 * @param implied the options that the name itself sets
 * @param body the work
 */
record Definition(
        String iri,
        List<String> outputs,
        List<Input> inputs,
        Set<Option> accepted,
        Map<Option, String> implied,
        Body body) {

    /** The kinds of input, each with the way that a message shows it. */
    enum Input {
        A("?a"),
        B("?b"),
        TERM("?term"),
        NAME("\"GO:0006915\""),
        COUNT("10");

        private final String example;

        Input(String example) {
            this.example = example;
        }
    }

    sealed interface Body {}

    /** Gives one output, or null for no value. Such a name is also an ordinary function. */
    sealed interface OneValue extends Body {
        @Nullable
        NodeValue apply(Arguments arguments);
    }

    /** With no value, the row stays and the output is unbound. */
    @FunctionalInterface
    non-sealed interface Quantity extends OneValue {}

    /** With no value there is no row, since an unbound node would join with everything. */
    @FunctionalInterface
    non-sealed interface Lookup extends OneValue {}

    /** Gives any number of rows, each with all the outputs. */
    @FunctionalInterface
    non-sealed interface Table extends Body {
        List<List<Node>> apply(Arguments arguments);
    }

    String name() {
        return Taxo.shorten(iri);
    }

    String propertyUsage() {
        String left = String.join(" ", outputs);
        return (outputs.size() == 1 ? left : "(" + left + ")") + " " + name() + " (" + examples(" ") + ")";
    }

    String functionUsage() {
        return name() + "(" + examples(", ") + ")";
    }

    private String examples(String separator) {
        return inputs.stream().map(input -> input.example).collect(Collectors.joining(separator));
    }

    /** Reads {@code "name=value"} strings. */
    Options options(List<String> settings) {
        Map<Option, String> texts = new EnumMap<>(Option.class);
        for (String setting : settings) {
            int equals = setting.indexOf('=');
            Option option = option(setting.substring(0, Math.max(equals, 0)).strip(), setting);
            String earlier = texts.put(option, setting.substring(equals + 1));
            if (earlier != null && !earlier.equals(texts.get(option))) {
                throw new WrongCallException("the option " + option.key() + " is given twice; keep one");
            }
        }
        texts.putAll(implied);
        return Options.parse(texts);
    }

    private Option option(String key, String setting) {
        return accepted.stream()
                .filter(option -> option.key().equals(key))
                .findFirst()
                .orElseThrow(() -> new WrongCallException("\"" + setting + "\" is not one of its options, which are "
                        + accepted.stream().sorted().map(Option::key).collect(Collectors.joining(", "))
                        + "; write one as \"ic=seco\""));
    }
}
