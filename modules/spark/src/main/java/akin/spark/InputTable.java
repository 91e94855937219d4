package akin.spark;

import static org.apache.spark.sql.functions.array_join;
import static org.apache.spark.sql.functions.bool_or;
import static org.apache.spark.sql.functions.coalesce;
import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.concat_ws;
import static org.apache.spark.sql.functions.explode_outer;
import static org.apache.spark.sql.functions.input_file_name;
import static org.apache.spark.sql.functions.lit;
import static org.apache.spark.sql.functions.min;
import static org.apache.spark.sql.functions.not;
import static org.apache.spark.sql.functions.regexp_replace;
import static org.apache.spark.sql.functions.substring;
import static org.apache.spark.sql.functions.transform;
import static org.apache.spark.sql.functions.trim;
import static org.apache.spark.sql.functions.when;

import akin.core.BadDataException;
import akin.core.Reporter;
import akin.loader.RecordLayout;
import akin.loader.Sheet;
import akin.loader.Table;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.DataFrameReader;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.MapType;
import org.apache.spark.sql.types.StructType;

/**
 * A table in Parquet or as text, read as the lines of text that Akin's own readers of tables take.
 *
 * @param header the columns' names
 * @param frame has a column for each, called by its place; and after those, any that only a faulty row fills
 */
record InputTable(String path, List<String> header, Dataset<Row> frame) {
    /** Spark would drop the cells of a row that has more than the header. */
    private static final int SPARE_COLUMNS = 8;

    private static final int LONGEST_SHOWN = 200;

    static InputTable read(SparkSession spark, String path, Optional<String> separator, Reporter reporter) {
        TableFormat format = TableFormat.of(path);
        if (format == TableFormat.PARQUET && separator.isEmpty()) {
            Dataset<Row> frame = spark.read().option("mergeSchema", true).parquet(path);
            return new InputTable(path, List.of(frame.columns()), frame.toDF(names(frame.columns().length)));
        }
        DataFrameReader reader = spark.read().options(format.dialect()).option("ignoreLeadingWhiteSpace", true);
        separator.ifPresent(text -> reader.option("sep", text));
        return readText(reader, path, reporter);
    }

    /** The header is read as a row, since Spark would rename a column that has no name, or that of another. */
    private static InputTable readText(DataFrameReader reader, String path, Reporter reporter) {
        Row first = reader.csv(path).takeAsList(1).stream()
                .findFirst()
                .orElseThrow(() -> new BadDataException(path + ": the table is empty"));
        Dataset<Row> frame = reader.schema(Stream.of(names(first.size() + SPARE_COLUMNS))
                        .map(name -> name + " STRING")
                        .collect(Collectors.joining(",")))
                .csv(path);
        Column isHeader = IntStream.range(0, first.size())
                .mapToObj(place -> bare(col(name(place))).equalTo(bare(lit(first.get(place)))))
                .reduce(lit(true), Column::and);
        checkFiles(frame, isHeader, reporter);
        return new InputTable(path, cells(first), frame.where(not(isHeader)));
    }

    /** Where files were joined, a later header keeps its byte-order mark and its own line end. */
    private static Column bare(Column cell) {
        return trim(coalesce(cell, lit("")), "\uFEFF\"\r ");
    }

    /** A quotation mark that is never closed makes Spark take the rest of a file for one cell. */
    private static void checkFiles(Dataset<Row> frame, Column isHeader, Reporter reporter) {
        Column text = concat_ws(" ", Stream.of(frame.columns()).map(frame::col).toArray(Column[]::new));
        List<Row> files = frame.select(input_file_name().as("file"), isHeader.as("header"), text.as("text"))
                .groupBy("file")
                .agg(
                        bool_or(col("header")),
                        min(when(col("text").contains("\n"), substring(col("text"), 1, LONGEST_SHOWN))))
                .collectAsList();
        for (Row file : files) {
            if (!file.getBoolean(1)) {
                throw new BadDataException(
                        file.getString(0) + ": its header differs from that of another file of the table");
            }
            if (!file.isNullAt(2)) {
                reporter.warn(file.getString(0) + ": a quoted cell runs over several lines, which are read as one row: "
                        + StringUtils.normalizeSpace(file.getString(2)));
            }
        }
    }

    /** The place of a column, or {@link Sheet#ABSENT}. */
    int place(String name) {
        return sheet().column(List.of(RecordLayout.name(name)));
    }

    private Sheet sheet() {
        return new Sheet(header.stream().map(RecordLayout::name).toList(), List.of());
    }

