package akin.app;

import akin.core.BadDataException;
import akin.core.WrongCallException;
import akin.loader.Input;
import akin.loader.Table;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A table of pairs of terms that people have rated: finds the two columns of terms, and the columns of ratings. */
final class Ratings {
    /**
     * One column of ratings.
     *
     * @param values for each pair, or NaN where it wasn't rated
     */
    record Column(String name, List<Double> values) {}

    private static final int LEAST_CELLS = 3;
    private static final List<String> PAIR = List.of("a", "b");
    private static final Set<String> NOT_RATED = Set.of("", "na", "n/a", "#n/a", "nan", "null", "_");
    private static final Set<String> ROW_NUMBERS =
            Set.of("", "#", "id", "no", "no.", "nr", "pair", "pair_id", "index", "row");

    private final Input input;
    private final Predicate<String> isTerm;
    private final List<String> names;
    private final List<Table.Line> rows;
    private final List<Integer> termColumns;

    /**
     * @param chosen the names of the two columns of terms, or none
     * @param header whether the first row is one, if the user has said
     */
    Ratings(Input input, List<String> chosen, Optional<Boolean> header, Predicate<String> isTerm, Console console) {
        this.input = input;
        this.isTerm = isTerm;
        List<Table.Line> lines = Table.read(input, console);
        int start = header.map(first -> first ? 1 : 0).orElseGet(() -> firstRow(lines));
        rows = lines.subList(start, lines.size());
        if (rows.stream().noneMatch(Ratings::isRated)) {
            throw input.error("no row has two terms and a rating, with tabs, commas or semicolons between");
        }
        // A title may stand above the header, and units below it.
        List<String> widest = lines.stream()
                .limit(start)
                .map(Table.Line::cells)
                .max(Comparator.comparing((List<String> cells) -> cells.containsAll(PAIR))
                        .thenComparingInt(List::size))
                .orElse(List.of());
        boolean headed = widest.size() >= LEAST_CELLS;
        names = headed
                ? widest
                : IntStream.rangeClosed(
                                1,
                                rows.stream()
                                        .filter(Ratings::isRated)
                                        .findFirst()
                                        .orElseThrow()
                                        .cells()
                                        .size())
                        .mapToObj(number -> "column " + number)
                        .toList();
        for (Table.Line row : rows) {
            if (row.cells().size() > names.size()) {
                throw error(
                        row,
                        "the row has more cells than the " + (headed ? "header" : "first")
                                + "; put quotes around a cell that holds the separator");
            }
        }
        termColumns = chosen.isEmpty()
                ? findTermColumns(headed)
                : chosen.stream().map(this::require).toList();
    }

    /**
     * The first that has a number, or nothing but terms, or two terms below a header. Terms may be called a and b, so those are
     * the header's.
     */
    private int firstRow(List<Table.Line> lines) {
        return IntStream.range(0, lines.size())
                .filter(i -> isRated(lines.get(i))
                        || lines.get(i).cells().stream().filter(isTerm).count() >= 2)
                .filter(i -> !lines.get(i).cells().containsAll(PAIR))
                .filter(i -> isRated(lines.get(i))
                        || lines.stream()
                                .limit(i)
                                .anyMatch(above -> above.cells().size() >= LEAST_CELLS)
                        || lines.get(i).cells().stream()
                                .filter(cell -> !isNotRated(cell))
                                .allMatch(isTerm))
                .findFirst()
                .orElse(0);
    }

    private static boolean isRated(Table.Line line) {
        return line.cells().size() >= LEAST_CELLS
                && line.cells().stream().anyMatch(cell -> Table.number(cell).isPresent());
    }

    private static boolean isNotRated(String cell) {
        return NOT_RATED.contains(Table.columnName(cell));
    }

    private int place(String name) {
        return names.stream().map(Table::columnName).toList().indexOf(Table.columnName(name));
    }

    private int require(String name) {
        if (place(name) < 0) {
            throw new WrongCallException(
                    input.name() + " has no column '" + name + "'; it has " + String.join(", ", names));
        }
        return place(name);
    }

    /** Those named a and b; else the only two of text; else, of twins such as "term 1" and "term 2", the best known. */
    private List<Integer> findTermColumns(boolean headed) {
        if (place("a") >= 0 && place("b") >= 0) {
            return List.of(place("a"), place("b"));
        }
        List<Integer> texts = IntStream.range(0, names.size())
                .filter(column -> !isNumeric(column))
                .boxed()
                .toList();
        if (texts.size() == 2) {
            return texts;
        }
        List<List<Integer>> twins = new ArrayList<>();
        for (int first : texts) {
            texts.stream()
                    .filter(second -> headed && second > first && stem(first).equals(stem(second)))
                    .forEach(second -> twins.add(List.of(first, second)));
        }
        return twins.stream()
                .max(Comparator.comparingLong(pair -> rows.stream()
                        .filter(row -> pair.stream().map(row::cell).allMatch(isTerm))
                        .count()))
                .orElseThrow(() -> input.error(
                        "which two of its columns hold the terms? Head them a and b, or name them with --columns: "
                                + String.join(", ", names)));
    }

    private String stem(int column) {
        return Table.columnName(names.get(column)).replaceAll("[12]|(?<![a-z])[ab](?![a-z])", "");
    }

    private boolean isNumeric(int column) {
        List<String> cells = rows.stream()
                .map(row -> row.cell(column))
                .filter(cell -> !isNotRated(cell))
                .toList();
        return 2 * cells.stream().filter(cell -> Table.number(cell).isPresent()).count() >= cells.size();
    }

    List<TermTable.Row> pairs() {
        return rows.stream()
                .map(row -> new TermTable.Row(
                        input, row.number(), termColumns.stream().map(row::cell).toList()))
                .toList();
    }

    List<Column> columns() {
        List<Column> columns = ratingColumns()
                .mapToObj(column -> new Column(
                        names.get(column),
                        rows.stream().map(row -> rating(row, column)).toList()))
                .toList();
        if (columns.isEmpty()) {
            throw input.error("no column holds ratings");
        }
        return columns;
    }

    /** Says which columns are used, if some aren't. */
    Optional<String> choice() {
        return ratingColumns().count() + 2 == names.size()
                ? Optional.empty()
                : Optional.of(input.name() + ": the terms are read from " + names.get(termColumns.get(0)) + " and "
                        + names.get(termColumns.get(1)) + ", and the ratings from "
                        + ratingColumns().mapToObj(names::get).collect(Collectors.joining(", ")));
    }

    private IntStream ratingColumns() {
        return IntStream.range(0, names.size())
                .filter(column -> !termColumns.contains(column)
                        && isNumeric(column)
                        && !ROW_NUMBERS.contains(Table.columnName(names.get(column))));
    }

    private double rating(Table.Line row, int column) {
        String cell = row.cell(column);
        return isNotRated(cell)
                ? Double.NaN
                : Table.number(cell).orElseThrow(() -> error(row, "the rating '" + cell + "' is no number"));
    }

    private BadDataException error(Table.Line row, String cause) {
        return new BadDataException(input.at(row.number()) + ": " + cause);
    }
}
