package akin.app;

import akin.core.BadDataException;
import akin.loader.Input;
import akin.loader.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Finds the columns of terms in a table, below any title and header. */
final class TermTable {
    /**
     * The wanted cells of one row.
     *
     * @param line counted from 1
     */
    record Row(Input input, long line, List<String> cells) {
        String place() {
            return input.at(line);
        }
    }

    private static final int MOST_TITLE_ROWS = 10;

    @Option(
            names = "--header",
            negatable = true,
            order = 30,
            description = "Whether a table's first row is a header. By default it is if it holds the column names, or"
                    + " no known term.")
    private @Nullable Boolean header;

    Optional<Boolean> header() {
        return Optional.ofNullable(header);
    }

    /** Reads the named columns, which are the first ones unless a header places them. */
    List<Row> read(Input input, List<String> names, Terms terms, Console console) {
        return select(input, Table.read(input, console), names, terms::recognises, console);
    }

    /** The same, for lines that are read already, and whose cells name whatever {@code known} accepts. */
    List<Row> select(
            Input input, List<Table.Line> lines, List<String> names, Predicate<String> known, Console console) {
        requireColumns(input, lines, names);
        int start = Boolean.FALSE.equals(header) ? 0 : firstDataLine(lines, names, known);
        Optional<List<Integer>> named = start == 0 ? Optional.empty() : columnsNamed(lines.get(start - 1), names);
        int guessed = named.isPresent() || header != null ? start - 1 : start;
        lines.stream()
                .limit(Math.max(guessed, 0))
                .forEach(line -> console.warn(input.at(line.number())
                        + ": taken for a title or header, since it names no known term; --no-header keeps it"));
        List<Table.Line> data = lines.subList(start, lines.size());

        List<Integer> columns =
                named.orElse(IntStream.range(0, names.size()).boxed().toList());
        List<Row> rows = new ArrayList<>();
        for (Table.Line line : data) {
            List<String> cells = columns.stream().map(line::cell).toList();
            if (line.cells().size() > names.size() && names.size() == 1 && known.test(line.text())) {
                // A label with a comma in it, in a list that no spreadsheet has quoted.
                cells = List.of(line.text());
            } else if (named.isPresent()
                    && line.cells().size() > lines.get(start - 1).cells().size()) {
                throw new BadDataException(
                        input.at(line.number())
                                + ": the row has more cells than the header; name each column, and put quotes round a cell that holds the separator");
            } else if (named.isEmpty() && line.cells().size() > names.size()) {
                console.warn(input.name() + ": columns after column " + names.size() + " are left out; a header with "
                        + String.join(" and ", names) + " would choose others");
            }
            rows.add(new Row(input, line.number(), cells));
        }
        return rows;
    }

    private static void requireColumns(Input input, List<Table.Line> lines, List<String> names) {
        if (lines.stream().allMatch(line -> line.cells().size() < names.size())) {
            throw input.error("each row needs " + names.size() + " cells (" + String.join(", ", names)
                    + ") with tabs, commas or semicolons between, but line "
                    + lines.get(0).number() + " has one");
        }
    }

    /** After a row of column names if one comes before any term. Else after titles, and one row that has no term. */
    private int firstDataLine(List<Table.Line> lines, List<String> names, Predicate<String> known) {
        int withoutTerms = 0;
        while (withoutTerms < Math.min(lines.size(), MOST_TITLE_ROWS)) {
            Table.Line line = lines.get(withoutTerms);
            // This comes first: a header's other cells may be terms, as HPO's Onset is.
            if (line.cells().containsAll(names)
                    || columnsNamed(line, names)
                            .filter(columns -> columns.stream().map(line::cell).noneMatch(known))
                            .isPresent()) {
                return withoutTerms + 1;
            }
            if (hasTerm(line, known)) {
                break;
            }
            withoutTerms++;
        }
        int titles = 0;
        while (titles < withoutTerms - 1 && lines.get(titles).cells().size() < names.size()) {
            titles++;
        }
        return withoutTerms > 0 || (header != null && !lines.isEmpty()) ? titles + 1 : 0;
    }

    private static boolean hasTerm(Table.Line line, Predicate<String> known) {
        return line.cells().stream().anyMatch(known) || known.test(line.text());
    }

    private static Optional<List<Integer>> columnsNamed(Table.Line line, List<String> names) {
        List<String> cells =
                line.cells().stream().map(cell -> cell.toLowerCase(Locale.ROOT)).toList();
        return cells.containsAll(names)
                ? Optional.of(names.stream().map(cells::indexOf).toList())
                : Optional.empty();
    }
}
