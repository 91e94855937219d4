package akin.spark;

import akin.api.IcModel;
import akin.api.SetSimilarity;
import akin.api.Similarity;
import akin.api.Source;
import akin.api.records.RecordOptions;
import akin.core.Cancellation;
import akin.core.Reporter;
import akin.core.WrongCallException;
import akin.loader.Sheet;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The job's arguments, and the way from them to its result. */
final class MatrixCall {
    private static final List<String> OF_ENTITIES =
            Stream.of(akin.api.Option.values()).map(akin.api.Option::key).toList();
    private static final List<String> OF_RECORDS = Stream.concat(
                    RecordOptions.OF_SCORES.stream(), Stream.of(RecordOptions.THRESHOLD, akin.api.Option.MIN.key()))
            .toList();

    @Option(
            names = "--entities",
            paramLabel = "TABLE",
            description =
                    "The rows: a table with the columns entity and term. It is Parquet, unless its name ends in .csv or .tsv.")
    private @Nullable String entities;

    @Option(
            names = "--records",
            paramLabel = "TABLE",
            description = "The rows: a table with a column record, and one for each attribute.")
    private @Nullable String records;

    @Option(
            names = "--against",
            paramLabel = "TABLE",
            description = "The columns, which are broadcast. Default: the same as the rows.")
    private @Nullable String against;

    @Option(
            names = "--output",
            paramLabel = "FOLDER",
            required = true,
            description = "A new folder for the result. It is Parquet, unless its name ends in .csv or .tsv.")
    private String output = "";

    @Option(names = "--top", paramLabel = "K", description = "Only the best K of each row. Give this, --min, or both.")
    private @Nullable Integer top;

    @Option(
            names = "--data",
            paramLabel = "FILE",
            description = "An ontology, or annotations for --ic corpus; repeatable.")
    private List<String> data = new ArrayList<>();

    @Option(names = "--store", paramLabel = "DIR", description = "A TDB2 store on the driver, as 'akin load' makes.")
    private @Nullable Path store;

    @Option(names = "--reason", description = "With --data: add the is_a links that ELK infers.")
    private boolean reason;

    @Option(names = "--id-column", paramLabel = "NAME", description = "The column that names the entity or the record.")
    private @Nullable String idColumn;

    @Option(names = "--term-column", paramLabel = "NAME", description = "The column of terms, or of arrays of terms.")
    private @Nullable String termColumn;

    @Option(
            names = "--weights",
            paramLabel = "COLUMN=WEIGHT",
            split = ",",
            description = "The weights of records' columns. Default: the table's row 'weight', else equal.")
    private Map<String, String> weights = new LinkedHashMap<>();

    @Option(
            names = "--separator",
            paramLabel = "TEXT",
            description = "Read the tables as text, with this between the cells.")
    private @Nullable String separator;

    @Option(
            names = "--tasks",
            paramLabel = "N",
            description = "How many parts to score and write. Default: by the number of pairs and cores.")
    private @Nullable Integer tasks;

    @Option(
            names = "--block-size",
            paramLabel = "N",
            description = "How many entities a row meets at a time. Default: ${DEFAULT-VALUE}.")
    private int blockSize = 65_536;

    /** The options that have the same names and values as on the command line. */
    static List<String> scoringOptions() {
        return Stream.concat(OF_ENTITIES.stream(), OF_RECORDS.stream())
                .distinct()
                .toList();
    }

