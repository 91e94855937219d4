package akin.api.records;

import akin.api.Iris;
import akin.core.BadDataException;
import akin.records.Edge;
import akin.records.Label;
import akin.records.Vertex;
import akin.records.Vertices;
import akin.records.Weights;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Makes a record of each row of a table. Each value in a cell is an edge, labelled by its column, and the values of one
 * cell share its column's weight. It is immutable, and needs no store.
 */
public final class RecordColumns implements Serializable {
    /** The class of a row that states none. */
    public static final String DEFAULT_CLASS = PlainNames.iri("Record");

    private static final Set<String> NOTHING = Set.of("", "NA", "N/A", "n/a", "#N/A", "NULL", "NaN", "\\N");

    private static final Pattern SEPARATOR = Pattern.compile("[|;\\n]");
    private static final Pattern SEPARATOR_OF_CODES = Pattern.compile("[|;,\\n]");
    private static final Pattern LOOSE_SEPARATOR = Pattern.compile("[,;|\\s]+");
    private static final Pattern CODE =
            Pattern.compile("([A-Za-z]\\d[\\dAB]|QA\\d)[\\w.]*[†*]?|[A-Za-z]\\w*:[A-Z]?\\d[\\w.]*");

    private static final Pattern NUMBERS = Pattern.compile("[A-Za-z]?\\d[\\d.]*+(?:[,\\s]++[A-Za-z]?\\d[\\d.]*+)++");
    private static final Pattern TWO_LONG_NUMBERS = Pattern.compile("\\d{4,},\\d{3,}");
    private static final Pattern MARK = Pattern.compile("(?i)[\\s_]*+\\((code|number)s?\\)$");

    /** ICD-9 has both 250.1 and 250.10. */
    private static final Pattern ICD9 = Pattern.compile("(\\d{3}\\.\\d)0?");

    /** What a column's heading says that it holds. */
    private enum Content {
        UNSTATED,
        CODE,
        NUMBER
    }

    private final List<Content> contents;
    private final List<String> predicates;
    private final double[] weights;

    /**
     * Columns by their names or IRIs. One of weight 0 is left out.
     *
     * @param weights by the rule of {@link Weights}
     * @throws akin.core.BadDataException if they break it
     */
    public RecordColumns(List<String> names, double[] weights) {
        this.predicates = names.stream()
                .map(name -> PlainNames.iri(MARK.matcher(name).replaceFirst("")))
                .toList();
        this.contents = names.stream()
                .map(name -> MARK.matcher(name)
                        .results()
                        .map(mark -> Content.valueOf(mark.group(1).toUpperCase(Locale.ROOT)))
                        .findFirst()
                        .orElse(Content.UNSTATED))
                .toList();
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
            boolean ofCodes = contents.get(column) == Content.CODE;
            List<String> values = values(cells, column);
            List<Vertex> leaves = values.stream()
                    .map(value -> Iris.isAbsolute(value)
                            ? vertices.named(value, Label.ofIris(List.of(value)))
                            : vertices.leaf(
                                    ofCodes ? Literals.of(value, Literals.XSD + "string") : Literals.guess(value)))
                    .distinct()
                    .toList();
            for (Vertex leaf : leaves) {
                edges.add(new Edge(predicates.get(column), weights[column] / leaves.size(), leaf));
            }
        }
        return vertices.of(PlainNames.label(List.of(PlainNames.iri(type))), edges);
    }

    /**
     * Refuses a row that spells a number otherwise than an earlier row, where the two could be different codes, or
     * where a point could group thousands.
     *
     * @param spellings what the earlier rows have left in it; empty at first
     */
    public void requireOneSpelling(List<String> cells, Map<String, String> spellings) {
        for (int column = 0; column < weights.length; column++) {
            for (String value : contents.get(column) == Content.CODE ? List.<String>of() : values(cells, column)) {
                requireOneDecimalMark(column, value, spellings);
                if (contents.get(column) == Content.UNSTATED) {
                    requireOneCode(column, value, spellings);
                }
            }
        }
    }

    private void requireOneCode(int column, String value, Map<String, String> spellings) {
        Matcher code = ICD9.matcher(value);
        String earlier = code.matches() ? spellings.putIfAbsent(column + " " + code.group(1), value) : null;
        if (earlier != null && !earlier.equals(value)) {
            throw ambiguous(column, "'" + earlier + "' and '" + value + "' could be one number or two codes");
        }
    }

    private static void requireOneDecimalMark(int column, String value, Map<String, String> spellings) {
        boolean hasComma = Literals.hasDecimalComma(value);
        if (hasComma || Literals.pointMayGroup(value)) {
            spellings.putIfAbsent(column + (hasComma ? "," : "."), value);
            String comma = spellings.get(column + ",");
            String point = spellings.get(column + ".");
            if (comma != null && point != null) {
                throw new BadDataException("beside '" + comma + "', '" + point + "' could be " + point.replace(".", "")
                        + " or " + point.replace('.', ',') + "; write the one that you mean");
            }
        }
    }

    /** Commas and spaces also separate values, but only codes: they occur in names and numbers. */
    private List<String> values(List<String> cells, int column) {
        List<String> values = new ArrayList<>();
        Pattern separator = contents.get(column) == Content.CODE ? SEPARATOR_OF_CODES : SEPARATOR;
        for (String part : separator.split(weights[column] == 0 ? "" : cells.get(column), -1)) {
            String value = part.strip();
            if (!meansNothing(value)) {
                List<String> codes = codes(value);
                values.addAll(codes.isEmpty() ? numericCodes(value, column) : codes);
            }
        }
        return values;
    }

    private List<String> numericCodes(String value, int column) {
        if (contents.get(column) == Content.NUMBER || !NUMBERS.matcher(value).matches()) {
            return List.of(value);
        }
        if (contents.get(column) == Content.CODE) {
            return List.of(LOOSE_SEPARATOR.split(value));
        }
        if (TWO_LONG_NUMBERS.matcher(value).matches() || Literals.guess(value).kind() != Label.Kind.NUMBER) {
            throw ambiguous(column, "'" + value + "' could be one value or several codes");
        }
        return List.of(value);
    }

    private BadDataException ambiguous(int column, String doubt) {
        String name = PlainNames.show(predicates.get(column));
        return new BadDataException(doubt + "; head the column '" + name + " (code)' or '" + name
                + " (number)', and put | between several numbers");
    }

    /** Whether a cell is empty, or holds what databases, R and spreadsheets write for no value. */
    public static boolean meansNothing(String cell) {
        return NOTHING.contains(cell);
    }

    /** The ICD-10 codes, CURIEs and IRIs in some text. Empty if it holds anything else. */
    public static List<String> codes(String text) {
        List<String> parts = List.of(LOOSE_SEPARATOR.split(text));
        return parts.stream().allMatch(part -> looksLikeCode(part) || Iris.isAbsolute(part)) ? parts : List.of();
    }

    /** Whether some text has the form of an ICD-10 code or a CURIE. */
    static boolean looksLikeCode(String text) {
        return CODE.matcher(text).matches();
    }
}
