package akin.jena.sparql;

import static akin.jena.sparql.Definition.quantity;
import static akin.jena.sparql.Definition.table;
import static akin.jena.sparql.Wsim.NAMESPACE;

import akin.api.records.PathRow;
import akin.api.records.RecordOptions;
import akin.core.AkinException;
import akin.core.BadDataException;
import akin.core.WrongCallException;
import akin.jena.GraphRecords;
import akin.records.RecordScorer;
import akin.records.Vertex;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.jena.graph.Node;
import org.apache.jena.sparql.expr.NodeValue;
import org.apache.jena.sparql.util.FmtUtils;

/** The {@code wsim:} names that compare records. */
final class RecordDefinitions {
    private static final String LEAST = "the least similarity";

    @FunctionalInterface
    private interface Measure {
        double of(RecordScorer scorer, Vertex g, Vertex h);
    }

    private RecordDefinitions() {}

    static List<Definition<?>> all() {
        List<Input<GraphRecords>> pair =
                List.of(record("?g", GraphRecords::record), record("?h", GraphRecords::record));
        return List.of(
                score("structureSimilarity", pair, RecordScorer::structure),
                score("weightSimilarity", pair, RecordScorer::weight),
                score("similarity", pair, RecordScorer::similarity),
                table(
                        NAMESPACE + "nearest",
                        "?hit ?rank ?structure ?weight",
                        List.of(record("?query", GraphRecords::checkQuery), Input.count("10")),
                        setup(RecordOptions.THRESHOLD, RecordOptions.MIN),
                        RecordDefinitions::nearest),
                table(
                        NAMESPACE + "cluster",
                        "?record ?cluster",
                        List.of(rootClass(), least()),
                        setup(RecordOptions.LINKAGE),
                        RecordDefinitions::cluster),
                table(
                        NAMESPACE + "explain",
                        "?path ?weightA ?weightB ?contribution",
                        pair,
                        setup(),
                        RecordDefinitions::explain));
    }

    private static Setup<GraphRecords> setup(String... more) {
        List<String> keys =
                Stream.concat(RecordOptions.OF_SCORES.stream(), Stream.of(more)).toList();
        return new Setup<>(keys, "edge=minmax", texts -> {
            RecordOptions options = RecordOptions.parse(texts);
            return source -> new GraphRecords(source, options, warning -> {});
        });
    }

    private static Input<GraphRecords> record(String example, BiConsumer<GraphRecords, Node> check) {
        return new Input<>(
                example,
                value -> requireName(value, "record"),
                (records, value) ->
                        resource(value, records.names()::record).ifPresent(root -> check.accept(records, root)));
    }

    private static Input<GraphRecords> rootClass() {
        return new Input<>(
                "?rootClass",
                value -> requireName(value, "class"),
                (records, value) -> resource(value, records.names()::type).ifPresent(records::checkInstances));
    }

    private static Input<GraphRecords> least() {
        Input<GraphRecords> number = Input.number("0.8");
        return Input.of(
                number.example(),
                number.checkForm()
                        .andThen(value -> RecordOptions.requireFraction(
                                LEAST, Arguments.number(value).orElseThrow())));
    }

    private static void requireName(Node value, String kind) {
        if (value.isLiteral() && !Arguments.isText(value)) {
            throw new WrongCallException(FmtUtils.stringForNode(value) + " can't be a " + kind
                    + "; give an IRI, or a string that holds its name");
        }
    }

    private static Optional<Node> resource(Node value, Function<String, Optional<Node>> byName) {
        return Arguments.isText(value)
                ? byName.apply(value.getLiteralLexicalForm())
                : Optional.of(value).filter(node -> node.isURI() || node.isBlank());
    }

    private static Definition<?> score(String name, List<Input<GraphRecords>> pair, Measure measure) {
        return quantity(
                NAMESPACE + name,
                "?score",
                pair,
                setup(),
                call -> Values.real(measure.of(call.worker().scorer(), record(call, 0), record(call, 1))));
    }

    private static Vertex record(Arguments<GraphRecords> call, int input) {
        GraphRecords records = call.worker();
        Node value = call.value(input);
        return ofThisRow(() -> resource(value, records.names()::record).flatMap(records::record))
                .orElseThrow(() -> new NoValueException(
                        value.isConcrete()
                                ? "unknown record " + FmtUtils.stringForNode(value)
                                : "input " + (input + 1) + " is unbound"));
    }

    /** A bad value in one row costs only that row its result. */
    private static <T> T ofThisRow(Supplier<T> work) {
        try {
            return work.get();
        } catch (AkinException e) {
            throw new NoValueException(String.valueOf(e.getMessage()));
        }
    }

    /** Broken data that the row doesn't name would make any result wrong. */
    private static <T> T ofAllRecords(Supplier<T> work) {
        try {
            return work.get();
        } catch (WrongCallException e) {
            throw new NoValueException(String.valueOf(e.getMessage()));
        } catch (BadDataException e) {
            throw Refusals.of(e);
        }
    }

    private static List<List<Node>> nearest(Arguments<GraphRecords> call) {
        GraphRecords records = call.worker();
        OptionalInt count = call.count(1);
        Optional<Node> query = ofThisRow(() -> resource(call.value(0), records.names()::record)
                .filter(root -> records.record(root).isPresent()));
        if (count.isEmpty() || query.isEmpty()) {
            return List.of();
        }
        return ofAllRecords(() -> records.nearest(query.get(), count.getAsInt())).stream()
                .map(hit -> Values.row(
                        NodeValue.makeNode(hit.record()),
                        NodeValue.makeInteger(hit.rank()),
                        Values.real(hit.structure()),
                        Values.real(hit.weight())))
                .toList();
    }

    private static List<List<Node>> cluster(Arguments<GraphRecords> call) {
        GraphRecords records = call.worker();
        OptionalDouble least = call.number(1);
        Optional<Node> type = ofThisRow(() -> resource(call.value(0), records.names()::type));
        if (least.isEmpty() || type.isEmpty()) {
            return List.of();
        }
        return ofAllRecords(
                        () -> records.cluster(type.get(), RecordOptions.requireFraction(LEAST, least.getAsDouble())))
                .stream()
                .map(member -> List.of(member.record(), member.cluster()))
                .toList();
    }

    private static List<List<Node>> explain(Arguments<GraphRecords> call) {
        try {
            Vertex g = record(call, 0);
            Vertex h = record(call, 1);
            return PathRow.of(ofThisRow(() -> call.worker().scorer().explain(g, h))).stream()
                    .map(row -> Values.row(
                            NodeValue.makeString(row.path()),
                            Values.real(row.weightA()),
                            Values.real(row.weightB()),
                            Values.real(row.contribution())))
                    .toList();
        } catch (NoValueException e) {
            return List.of(Values.row(NodeValue.makeString("no value: " + e.reason()), null, null, null));
        }
    }
}
