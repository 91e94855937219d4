package akin.app;

import akin.api.records.RecordOptions;
import akin.core.AkinException;
import akin.core.BadDataException;
import akin.jena.GraphRecords;
import akin.records.Vertex;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.jena.graph.Node;
import org.apache.jena.riot.out.NodeFmtLib;

/** Finds the records that a user gives to a command, and reports each one that has no value. */
final class RecordArguments {
    private final GraphRecords records;
    private final Console console;
    private final Map<String, Optional<Vertex>> seen = new HashMap<>();

    private RecordArguments(GraphRecords records, Console console) {
        this.records = records;
        this.console = console;
    }

    /** The options are checked before any data is read. */
    static void open(DataOptions data, RecordFlags flags, Console console, Consumer<RecordArguments> action) {
        RecordOptions options = flags.parse();
        data.read(
                console,
                source -> action.accept(new RecordArguments(new GraphRecords(source, options, console), console)));
    }

    GraphRecords records() {
        return records;
    }

    /** An ambiguous argument is a wrong call. */
    Optional<Node> root(String text) {
        Optional<Node> root = records.names().record(text);
        if (root.isEmpty()) {
            console.warn(unknown(text));
        }
        return root;
    }

    /** A broken record is bad data. */
    Optional<Vertex> record(String text) {
        return root(text).flatMap(records::record);
    }

    /** An ambiguous or broken record in a table only has no value. It is reported where it first occurs. */
    Optional<Vertex> cell(TermTable.Row row, int column) {
        return seen.computeIfAbsent(row.cells().get(column), text -> {
            try {
                return records.record(
                        records.names().record(text).orElseThrow(() -> new BadDataException(unknown(text))));
            } catch (AkinException e) {
                console.warn(row.place() + ": " + e.getMessage());
                return Optional.empty();
            }
        });
    }

    Node type(String text) {
        return records.names()
                .type(text)
                .orElseThrow(() -> new BadDataException("no record has the class '" + text + "'"));
    }

    static String unknown(String text) {
        return "unknown record '" + text + "'";
    }

    static String cellOf(Node root) {
        return Cells.text(root.isURI() ? root.getURI() : NodeFmtLib.strNT(root));
    }
}
