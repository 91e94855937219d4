package akin.loader;

import akin.api.Iris;
import akin.api.records.RecordColumns;
import akin.core.BadDataException;
import akin.jena.RecordVocabulary;
import akin.records.Edge;
import akin.records.Vertex;
import akin.records.Vertices;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.vocabulary.RDF;
import org.apache.jena.vocabulary.RDFS;

/** Reads a table with one row for each record, and perhaps a row of weights for its columns. */
final class RecordTableReader {
    private static final Map<String, Node> NOTES = Map.of(
            RecordLayout.LABEL,
            RDFS.Nodes.label,
            RecordLayout.COMMENT,
            RDFS.Nodes.comment,
            RecordLayout.FULL_RECORD,
            RecordVocabulary.RECORD);

    private final TripleReader.Job job;
    private final RecordTriples out;
    private final Sheet sheet;
    private final RecordLayout layout;
    private final Map<String, Integer> lineOfId = new HashMap<>();
    private final Map<String, String> spellings = new HashMap<>();
    private final Set<String> warned = new HashSet<>();

    private RecordTableReader(TripleReader.Job job, Sheet sheet, Table.Line header) {
        this.job = job;
        this.sheet = sheet;
        out = new RecordTriples(job);
        layout = at(header, () -> new RecordLayout(header.cells()));
    }

    static void read(InputStream bytes, TripleReader.Job job) throws IOException {
        readLines(Table.read(job.input(), bytes, job.reporter()), job);
    }

    static void readLines(List<Table.Line> lines, TripleReader.Job job) {
        Sheet sheet = Sheet.below(lines, job.input(), RecordLayout.ID);
        Table.Line header = lines.get(lines.indexOf(sheet.rows().get(0)) - 1);
        RecordTableReader reader = new RecordTableReader(job, sheet, header);
        RecordColumns columns = reader.columns(header);
        for (Table.Line row : sheet.rows()) {
            if (row.cells().size() > sheet.columns().size()) {
                throw job.error(
                        row.number(), "the row has more cells than the header; put | between the values of one cell");
            }
            if (reader.layout.holdsTotals(row)) {
                job.warn(row.number(), "a row of totals is no record, and is left out");
            } else if (!reader.layout.holdsWeights(row)) {
                reader.add(row, columns);
            }
        }
    }

    private RecordColumns columns(Table.Line header) {
        for (int column = 0; column < sheet.columns().size(); column++) {
            int place = column;
            if (sheet.columns().get(place).isEmpty()
                    && sheet.rows().stream().anyMatch(row -> !row.cell(place).isEmpty())) {
                job.warn(header.number(), "column " + (column + 1) + " has no name, and is left out");
            }
        }
        List<Table.Line> weightRows =
                sheet.rows().stream().filter(layout::holdsWeights).toList();
        if (weightRows.stream().map(Table.Line::cells).distinct().count() > 1) {
            throw job.error(weightRows.get(1).number(), "a second row of weights; keep one");
        }
        Optional<Table.Line> weights = weightRows.stream().findFirst();
        return at(weights.orElse(header), () -> layout.columns(weights));
    }

    /** Puts a line's number to any refusal. */
    private <T> T at(Table.Line line, Supplier<T> work) {
        try {
            return work.get();
        } catch (BadDataException e) {
            throw job.error(line.number(), String.valueOf(e.getMessage()));
        }
    }

    private void add(Table.Line row, RecordColumns columns) {
        Node root = root(row);
        out.add(root, RDF.Nodes.type, RecordTriples.name(layout.type(row)));
        for (int column = 0; column < row.cells().size(); column++) {
            String cell = row.cell(column);
            String name = sheet.columns().get(column);
            if (NOTES.containsKey(name) && !cell.isEmpty()) {
                out.add(
                        root,
                        NOTES.get(name),
                        Iris.isAbsolute(cell) ? NodeFactory.createURI(cell) : NodeFactory.createLiteralString(cell));
            } else {
                RecordLayout.doubt(cell)
                        .filter(doubt -> warned.add(name + doubt))
                        .ifPresent(doubt -> job.warn(row.number(), "'" + cell + "' " + doubt));
            }
        }
        addEdges(root, at(row, () -> {
            columns.requireOneSpelling(layout.cells(row), spellings);
            return layout.record(row, columns, new Vertices()).edges();
        }));
    }

    private Node root(Table.Line row) {
        String name = row.cell(layout.id());
        if (name.isEmpty()) {
            throw job.error(
                    row.number(),
                    "the row has nothing in the column " + sheet.columns().get(layout.id()));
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
