package akin.loader;

import java.util.List;

/**
 * A table whose header says what its columns are.
 *
 * @param columns the header's cells, as {@link Table#columnName} spells them
 * @param rows those below it, less any repeat of the header, as joined files have
 */
public record Sheet(List<String> columns, List<Table.Line> rows) {
    /** Stands for a column that the table lacks. Its cells are empty. */
    public static final int ABSENT = Integer.MAX_VALUE;

    /** Takes the first row with any of these names for the header, and those above it for a title. */
    public static Sheet below(List<Table.Line> lines, Input input, List<String> names) {
        for (int i = 0; i < lines.size(); i++) {
            List<String> header = lines.get(i).cells();
            List<String> columns = header.stream().map(Table::columnName).toList();
            if (columns.size() > 1 && names.stream().anyMatch(columns::contains)) {
                List<Table.Line> rows = lines.stream()
                        .skip(i + 1L)
                        .filter(row -> !row.cells().equals(header))
                        .toList();
                if (rows.isEmpty()) {
                    throw input.error("the table has a header, but no rows");
                }
                return new Sheet(columns, rows);
            }
        }
        throw input.error("no row is a header with the column " + names.get(0));
    }

    /** The place of the first of these names that the header has, or {@link #ABSENT}. */
    public int column(List<String> names) {
        return names.stream()
                .filter(columns::contains)
                .findFirst()
                .map(columns::indexOf)
                .orElse(ABSENT);
    }
}
