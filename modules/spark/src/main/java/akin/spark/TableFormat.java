package akin.spark;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.udf;

import akin.loader.Table;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.types.DataTypes;

/** The format of a file, or of a folder of files, which goes by its name. */
enum TableFormat {
    PARQUET(""),
    CSV(","),
    TSV("\t");

    private static final Pattern TEXT = Pattern.compile("(?is).*\\.(csv|tsv|tab|txt)(\\.gz|\\.bz2)?/*");

    private final String separator;

    TableFormat(String separator) {
        this.separator = separator;
    }

    static TableFormat of(String path) {
        Matcher text = TEXT.matcher(path);
        if (!text.matches()) {
            return PARQUET;
        }
        return text.group(1).equalsIgnoreCase("csv") ? CSV : TSV;
    }

    /** Spark's options for text as RFC 4180 and spreadsheets have it. Its own default escapes with backslashes. */
    Map<String, String> dialect() {
        return Map.of("sep", separator, "escape", "\"", "multiLine", "true");
    }

    /** Spark refuses a folder that exists, and adds the file _SUCCESS once all parts are there. */
    void write(Dataset<Row> pairs, String folder) {
        if (this == PARQUET) {
            pairs.write().parquet(folder);
            return;
        }
        UDF1<String, String> defuse = Table::defuse;
        for (String id : List.of("a", "b")) {
            pairs = pairs.withColumn(id, udf(defuse, DataTypes.StringType).apply(col(id)));
        }
        pairs.write()
                .options(dialect())
                .option("header", true)
                .option("extension", name().toLowerCase(Locale.ROOT))
                .csv(folder);
    }
}
