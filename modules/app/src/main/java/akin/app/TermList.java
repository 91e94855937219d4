package akin.app;

import akin.api.Resolution;
import akin.api.records.RecordColumns;
import akin.core.BadDataException;
import akin.core.WrongCallException;
import akin.loader.AnnotationColumns;
import akin.loader.Input;
import akin.loader.Sheet;
import akin.loader.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads a list of terms with or without p-values, which may be the whole table that an enrichment tool has written. */
final class TermList {
    /**
     * One term.
     *
     * @param name as the user spelt it
     * @param p NaN if it has no p-value
     */
    record Item(String name, Resolution term, double p) {}

    /** Ids come first, since a column called term often holds labels. */
    private static final List<String> TERM =
            List.of("term_id", "go_id", "goid", "hpo_id", "id", "go", "hpo", "go_term", "hpo_term", "term", "terms");

    /** Raw values come first, since adjusting them makes ties. */
    private static final List<String> P_VALUE = List.of(
            "p",
            "pvalue",
            "p_value",
            "pval",
            "p_val",
            "p_uncorrected",
            "p_adjust",
            "padj",
            "p_adj",
            "adjusted_p_value",
            "fdr",
            "qvalue",
            "q_value");

    private static final List<String> NO_P_VALUE = List.of("", "na", "n/a", "#n/a", "nan");

    private final TermTable table;
    private final Terms terms;
    private final Console console;

    TermList(TermTable table, Terms terms, Console console) {
        this.table = table;
        this.terms = terms;
        this.console = console;
    }

    List<Item> read(Input input, List<Table.Line> written) {
        List<Table.Line> lines = present(input, written);
        return items(
                input,
                lines,
                List.of(header(lines).flatMap(header -> cell(header, TERM)).orElse("term")));
    }

    /** @param column the name of the p-values' column, if the user has given it */
    List<Item> readWithPValues(Input input, List<Table.Line> written, Optional<String> column) {
        List<Table.Line> lines = present(input, written);
        Optional<Table.Line> header = header(lines);
        Optional<String> p = header.flatMap(line ->
                cell(line, column.map(name -> List.of(plain(name))).orElse(P_VALUE)));
        if (column.isPresent() && p.isEmpty()) {
            throw new WrongCallException(input.name() + " has no header with the columns term and " + column.get());
        }
        String term = header.flatMap(line -> cell(line, TERM)).orElse("term");
        if (header.isEmpty() ? hasNumbers(lines) : p.isPresent()) {
            return items(input, lines, List.of(term, p.orElse("p")));
        }
        if (header.isPresent() && hasNumbers(lines)) {
            console.warn(input.name() + ": no column is known to hold p-values; --p-column NAME would choose one");
        }
        return items(input, lines, List.of(term));
    }

    /** A line for each term, less the terms that the table says are absent. */
    private List<Table.Line> present(Input input, List<Table.Line> lines) {
        Optional<Table.Line> header = header(lines);
        if (header.isEmpty()) {
            return lines.stream().flatMap(this::splitLine).toList();
        }
        Sheet sheet =
                new Sheet(header.get().cells().stream().map(TermList::plain).toList(), List.of());
        AnnotationColumns columns = AnnotationColumns.of(sheet);
        List<Table.Line> kept = new ArrayList<>();
        for (Table.Line line : lines) {
            boolean isData = line.number() > header.get().number()
                    && !line.cells().equals(header.get().cells());
            columns.unclearExclusion(line).filter(fault -> isData).ifPresent(fault -> {
                throw new BadDataException(input.at(line.number()) + ": " + fault);
            });
            if (isData && columns.denies(line)) {
                console.warn(input.name() + ": terms that it marks as absent are left out");
            } else {
                (sheet.columns().size() == 1 ? splitLine(line) : splitCell(line, sheet.column(TERM)))
                        .forEach(kept::add);
            }
        }
        return kept;
    }

    private Stream<Table.Line> splitLine(Table.Line line) {
        List<String> ids = RecordColumns.codes(String.join(" ", line.cells()));
        return ids.size() < 2 || terms.recognises(line.text())
                ? Stream.of(line)
                : ids.stream().map(id -> new Table.Line(line.number(), id, List.of(id)));
    }

    private Stream<Table.Line> splitCell(Table.Line line, int column) {
        List<String> ids = RecordColumns.codes(line.cell(column));
        if (ids.size() < 2 || terms.recognises(line.cell(column))) {
            return Stream.of(line);
        }
        return ids.stream().map(id -> {
            List<String> cells = new ArrayList<>(line.cells());
            cells.set(column, id);
            return new Table.Line(line.number(), String.join(",", cells), cells);
        });
    }

    private List<Item> items(Input input, List<Table.Line> lines, List<String> columns) {
        return table.select(input, lines, columns, terms::recognises, console).stream()
                .map(row ->
                        new Item(row.cells().get(0), terms.cell(row, 0), columns.size() > 1 ? pValue(row) : Double.NaN))
                .toList();
    }

    /** Tools write a value too small to show as "< 1e-30". */
    private static double pValue(TermTable.Row row) {
        String cell = row.cells().get(1);
        if (NO_P_VALUE.contains(cell.toLowerCase(Locale.ROOT))) {
            return Double.NaN;
        }
        double p = Table.number(cell.replaceFirst("^<\\s*", "")).orElse(Double.NaN);
        if (!(p >= 0 && p <= 1)) {
            throw new BadDataException(row.place() + ": a p-value must be a number from 0 to 1, not '" + cell + "'");
        }
        return p;
    }

    private boolean hasNumbers(List<Table.Line> lines) {
        return lines.stream()
                .anyMatch(line -> Table.number(line.cell(1)).isPresent() && !terms.recognises(line.text()));
    }

    /** The row before the first term that names a column of terms. */
    private Optional<Table.Line> header(List<Table.Line> lines) {
        return lines.stream()
                .takeWhile(
                        line -> namesTermColumn(line) || line.cells().stream().noneMatch(terms::recognises))
                .filter(line -> cell(line, TERM).isPresent())
                .findFirst();
    }

    /** The other cells of a header may be labels, as HPO's Onset and Frequency are. Beside an id, HPO only names its source. */
    private boolean namesTermColumn(Table.Line line) {
        return line.cells().contains("term")
                || (cell(line, TERM).filter(name -> !terms.recognises(name)).isPresent()
                        && line.cells().stream()
                                .noneMatch(cell -> RecordColumns.codes(cell).contains(cell) && terms.recognises(cell)));
    }

    /** The header's own spelling of the first of these names that it has, in lower case. */
    private static Optional<String> cell(Table.Line header, List<String> names) {
        return names.stream()
                .flatMap(name ->
                        header.cells().stream().filter(cell -> plain(cell).equals(name)))
                .map(cell -> cell.toLowerCase(Locale.ROOT))
                .findFirst();
    }

    private static String plain(String cell) {
        return Table.columnName(cell.replace('.', '_'));
    }
}
