package akin.bench;

import akin.api.Iris;
import akin.api.Relations;
import akin.api.TermIndex;
import akin.jena.GraphSource;
import akin.loader.Input;
import akin.loader.Loader;
import akin.loader.Reading;
import akin.loader.Store;
import akin.taxonomy.Taxonomy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.system.Txn;

/**
 * Times the Spark job beside {@code akin matrix}, as whole processes that keep the ten best matches of each patient. A run
 * on a handful of patients gives the start-up, and what a larger one takes beyond that gives the rate.
 *
 * <p>Arguments: ONTOLOGY [PATIENTS [RUNS [MASTER]]]. The master must use all of this machine's cores, and by default has an
 * executor process on each. It needs what {@code mvn -Pspark -Dquick verify} builds.
 */
public final class SparkReport {
    private static final Path SPARK =
            Path.of(System.getProperty("akin.root"), "modules/spark/target").normalize();
    private static final int TERMS_PER_PATIENT = 10;
    private static final int HANDFUL = 20;
    private static final int PROJECTED = 500_000;
    private static final int CORES = Runtime.getRuntime().availableProcessors();

    /**
     * One program's costs.
     *
     * @param startUp in seconds
     * @param rate in pairs a second, for each core
     */
    private record Cost(double startUp, double rate) {
        double seconds(double patients, int cores) {
            return startUp + patients * patients / (rate * cores);
        }
    }

    @FunctionalInterface
    private interface Program {
        double seconds(Path cohort) throws IOException, InterruptedException;
    }

    private SparkReport() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        String ontology = arguments[0];
        int patients = arguments.length > 1 ? Integer.parseInt(arguments[1]) : 20_000;
        if (!Files.isDirectory(SPARK.resolve("spark-home"))) {
            throw new IOException("first run: mvn -Pspark -Dquick verify");
        }
        String master = arguments.length > 3 ? arguments[3] : "local-cluster[" + CORES + ",1,1024]";
        Path folder = Files.createTempDirectory("akin-spark");
        try {
            Timing timing =
                    new Timing(new Workspace(folder), arguments.length > 2 ? Integer.parseInt(arguments[2]) : 3, 0);
            List<String> terms = largestTaxonomy(ontology);
            Path small = cohort(folder, terms, HANDFUL);
            Path large = cohort(folder, terms, patients);
            Cost alone = cost(
                    cohort -> timing.akin(
                            "", "matrix", "--entities", "--top", "10", "--data", ontology, "--data", cohort.toString()),
                    small,
                    large,
                    patients);
            Cost spark = cost(cohort -> submit(timing, master, ontology, cohort), small, large, patients);
            print(alone, spark, patients);
        } finally {
            FileUtils.deleteDirectory(folder.toFile());
        }
    }

    private static Cost cost(Program program, Path small, Path large, int patients)
            throws IOException, InterruptedException {
        double startUp = program.seconds(small);
        return new Cost(startUp, (double) patients * patients / (program.seconds(large) - startUp) / CORES);
    }

    private static double submit(Timing timing, String master, String ontology, Path cohort)
            throws IOException, InterruptedException {
        Path home = SPARK.resolve("spark-home");
        Path output = cohort.resolveSibling("output");
        double[] seconds = new double[timing.runs()];
        for (int run = 0; run < seconds.length; run++) {
            FileUtils.deleteDirectory(output.toFile());
            ProcessBuilder process = new ProcessBuilder(
                    Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                    "@" + home.resolve("java.options"),
                    "-cp",
                    home.resolve("jars") + "/*",
                    "org.apache.spark.deploy.SparkSubmit",
                    "--master",
                    master,
                    "--conf",
                    "spark.ui.enabled=false",
                    SPARK.resolve("akin-spark.jar").toString(),
                    "--entities",
                    cohort.toString(),
                    "--top",
                    "10",
                    "--data",
                    ontology,
                    "--output",
                    output.toString());
            process.environment()
                    .putAll(Map.of(
                            "SPARK_HOME",
                            home.toString(),
                            "SPARK_SCALA_VERSION",
                            "2.13",
                            "SPARK_LOCAL_IP",
                            "127.0.0.1"));
            seconds[run] = timing.once().process(process);
        }
        Arrays.sort(seconds);
        return seconds[seconds.length / 2];
    }

    private static void print(Cost alone, Cost spark, int patients) {
        System.out.printf(
                "%,d patients on %d cores%n%n| | Start-up | Whole run | Pairs/s for each core |%n|---|---|---|---|%n",
                patients, CORES);
        String row = "| %s | %.1f s | %.1f s | %,.0f |%n";
        System.out.printf(row, "`akin matrix`", alone.startUp(), alone.seconds(patients, CORES), alone.rate());
        System.out.printf(row, "Spark", spark.startUp(), spark.seconds(patients, CORES), spark.rate());
        System.out.printf(
                "%nSpark has %.0f%% of the command line's rate. Projected from these figures:%n%n",
                100 * spark.rate() / alone.rate());
        System.out.printf("| Cores | Spark pays from | %,d patients |%n|---|---|---|%n", PROJECTED);
        System.out.printf("| %d, `akin matrix` | | %,.0f min |%n", CORES, alone.seconds(PROJECTED, CORES) / 60);
        for (int cores : List.of(4 * CORES, 16 * CORES, 64 * CORES)) {
            double savedPerPair = 1 / (alone.rate() * CORES) - 1 / (spark.rate() * cores);
            System.out.printf(
                    "| %d, Spark | %,.0f patients | %,.0f min |%n",
                    cores,
                    Math.sqrt((spark.startUp() - alone.startUp()) / savedPerPair),
                    spark.seconds(PROJECTED, cores) / 60);
        }
    }

    private static List<String> largestTaxonomy(String ontology) {
        DatasetGraph dataset = Store.inMemory();
        Loader.fill(List.of(Input.of(Path.of(ontology))), dataset, new Reading(false, true), warning -> {});
        TermIndex terms = Txn.calculateRead(
                dataset, () -> GraphSource.of(dataset, dataset.getUnionGraph()).terms(Relations.DEFAULT));
        Taxonomy largest = Collections.max(terms.hierarchy().taxonomies(), Comparator.comparingInt(Taxonomy::size));
        return IntStream.range(largest.root(), largest.end())
                .mapToObj(terms::iri)
                .flatMap(Optional::stream)
                .map(Iris::shorten)
                .toList();
    }

    private static Path cohort(Path folder, List<String> terms, int patients) throws IOException {
        Random random = new Random(1);
        return Files.write(
                folder.resolve(patients + ".csv"),
                Stream.concat(
                                Stream.of("entity,term"),
                                IntStream.range(0, patients * TERMS_PER_PATIENT)
                                        .mapToObj(row -> "p" + row / TERMS_PER_PATIENT + ","
                                                + terms.get(random.nextInt(terms.size()))))
                        .toList());
    }
}
