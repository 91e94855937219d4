package akin.api.records;

import akin.api.Iris;
import akin.records.Edge;
import akin.records.Label;
import akin.records.Vertex;
import akin.records.Vertices;
import akin.records.Weights;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Makes a record of each row of a table. Each value in a cell is an edge, labelled by its column, and the values of one
 * cell share its column's weight. It is immutable, and needs no store.
 */
public final class RecordColumns implements Serializable {
    /** The class of a row that states none. */
    public static final String DEFAULT_CLASS = PlainNames.iri("Record");

    /** What databases, R and spreadsheets write in a cell that has no value. */
    private static final Set<String> NOTHING = Set.of("", "NA", "N/A", "n/a", "#N/A", "NULL", "NaN", "\\N");

    private static final Pattern SEPARATOR = Pattern.compile("[|;\\n]");
    private static final Pattern LOOSE_SEPARATOR = Pattern.compile("[,\\s]+");
    private static final Pattern CODE = Pattern.compile("[A-Z]\\d\\d[\\w.]*[†*]?|[A-Za-z]\\w*:[A-Z]?\\d[\\w.]*");

    private final List<String> predicates;
    private final double[] weights;

    /**
     * Columns by their names or IRIs. One of weight 0 is left out.
     *
     * @param weights by the rule of {@link Weights}
     * @throws akin.core.BadDataException if they break it
     */
    public RecordColumns(List<String> names, double[] weights) {
        this.predicates = names.stream().map(PlainNames::iri).toList();
        this.weights = Weights.shares(weights);
    }

    /**
     * The record of one row.
     *
     * @param type the name or IRI of its class
     * @param cells one for each column
     * @throws akin.core.BadDataException if a number is ambiguous
     */
    public Vertex record(String type, List<String> cells, Vertices vertices) {
        List<Edge> edges = new ArrayList<>();
        for (int column = 0; column < weights.length; column++) {
            List<String> values = weights[column] == 0 ? List.of() : values(cells.get(column));
            List<Vertex> leaves = values.stream()
                    .map(value -> Iris.isAbsolute(value)
                            ? vertices.named(value, Label.ofIris(List.of()))
                            : vertices.leaf(Literals.guess(value)))
                    .distinct()
                    .toList();
            for (Vertex leaf : leaves) {
                edges.add(new Edge(predicates.get(column), weights[column] / leaves.size(), leaf));
            }
        }
        return vertices.of(PlainNames.label(List.of(PlainNames.iri(type))), edges);
    }

    /** Commas and spaces also separate values, but only codes: they occur in names and numbers. */
    private static List<String> values(String cell) {
        List<String> values = new ArrayList<>();
        for (String part : SEPARATOR.split(cell, -1)) {
            String value = part.strip();
            if (!NOTHING.contains(value)) {
                List<String> codes = Arrays.asList(LOOSE_SEPARATOR.split(value));
                boolean allCodes =
                        codes.stream().allMatch(code -> CODE.matcher(code).matches() || Iris.isAbsolute(code));
                values.addAll(allCodes ? codes : List.of(value));
            }
        }
        return values;
    }

    /** Whether some text has the form of an ICD-10 code or a CURIE. */
    static boolean looksLikeCode(String text) {
        return CODE.matcher(text).matches();
    }
}
