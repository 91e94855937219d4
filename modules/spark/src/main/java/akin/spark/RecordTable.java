package akin.spark;

import akin.api.records.PlainNames;
import akin.api.records.RecordColumns;
import akin.core.BadDataException;
import akin.core.Reporter;
import akin.loader.RecordLayout;
import akin.loader.Table;
import akin.records.Vertex;
import akin.records.Vertices;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.jena.atlas.iterator.Iter;
import org.apache.spark.api.java.JavaRDD;
import scala.Tuple2;

/**
 * How the rows of one table become records.
 *
 * @param path for messages
 */
record RecordTable(String path, RecordLayout layout, RecordColumns columns) implements Serializable {
    /**
     * Reads the header, and any row of weights.
     *
     * @param weights by the columns' names. They stand in for that row
     */
    static RecordTable of(InputTable table, Map<String, String> weights, Reporter reporter) {
        RecordLayout layout = naming(table.path(), () -> new RecordLayout(table.header()));
        table.require(layout.id(), "record", "--id-column");
        if (table.header().contains("")) {
            reporter.warn(
                    table.path() + ": column " + (table.header().indexOf("") + 1) + " has no name, and is left out");
        }
        List<Table.Line> special = table
                .lines()
                .filter(row -> layout.holdsWeights(row) || layout.holdsTotals(row))
                .map(row -> row.cells().toArray(String[]::new))
                .collect()
                .stream()
                .map(List::of)
                .distinct()
                .map(InputTable::line)
                .toList();
        if (special.stream().anyMatch(layout::holdsTotals)) {
            reporter.warn(table.path() + ": a row of totals is no record, and is left out");
        }
        List<Table.Line> stated = weights.isEmpty()
                ? special.stream().filter(layout::holdsWeights).toList()
                : List.of(rowOf(weights, table));
        if (stated.size() > 1) {
            throw new BadDataException(table.path() + ": it has several rows of weights; keep one");
        }
        RecordTable read = new RecordTable(
                table.path(),
                layout,
                naming(table.path(), () -> layout.columns(stated.stream().findFirst())));
        read.requireOneSpelling(table);
        return read;
    }

    private JavaRDD<Table.Line> rows(InputTable table) {
        return table.lines().filter(row -> !layout.holdsWeights(row) && !layout.holdsTotals(row));
    }

    /** Two spellings of a number may lie in different parts of the table. */
    private void requireOneSpelling(InputTable table) {
        rows(table)
                .map(layout::cells)
                .mapPartitions(part -> List.of(withNewSpellings(part)).iterator())
                .fold(new ArrayList<>(), (a, b) -> withNewSpellings(Iter.concat(a.iterator(), b.iterator())));
    }

    /** Checks some rows, and keeps those that are the first to spell a number. */
    private List<List<String>> withNewSpellings(Iterator<List<String>> rows) {
        Map<String, String> spellings = new HashMap<>();
        List<List<String>> kept = new ArrayList<>();
        return naming(path, () -> {
            rows.forEachRemaining(cells -> {
                int known = spellings.size();
                columns.requireOneSpelling(cells, spellings);
                if (spellings.size() > known) {
                    kept.add(new ArrayList<>(cells));
                }
            });
            return kept;
        });
    }

    JavaRDD<Item> items(InputTable table, int number) {
        JavaRDD<Table.Line> lines = rows(table);
        return lines.mapToPair(row -> {
                    String id = row.cell(layout.id());
                    if (id.isEmpty()) {
                        throw InputTable.error(path, row, "the record has no id");
                    }
                    return new Tuple2<>(id, new Item(number, PlainNames.record("", id), id, row.cells()));
                })
                .reduceByKey(
                        (one, other) -> {
                            throw new BadDataException(
                                    path + ": '" + one.id() + "' has several rows; give each record one");
                        },
                        table.partitions(lines))
                .values();
    }

    Vertex record(Item item, Vertices vertices) {
        return naming(
                path + ", record '" + item.id() + "'",
                () -> layout.record(InputTable.line(item.values()), columns, vertices));
    }

    private static Table.Line rowOf(Map<String, String> weights, InputTable table) {
        String[] cells = new String[table.header().size()];
        Arrays.fill(cells, "");
        weights.forEach((name, weight) -> {
            int place = table.place(name);
            table.require(place, name, "--weights");
            cells[place] = weight.strip();
        });
        return InputTable.line(List.of(cells));
    }

    private static <T> T naming(String place, Supplier<T> work) {
        try {
            return work.get();
        } catch (BadDataException e) {
            throw new BadDataException(place + ": " + e.getMessage(), e);
        }
    }
}
