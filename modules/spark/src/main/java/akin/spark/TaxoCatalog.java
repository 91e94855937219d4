package akin.spark;

import akin.api.Option;
import akin.api.Similarity;
import akin.api.Source;
import akin.core.Cancellation;
import akin.core.Reporter;
import akin.core.WrongCallException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.analysis.NoSuchFunctionException;
import org.apache.spark.sql.connector.catalog.FunctionCatalog;
import org.apache.spark.sql.connector.catalog.Identifier;
import org.apache.spark.sql.connector.catalog.functions.UnboundFunction;
import org.apache.spark.sql.util.CaseInsensitiveStringMap;
import org.slf4j.LoggerFactory;

/**
 * The term and set measures as Spark SQL functions. The setting {@code spark.sql.catalog.taxo=akin.spark.TaxoCatalog}
 * makes {@code taxo.lin(a, b)} and the others known, and settings below that name give the ontology and any options. The
 * driver reads the ontology once, at the first use in a session.
 */
public final class TaxoCatalog implements FunctionCatalog {
    private static final String DATA = "data";
    private static final String STORE = "store";
    private static final String REASON = "reason";
    private static final List<String> OPTIONS = Stream.concat(
                    Stream.of(DATA, STORE, REASON),
                    Stream.of(Option.values())
                            .filter(option -> option != Option.MIN)
                            .map(Option::key))
            .toList();

    private String name = "";
    private List<UnboundFunction> functions = List.of();

    /** Makes {@code taxo.lin} and the others known in a session, over some ontology files. */
    public static void register(SparkSession session, String... files) {
        register(session, "taxo", Map.of(DATA, String.join(",", files)));
    }

    /** The same under any name, with {@code data} or {@code store} among the options. */
    public static void register(SparkSession session, String name, Map<String, String> options) {
        String setting = "spark.sql.catalog." + name;
        if (session.conf().getOption(setting).isDefined()) {
            throw new WrongCallException(
                    "the session has a catalog '" + name + "' already, and Spark would keep that; give another name");
        }
        Settings.requireKnown(options.keySet(), OPTIONS, name);
        options.forEach((key, value) -> session.conf().set(setting + "." + key, value));
        session.conf().set(setting, TaxoCatalog.class.getName());
    }

    @Override
    public void initialize(String catalog, CaseInsensitiveStringMap options) {
        Settings.requireKnown(options.keySet(), OPTIONS, catalog);
        Settings settings = new Settings(options);
        OntologyFiles files = new OntologyFiles(
                Stream.of(options.getOrDefault(DATA, "").split(","))
                        .map(String::strip)
                        .filter(file -> !file.isEmpty())
                        .toList(),
                Optional.ofNullable(options.get(STORE)).map(Path::of),
                options.getBoolean(REASON, false));
        if (files.isEmpty()) {
            throw new WrongCallException("name the ontology in spark.sql.catalog." + catalog + "." + DATA);
        }
        JavaSparkContext spark =
                JavaSparkContext.fromSparkContext(SparkSession.active().sparkContext());
        Reporter log = LoggerFactory.getLogger(TaxoCatalog.class)::warn;
        Shared<?, Source> source = files.read(spark, settings, log).broadcast(spark);
        Similarity similarity = new Similarity(source.get(), settings.options(), Cancellation.NEVER);
        similarity.doubts().forEach(log::warn);
        name = catalog;
        functions = SqlDefinition.all().stream()
                .<UnboundFunction>map(definition -> new SqlFunction(definition, source, settings))
                .toList();
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Identifier[] listFunctions(String[] namespace) {
        return functions.stream()
                .filter(function -> namespace.length == 0)
                .map(function -> Identifier.of(namespace, function.name()))
                .toArray(Identifier[]::new);
    }

    @Override
    public UnboundFunction loadFunction(Identifier identifier) throws NoSuchFunctionException {
        return functions.stream()
                .filter(function ->
                        identifier.namespace().length == 0 && function.name().equalsIgnoreCase(identifier.name()))
                .findFirst()
                .orElseThrow(() -> new NoSuchFunctionException(identifier));
    }
}
