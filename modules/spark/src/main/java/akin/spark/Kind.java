package akin.spark;

import akin.api.Source;
import java.io.Serializable;
import java.util.Iterator;
import java.util.List;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.StructType;

/** What the job compares: entities, or records. */
sealed interface Kind extends Serializable permits Entities, Records {
    /** Stands for the place of a row that is not among the columns. */
    int ELSEWHERE = -1;

    /** The columns, ready to score against. Any number of threads may share them. */
    @FunctionalInterface
    interface Index {
        Search newSearch();
    }

    /** Scores one row after another, on one thread. */
    @FunctionalInterface
    interface Search {
        /** The row's part of the result, given its own place among the columns. */
        List<Row> hits(Item row, int own);
    }

    /** Those of the result. */
    StructType schema();

    /** Checks some items, and says what is doubtful in them. */
    Survey survey(Iterator<Item> items, Source source);

    /**
     * Prepares the columns.
     *
     * @param columns in the order of their IRIs
     * @param survey of both tables
     */
    Index index(List<Item> columns, Source source, Survey survey);
}