    /** The same table, in which the column of some name has a role, and no other column has a name that would claim it. */
    InputTable naming(String name, String role) {
        List<String> renamed = new ArrayList<>(header);
        if (place(name) != Sheet.ABSENT) {
            renamed.replaceAll(other -> RecordLayout.name(other).equals(role) ? other + "_" : other);
            renamed.set(place(name), role);
        }
        return new InputTable(path, renamed, frame);
    }

    /** The same table, with some columns emptied but for their weights, which decide what is left for unstated ones. */
    InputTable without(Collection<String> names) {
        int id = sheet().column(RecordLayout.ID);
        Column holdsWeights = id == Sheet.ABSENT
                ? lit(false)
                : col(name(id)).cast(DataTypes.StringType).rlike("^\\h*" + RecordLayout.WEIGHT_ROW + "\\h*$");
        Dataset<Row> kept = frame;
        for (String name : names) {
            if (place(name) != Sheet.ABSENT) {
                String column = name(place(name));
                kept = kept.withColumn(column, when(holdsWeights, col(column).cast(DataTypes.StringType)));
            }
        }
        return new InputTable(path, header, kept);
    }

    /** The same table, with a row for each member of a column's arrays. */
    InputTable explode(int place) {
        return frame.schema().apply(place).dataType() instanceof ArrayType
                ? new InputTable(path, header, frame.withColumn(name(place), explode_outer(col(name(place)))))
                : this;
    }

    void require(int place, String name, String option) {
        if (place == Sheet.ABSENT) {
            throw new BadDataException(path + ": it has no column '" + name + "', only " + shown(header) + "; see "
                    + option + " and --separator");
        }
    }

    JavaRDD<Table.Line> lines() {
        return lines(IntStream.range(0, header.size()).boxed().toList());
    }

    /** The rows that aren't empty. Only the columns at some places are read. */
    JavaRDD<Table.Line> lines(List<Integer> places) {
        String table = path;
        int width = header.size();
        Column[] cells = IntStream.range(0, frame.columns().length)
                .mapToObj(place -> places.contains(place) || place >= width
                        ? text(col(name(place)), frame.schema().apply(place).dataType(), place)
                        : lit(""))
                .toArray(Column[]::new);
        return frame.select(cells)
                .javaRDD()
                .map(row -> checked(table, cells(row), width))
                .filter(row -> !row.cells().stream().allMatch(String::isEmpty));
    }

    /** How many parts to gather some of its rows in. */
    int partitions(JavaRDD<?> rows) {
        return Math.max(rows.getNumPartitions(), rows.context().defaultParallelism());
    }

    /** A row of a distributed table has no number. */
    static Table.Line line(List<String> cells) {
        return new Table.Line(0, "", cells);
    }

    static BadDataException error(String path, Table.Line row, String cause) {
        return new BadDataException(path + ", at the row "
                + shown(row.cells().stream().filter(cell -> !cell.isEmpty()).toList()) + ": " + cause);
    }

    private static Table.Line checked(String path, List<String> cells, int width) {
        if (!cells.subList(width, cells.size()).stream().allMatch(String::isEmpty)) {
            throw error(
                    path,
                    line(cells),
                    "it has more cells than the header; "
                            + (cells.stream().anyMatch(cell -> cell.contains("\n"))
                                    ? "if the file mixes the line ends of Windows and Unix, save it with one kind"
                                    : "put quotes round a cell that holds the separator"));
        }
        for (String cell : cells) {
            if (cell.indexOf('\uFFFD') >= 0) {
                throw error(path, line(cells), "not UTF-8 text; save it again as UTF-8");
            }
        }
        return line(cells.subList(0, width));
    }

    private Column text(Column column, DataType type, int place) {
        if (type instanceof ArrayType list) {
            return array_join(transform(column, member -> text(member, list.elementType(), place)), "|");
        }
        if (type instanceof StructType || type instanceof MapType) {
            throw new BadDataException(path + ": the column '" + header.get(place) + "' is a " + type.typeName()
                    + "; give each of its fields a column");
        }
        Column text = column.cast(DataTypes.StringType);
        // In a table 1E10 is a code, and 1E+10 a number.
        return type.equals(DataTypes.DoubleType) || type.equals(DataTypes.FloatType)
                ? regexp_replace(text, "E(\\d)", "E+$1")
                : text;
    }

    private static List<String> cells(Row row) {
        return IntStream.range(0, row.size())
                .mapToObj(place -> row.isNullAt(place) ? "" : Table.strip(row.getString(place)))
                .toList();
    }

    private static String shown(List<String> cells) {
        return StringUtils.abbreviate(StringUtils.normalizeSpace(cells.toString()), LONGEST_SHOWN);
    }

    private static String[] names(int count) {
        return IntStream.range(0, count).mapToObj(InputTable::name).toArray(String[]::new);
    }

    private static String name(int place) {
        return "c" + place;
    }
}