    /** Makes all the checks that need no data. */
    Settings check(Map<String, String> scoring) {
        require((entities == null) != (records == null), "give --entities or --records");
        require(
                Stream.of(top, tasks, blockSize).allMatch(count -> count == null || count > 0),
                "--top, --tasks and --block-size must be above 0");
        Settings settings = new Settings(scoring);
        require(top != null || settings.options().min().isPresent(), "give --top or --min; --min 0 keeps every pair");
        boolean needsTerms = true;
        if (entities != null) {
            Settings.requireKnown(scoring.keySet(), OF_ENTITIES, "--entities");
            SetSimilarity.requireSimilarity(settings.options());
            require(weights.isEmpty(), "--weights needs --records");
        } else {
            Settings.requireKnown(scoring.keySet(), OF_RECORDS, "--records");
            RecordOptions.requireFraction("min", settings.options().min().orElse(0));
            require(termColumn == null, "--term-column needs --entities");
            needsTerms = settings.ofRecords().labels().isPresent();
        }
        require(!files().isEmpty() || !needsTerms, "give the ontology with --data or --store");
        return settings;
    }

    Dataset<Row> pairs(SparkSession session, Settings settings, Reporter reporter) {
        JavaSparkContext spark = JavaSparkContext.fromSparkContext(session.sparkContext());
        org.apache.hadoop.fs.Path folder = new org.apache.hadoop.fs.Path(output);
        require(
                !Uncheck.get(
                        () -> folder.getFileSystem(spark.hadoopConfiguration()).exists(folder)),
                output + " exists already; name a new folder");
        List<InputTable> tables = tables(session, settings, reporter);
        OntologyFacts ontology = files().read(spark, settings, reporter);
        List<Pairs.Side> sides = new ArrayList<>();
        Kind kind;
        if (entities != null) {
            Entities sets = new Entities(settings, Objects.requireNonNullElse(top, 0), blockSize);
            tables.forEach(table -> sides.add(new Pairs.Side(table.path(), sets.items(table, sides.size()))));
            if (settings.options().ic() instanceof IcModel.Counted
                    && ontology.annotations().isEmpty()) {
                ontology = ontology.withCorpus(sides.stream()
                        .flatMap(side -> side.items().map(Item::compact).collect().stream())
                        .toList());
            }
            kind = sets;
        } else {
            List<RecordTable> read = tables.stream()
                    .map(table -> RecordTable.of(table, weights, reporter))
                    .toList();
            tables.forEach(table -> sides.add(
                    new Pairs.Side(table.path(), read.get(sides.size()).items(table, sides.size()))));
            kind = new Records(settings, Objects.requireNonNullElse(top, 0), read);
        }
        Shared<?, Source> source = ontology.broadcast(spark);
        new Similarity(source.get(), settings.options(), Cancellation.NEVER)
                .doubts()
                .forEach(reporter::warn);
        return Pairs.of(
                session, kind, source, sides, tasks == null ? OptionalInt.empty() : OptionalInt.of(tasks), reporter);
    }

    void write(Dataset<Row> pairs) {
        TableFormat.of(output).write(pairs, output);
    }

    /** A column that the user names need be in only one of two tables. */
    private List<InputTable> tables(SparkSession session, Settings settings, Reporter reporter) {
        List<InputTable> tables = Stream.of(entities, records, against)
                .filter(Objects::nonNull)
                .map(path -> InputTable.read(session, path, Optional.ofNullable(separator), reporter))
                .collect(Collectors.toCollection(ArrayList::new));
        Set<String> ignored = settings.ofRecords().ignored();
        Stream.concat(Stream.of(idColumn, termColumn).filter(Objects::nonNull), ignored.stream())
                .forEach(name -> require(
                        tables.stream().anyMatch(table -> table.place(name) != Sheet.ABSENT),
                        "there is no column '" + name + "', only "
                                + tables.get(0).header()));
        Optional.ofNullable(idColumn)
                .ifPresent(
                        name -> tables.replaceAll(table -> table.naming(name, entities == null ? "record" : "entity")));
        Optional.ofNullable(termColumn).ifPresent(name -> tables.replaceAll(table -> table.naming(name, "term_id")));
        tables.replaceAll(table -> table.without(ignored));
        return tables;
    }

    private OntologyFiles files() {
        return new OntologyFiles(data, Optional.ofNullable(store), reason);
    }

    private static void require(boolean condition, String otherwise) {
        if (!condition) {
            throw new WrongCallException(otherwise);
        }
    }
}
