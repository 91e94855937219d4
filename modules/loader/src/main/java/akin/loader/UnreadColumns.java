package akin.loader;

import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;

/** The columns with values that a reading of a table as annotations or a hierarchy leaves out. */
record UnreadColumns(Sheet sheet, List<String> names) {
    static UnreadColumns of(Sheet sheet, Collection<Integer> read) {
        return new UnreadColumns(
                sheet,
                IntStream.range(0, sheet.columns().size())
                        .filter(place -> !read.contains(place)
                                && sheet.rows().stream()
                                        .anyMatch(row -> !row.cell(place).isEmpty()))
                        .mapToObj(place -> sheet.columns().get(place).isEmpty()
                                ? "column " + (place + 1)
                                : sheet.columns().get(place))
                        .toList());
    }

    /** Whether the table has records' ids, one row for each value of a column, and more than names to lose. */
    boolean suggestRecords(int key) {
        int id = sheet.column(RecordLayout.ID);
        return id != Sheet.ABSENT
                && isUnique(id)
                && isUnique(key)
                && names.stream()
                        .anyMatch(name -> !RecordLayout.ID.contains(name) && !name.matches(".*(label|name)|column .*"));
    }

    private boolean isUnique(int column) {
        return sheet.rows().stream().map(row -> row.cell(column)).distinct().count()
                == sheet.rows().size();
    }

    /** Reads the table as records, and says how to have it read as the other kind. */
    void readAsRecords(List<Table.Line> lines, TripleReader.Job job, String kind, String heading) {
        job.warn(
                0,
                "it is read as records, since reading it as " + kind + " would lose " + String.join(", ", names)
                        + "; head the column of ids 'record' to confirm that, or '" + heading + "' for " + kind);
        RecordTableReader.readLines(lines, job);
    }

    void report(TripleReader.Job job, String kind) {
        if (!names.isEmpty()) {
            job.warn(
                    0,
                    "it is read as " + kind + ", which leaves out " + String.join(", ", names)
                            + "; for a table of records, head the column of ids 'record'");
        }
    }
}
