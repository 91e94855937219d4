package akin.loader;

import akin.api.Iris;
import akin.api.records.RecordColumns;
import akin.core.BadDataException;
import akin.jena.RecordVocabulary;
import akin.records.Edge;
import akin.records.Vertex;
import akin.records.Vertices;
import akin.records.Weights;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.vocabulary.RDF;
import org.apache.jena.vocabulary.RDFS;

/** Reads a table with one row for each record, and perhaps a row of weights for its columns. */
final class RecordTableReader {
    static final List<String> ID = List.of("record", "record_id", "id", "patient_id", "patient");

    private static final String TYPE = "rdf:type";
    private static final Map<String, Node> NOTES = Map.of(
            "rdfs:label", RDFS.Nodes.label, "rdfs:comment", RDFS.Nodes.comment, "wsim:record", RecordVocabulary.RECORD);
    private static final Pattern WEIGHT_ROW = Pattern.compile("(?i)weights?");
    private static final Pattern LOCAL_DATE = Pattern.compile(
            "(\\d\\d?[/.-]\\d\\d?[/.-]|\\d\\d?[ -]\\p{L}{3,9}\\.?[ -]|\\p{L}{3,9}\\.? \\d\\d?, )(\\d\\d){1,2}");
    private static final Pattern TOTAL_ROW = Pattern.compile("(?i)(grand )?totals?:?|sum");

    private final TripleReader.Job job;
    private final RecordTriples out;
    private final Sheet sheet;
    private final int id;
    private final List<Integer> edgeColumns = new ArrayList<>();
    private final Map<String, Integer> lineOfId = new HashMap<>();
    private final Set<String> warned = new HashSet<>();

    private RecordTableReader(TripleReader.Job job, Sheet sheet) {
        this.job = job;
        this.sheet = sheet;
        out = new RecordTriples(job);
        id = sheet.column(ID);
    }

    static void read(InputStream bytes, TripleReader.Job job) throws IOException {
        List<Table.Line> lines = Table.read(job.input(), bytes, job.reporter());
        Sheet sheet = Sheet.below(lines, job.input(), ID);
        RecordTableReader reader = new RecordTableReader(job, sheet);
        RecordColumns columns =
                reader.columns(lines.get(lines.indexOf(sheet.rows().get(0)) - 1));
        for (Table.Line row : sheet.rows()) {
            if (row.cells().size() > sheet.columns().size()) {
                throw job.error(
                        row.number(), "the row has more cells than the header; put | between the values of one cell");
            }
            if (TOTAL_ROW.matcher(row.cell(reader.id)).matches()) {
                job.warn(row.number(), "a row of totals is no record, and is left out");
            } else if (!reader.holdsWeights(row)) {
                reader.add(row, columns);
            }
        }
    }

    private RecordColumns columns(Table.Line header) {
        List<String> names = new ArrayList<>();
        for (int column = 0; column < sheet.columns().size(); column++) {
            String name = Iris.isAbsolute(header.cell(column))
                    ? header.cell(column)
                    : sheet.columns().get(column);
            if (name.isEmpty()) {
                int unnamed = column;
                if (sheet.rows().stream().anyMatch(row -> !row.cell(unnamed).isEmpty())) {
                    job.warn(header.number(), "column " + (column + 1) + " has no name, and is left out");
                }
            } else if (names.contains(name)) {
                throw job.error(
                        header.number(), "two columns are called '" + name + "'; use one, with | between its values");
            } else if (column != id && !name.equals(TYPE) && !NOTES.containsKey(name)) {
                names.add(name);
                edgeColumns.add(column);
            }
        }
        List<Table.Line> weightRows =
                sheet.rows().stream().filter(this::holdsWeights).toList();
        if (weightRows.stream().map(Table.Line::cells).distinct().count() > 1) {
            throw job.error(weightRows.get(1).number(), "a second row of weights; keep one");
        }
        Optional<Table.Line> weights = weightRows.stream().findFirst();
        try {
            return new RecordColumns(
                    names,
                    edgeColumns.stream()
                            .mapToDouble(column ->
                                    weight(weights.map(row -> row.cell(column)).orElse("")))
                            .toArray());
        } catch (BadDataException e) {
            throw job.error(weights.orElse(header).number(), String.valueOf(e.getMessage()));
        }
    }

    private boolean holdsWeights(Table.Line row) {
        return WEIGHT_ROW.matcher(row.cell(id)).matches();
    }

    private static double weight(String cell) {
        if (cell.isEmpty()) {
            return Weights.UNSTATED;
        }
        boolean percent = cell.endsWith("%");
        return Table.number(percent ? cell.substring(0, cell.length() - 1).strip() : cell)
                        .orElseThrow(() -> new BadDataException("the weight '" + cell + "' is not a number"))
                / (percent ? 100 : 1);
    }

    private void add(Table.Line row, RecordColumns columns) {
        Node root = root(row);
        String stated = row.cell(sheet.column(List.of(TYPE)));
        String type = stated.isEmpty() ? RecordColumns.DEFAULT_CLASS : stated;
        out.add(root, RDF.Nodes.type, RecordTriples.name(type));
        for (int column = 0; column < row.cells().size(); column++) {
            String cell = row.cell(column);
            String name = sheet.columns().get(column);
            if (NOTES.containsKey(name) && !cell.isEmpty()) {
                out.add(
                        root,
                        NOTES.get(name),
                        Iris.isAbsolute(cell) ? NodeFactory.createURI(cell) : NodeFactory.createLiteralString(cell));
            } else if (LOCAL_DATE.matcher(cell).matches() && warned.add(name)) {
                job.warn(
                        row.number(),
                        "'" + cell + "' is read as text; write dates as 2024-12-31 to compare them by range");
            }
        }
        try {
            addEdges(
                    root,
                    columns.record(type, edgeColumns.stream().map(row::cell).toList(), new Vertices())
                            .edges());
        } catch (BadDataException e) {
            throw job.error(row.number(), String.valueOf(e.getMessage()));
        }
    }

    private Node root(Table.Line row) {
        String name = row.cell(id);
        if (name.isEmpty()) {
            throw job.error(
                    row.number(),
                    "the row has nothing in the column " + sheet.columns().get(id));
        }
        Integer earlier = lineOfId.putIfAbsent(name, row.number());
        if (earlier != null) {
            throw job.error(
                    row.number(),
                    "'" + name + "' has a row already, on line " + earlier
                            + "; give each record one row, with | between the values of one cell");
        }
        return out.record(name);
    }

    /** Equal weights go without saying. */
    private void addEdges(Node root, List<Edge> edges) {
        boolean equal =
                edges.stream().allMatch(edge -> edge.weight() == edges.get(0).weight());
        for (Edge edge : edges) {
            Vertex leaf = edge.target();
            Node predicate = NodeFactory.createURI(edge.predicate());
            Node value = leaf.name()
                    .map(name -> NodeFactory.createURI(name.iris().get(0)))
                    .orElseGet(() -> RecordVocabulary.literal(leaf.label()));
            if (equal) {
                out.add(root, predicate, value);
            } else {
                out.add(root, predicate, edge.weight(), value);
            }
        }
    }
}
