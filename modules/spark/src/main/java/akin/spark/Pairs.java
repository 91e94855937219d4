package akin.spark;

import akin.api.Source;
import akin.core.BadDataException;
import akin.core.Reporter;
import java.util.Iterator;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.apache.jena.atlas.iterator.Iter;
import org.apache.spark.HashPartitioner;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/**
 * Spreads a matrix over the cluster. The columns are broadcast, and each task scores some rows against all of them. So a
 * row's hits are final where they are found: no pair is shuffled, and a task that is lost is simply run again.
 */
final class Pairs {
    private static final int MOST_COLUMNS = 5_000_000;

    /** Some tens of seconds' work, which is all that a lost task costs. */
    private static final double PAIRS_PER_TASK = 2e8;

    private static final int TASKS_PER_CORE = 4;
    private static final int MOST_TASKS = 100_000;

    /**
     * The items of one table.
     *
     * @param path for messages
     */
    record Side(String path, JavaRDD<Item> items) {}

    private record Columns(List<Item> items, Kind.Index index) {}

    private Pairs() {}

    /**
     * Checks the items now, and scores them when the result is read.
     *
     * @param sides the rows, then the columns unless they are the same
     */
    static Dataset<Row> of(
            SparkSession session,
            Kind kind,
            Shared<?, Source> source,
            List<Side> sides,
            OptionalInt tasks,
            Reporter reporter) {
        JavaSparkContext spark = JavaSparkContext.fromSparkContext(session.sparkContext());
        List<Survey> surveys =
                sides.stream().map(side -> survey(kind, source, side, reporter)).toList();
        Side against = sides.get(sides.size() - 1);
        long rowCount = surveys.get(0).items();
        long columnCount = surveys.get(sides.size() - 1).items();
        if (columnCount > MOST_COLUMNS) {
            throw new BadDataException(against.path() + ": " + columnCount
                    + " are too many to score against; the limit is " + MOST_COLUMNS);
        }
        Survey both = surveys.stream().reduce(Survey::plus).orElseThrow();
        Shared<Item[], Columns> columns = new Shared<>(
                spark,
                against.items().map(Item::compact).collect().stream()
                        .sorted(Item.BY_IRI)
                        .toArray(Item[]::new),
                items -> new Columns(List.of(items), kind.index(List.of(items), source.get(), both)));
        int count = tasks.orElse(taskCount(rowCount, columnCount, spark.defaultParallelism()));
        return session.createDataFrame(
                sides.size() == 1
                        ? within(spark, columns, count)
                        : between(sides.get(0).items(), columns, count),
                kind.schema());
    }

    private static Survey survey(Kind kind, Shared<?, Source> source, Side side, Reporter reporter) {
        Survey survey = side.items()
                .mapPartitions(
                        items -> List.of(kind.survey(items, source.get())).iterator())
                .reduce(Survey::plus);
        survey.report(side.path(), reporter);
        return survey;
    }

    private static int taskCount(long rows, long columns, int cores) {
        double wanted = Math.max((double) rows * columns / PAIRS_PER_TASK, (double) TASKS_PER_CORE * cores);
        return (int) Math.min(Math.min(rows, MOST_TASKS), (long) wanted);
    }

    /** A task takes every nth row, so all have equal shares of a triangle. */
    private static JavaRDD<Row> within(JavaSparkContext spark, Shared<?, Columns> shared, int tasks) {
        return spark.parallelize(IntStream.range(0, tasks).boxed().toList(), tasks)
                .flatMap(task -> {
                    Columns columns = shared.get();
                    Kind.Search search = columns.index().newSearch();
                    Iterator<Integer> rows = IntStream.iterate(
                                    task, row -> row < columns.items().size(), row -> row + tasks)
                            .iterator();
                    return Iter.flatMap(
                            rows, row -> hits(search, columns.items().get(row), row));
                });
    }

    private static JavaRDD<Row> between(JavaRDD<Item> rows, Shared<?, Columns> shared, int tasks) {
        return rows.keyBy(Item::iri)
                .partitionBy(new HashPartitioner(tasks))
                .values()
                .mapPartitions(items -> {
                    Kind.Search search = shared.get().index().newSearch();
                    return Iter.flatMap(items, row -> hits(search, row, Kind.ELSEWHERE));
                });
    }

    private static Iterator<Row> hits(Kind.Search search, Item row, int own) {
        TaskContext.get().killTaskIfInterrupted();
        return search.hits(row, own).iterator();
    }
}
