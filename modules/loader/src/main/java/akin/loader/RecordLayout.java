package akin.loader;

import akin.api.Iris;
import akin.api.records.RecordColumns;
import akin.core.BadDataException;
import akin.records.Vertex;
import akin.records.Vertices;
import akin.records.Weights;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** What the columns of a table of records are, and so the record of any one row. It is immutable. */
public final class RecordLayout implements Serializable {

    /** The id of the row that holds the columns' weights. */
    public static final Pattern WEIGHT_ROW = Pattern.compile("(?i)weights?");

    /** The names that a column of ids may have. */
    public static final List<String> ID = List.of("record", "record_id", "id", "patient_id", "patient");

    static final String LABEL = "rdfs:label";
    static final String COMMENT = "rdfs:comment";
    static final String FULL_RECORD = "wsim:record";

    private static final String TYPE = "rdf:type";
    private static final Set<String> NO_EDGES = Set.of("", TYPE, LABEL, COMMENT, FULL_RECORD);
    private static final Pattern LOCAL_DATE = Pattern.compile(
            "(\\d\\d?[/.-]\\d\\d?[/.-]|\\d\\d?[ -]\\p{L}{3,9}\\.?[ -]|\\p{L}{3,9}\\.? \\d\\d?, )(\\d\\d){1,2}");
    private static final Pattern FAILED_FORMULA = Pattern.compile("#(DIV/0!|VALUE!|REF!|NAME\\?|NUM!|NULL!)");
    private static final Pattern VAGUE_NUMBER =
            Pattern.compile("(?i)([<>]=?|[≤≥~≈]|about|approx\\.?|ca\\.?)\\h*[+-]?[\\d.,]*\\d");
    private static final Pattern TOTAL_ROW = Pattern.compile("(?i)(grand )?totals?:?|sum");

    private final int id;
    private final int type;
    private final List<Integer> places = new ArrayList<>();
    private final List<String> names = new ArrayList<>();

    /** @throws BadDataException if two columns have one name */
    public RecordLayout(List<String> header) {
        Sheet sheet = new Sheet(header.stream().map(RecordLayout::name).toList(), List.of());
        id = sheet.column(ID);
        type = sheet.column(List.of(TYPE));
        for (int place = 0; place < header.size(); place++) {
            String name = sheet.columns().get(place);
            if (names.contains(name)) {
                throw new BadDataException("two columns are called '" + name + "'; use one, with | between its values");
            }
            if (place != id && !NO_EDGES.contains(name)) {
                names.add(name);
                places.add(place);
            }
        }
    }

    /** What a column with this heading is called. */
    public static String name(String heading) {
        return Iris.isAbsolute(heading) ? heading : Table.columnName(heading);
    }

    /** What to say of a cell that is read as text, but was hardly meant so. */
    public static Optional<String> doubt(String cell) {
        if (FAILED_FORMULA.matcher(cell).matches()) {
            return Optional.of("is read as text; mend the spreadsheet's formula, or empty the cell");
        }
        if (VAGUE_NUMBER.matcher(cell).matches()) {
            return Optional.of("is read as text; write a plain number to compare it by range");
        }
        return LOCAL_DATE.matcher(cell).matches()
                ? Optional.of("is read as text; write dates as 2024-12-31 to compare them by range")
                : Optional.empty();
    }

    /** The place of the records' ids, or {@link Sheet#ABSENT}. */
    public int id() {
        return id;
    }

    public boolean holdsWeights(Table.Line row) {
        return WEIGHT_ROW.matcher(row.cell(id)).matches();
    }

    public boolean holdsTotals(Table.Line row) {
        return TOTAL_ROW.matcher(row.cell(id)).matches();
    }

    /**
     * The columns that make edges, with their weights.
     *
     * @throws BadDataException if the row of weights can't be used
     */
    public RecordColumns columns(Optional<Table.Line> weights) {
        return new RecordColumns(
                names,
                places.stream()
                        .mapToDouble(place ->
                                weight(weights.map(row -> row.cell(place)).orElse("")))
                        .toArray());
    }

    /**
     * The record of one row.
     *
     * @throws BadDataException if a number is ambiguous
     */
    public Vertex record(Table.Line row, RecordColumns columns, Vertices vertices) {
        return columns.record(type(row), cells(row), vertices);
    }

    /** Those of the columns that make edges. */
    public List<String> cells(Table.Line row) {
        return places.stream().map(row::cell).toList();
    }

    String type(Table.Line row) {
        return row.cell(type).isEmpty() ? RecordColumns.DEFAULT_CLASS : row.cell(type);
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
}
