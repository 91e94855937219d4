package akin.jena.sparql;

import akin.core.WrongCallException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.apache.jena.graph.Node;
import org.apache.jena.sparql.core.Var;
import org.apache.jena.sparql.expr.Expr;

/** One place where a query calls Akin, with every check that can be made before the first row. */
final class Call<W> {
    private final Definition<W> definition;
    private final String usage;
    private final List<Expr> arguments;
    private final Node graph;
    private final List<List<String>> settings = new ArrayList<>();

    /**
     * @param usage a right call in the same form, for messages
     * @param graph the name in the nearest GRAPH clause, else Jena's name for an unnamed default graph
     * @param listedValues the values that the query's VALUES blocks give to a variable
     */
    Call(
            Definition<W> definition,
            String usage,
            List<Expr> arguments,
            Node graph,
            Function<Var, List<Node>> listedValues) {
        this.definition = definition;
        this.usage = usage;
        this.arguments = arguments;
        this.graph = graph;
        checkInputs();
        collectSettings(listedValues);
        try {
            settings.forEach(definition.setup()::parse);
        } catch (WrongCallException e) {
            throw wrong(String.valueOf(e.getMessage()));
        }
    }

    Node graph() {
        return graph;
    }

    /** Refuses options that can't be used in a graph, and a constant that names several of its terms. */
    void checkAgainst(Execution.View view) {
        for (List<String> each : settings) {
            W worker = view.open(definition.setup(), each);
            for (int i = 0; i < definition.inputs().size(); i++) {
                if (arguments.get(i).isConstant()) {
                    try {
                        definition
                                .inputs()
                                .get(i)
                                .checkAgainst()
                                .accept(worker, arguments.get(i).getConstant().asNode());
                    } catch (WrongCallException e) {
                        throw wrong(String.valueOf(e.getMessage()));
                    }
                }
            }
        }
    }

    private void checkInputs() {
        List<Input<W>> inputs = definition.inputs();
        for (int i = 0; i < inputs.size(); i++) {
            if (i >= arguments.size() || isOption(arguments.get(i))) {
                throw wrongNumber("fewer");
            }
            if (arguments.get(i).isConstant()) {
                checkConstant(inputs.get(i), arguments.get(i));
            }
        }
    }

    private void checkConstant(Input<W> input, Expr constant) {
        try {
            input.checkForm().accept(constant.getConstant().asNode());
        } catch (WrongCallException e) {
            throw wrong(e.getMessage() + "; write " + usage);
        }
    }

    /** The constant options, then those with each value of each variable option in turn. */
    private void collectSettings(Function<Var, List<Node>> listedValues) {
        List<Expr> options = arguments.subList(definition.inputs().size(), arguments.size());
        List<String> constants =
                options.stream().filter(Call::isText).map(Call::text).toList();
        for (Expr option : options) {
            List<Node> values = option.isVariable() ? listedValues.apply(option.asVar()) : List.of();
            if (!isText(option) && (values.isEmpty() || !values.stream().allMatch(Arguments::isText))) {
                throw wrongNumber("more");
            }
            for (Node value : values) {
                List<String> withValue = new ArrayList<>(constants);
                withValue.add(value.getLiteralLexicalForm());
                settings.add(withValue);
            }
        }
        if (settings.isEmpty()) {
            settings.add(constants);
        }
    }

    private static boolean isOption(Expr argument) {
        return isText(argument) && Definitions.isSetting(text(argument));
    }

    private static boolean isText(Expr argument) {
        return argument.isConstant() && Arguments.isText(argument.getConstant().asNode());
    }

    private static String text(Expr argument) {
        return argument.getConstant().asNode().getLiteralLexicalForm();
    }

    private WrongCallException wrongNumber(String comparison) {
        int inputs = definition.inputs().size();
        return wrong("it takes " + inputs + (inputs == 1 ? " input" : " inputs") + ", and this call has " + comparison
                + "; write " + usage + ". Options may follow, as strings such as \""
                + definition.setup().example() + "\" or as variables that"
                + " VALUES binds to such strings");
    }

    private WrongCallException wrong(String cause) {
        return new WrongCallException(definition.name() + ": " + cause);
    }
}
