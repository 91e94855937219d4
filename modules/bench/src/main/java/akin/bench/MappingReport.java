package akin.bench;

import akin.api.mapping.Accuracy;
import akin.api.mapping.Mapping;
import akin.api.mapping.MatchOptions;
import akin.api.mapping.MatchRequest;
import akin.api.mapping.Matches;
import akin.core.Cancellation;
import akin.core.Reporter;
import akin.jena.GraphSource;
import akin.jena.OntologyReader;
import akin.loader.Input;
import akin.loader.Loader;
import akin.loader.MappingFiles;
import akin.loader.Reading;
import akin.loader.Store;
import akin.ranking.mapping.MatchSettings;
import akin.ranking.mapping.Ontology;
import akin.ranking.mapping.Scoring;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.jena.sparql.core.DatasetGraph;

/**
 * Prints Markdown tables of the matcher's accuracy, time and memory. Its argument is a folder with the OAEI's {@code
 * anatomy/} (mouse.owl.gz, human.owl.gz, reference.rdf.gz) and {@code conference/} (A.owl, B.owl, A-B.rdf).
 */
public final class MappingReport {
    private static final Reporter QUIET = warning -> {};
    private static final int THREADS = Runtime.getRuntime().availableProcessors();

    /** Two ontologies, and their right alignment. */
    record Task(Path source, Path target, Path reference) {
        Matches match(Scoring scoring) {
            return align(read(source), read(target), scoring);
        }

        List<Mapping> expected() {
            return MappingFiles.read(Input.of(reference), QUIET);
        }
    }

    private final Timing timing;
    private final PrintStream out;

    MappingReport(Timing timing, PrintStream out) {
        this.timing = timing;
        this.out = out;
    }

    public static void main(String[] arguments) throws Exception {
        Path anatomy = Path.of(arguments[0], "anatomy");
        Path ontologies = Path.of(System.getProperty("akin.root"), "ontologies");
        Task mouseToHuman = new Task(
                anatomy.resolve("mouse.owl.gz"), anatomy.resolve("human.owl.gz"), anatomy.resolve("reference.rdf.gz"));
        Map<String, List<Task>> tracks = new LinkedHashMap<>();
        tracks.put("Anatomy", List.of(mouseToHuman));
        tracks.put("Conference", pairsIn(Path.of(arguments[0], "conference")));
        tracks.put(
                "Physics",
                List.of(new Task(
                        ontologies.resolve("school-physics.ofn"),
                        ontologies.resolve("college-physics.omn"),
                        ontologies.resolve("physics/reference.sssom.tsv"))));
        Workspace.temporary(workspace -> {
            MappingReport report = new MappingReport(new Timing(workspace, 3, 0), System.out);
            report.printAccuracy(tracks);
            report.printTimes(mouseToHuman, List.of(6_250, 12_500, 25_000, 50_000));
        });
    }

    private static List<Task> pairsIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString().split("[-.]"))
                    .filter(parts -> parts.length == 3 && parts[2].equals("rdf"))
                    .map(parts -> new Task(
                            folder.resolve(parts[0] + ".owl"),
                            folder.resolve(parts[1] + ".owl"),
                            folder.resolve(parts[0] + "-" + parts[1] + ".rdf")))
                    .toList();
        }
    }

    /** The counts of a track's tasks are pooled. */
    void printAccuracy(Map<String, List<Task>> tracks) {
        out.println("| Track | Scoring | Precision | Recall | F1 | Right partner first |\n|---|---|---|---|---|---|");
        tracks.forEach((track, tasks) -> {
            for (Scoring scoring : Scoring.values()) {
                Accuracy pooled = new Accuracy(0, 0, 0);
                double first = 0;
                for (Task task : tasks) {
                    Matches matches = task.match(scoring);
                    List<Mapping> expected = task.expected();
                    pooled = pooled.plus(matches.accuracy(expected, QUIET));
                    first += (double) expected.stream()
                            .filter(mapping -> comesFirst(mapping, matches))
                            .count();
                }
                out.printf(
                        Locale.ROOT,
                        "| %s | %s | %.3f | %.3f | %.3f | %.3f |%n",
                        track,
                        scoring.key(),
                        pooled.precision(),
                        pooled.recall(),
                        pooled.f1(),
                        first / pooled.expected());
            }
        });
    }

    private static boolean comesFirst(Mapping mapping, Matches matches) {
        return mapping.verdict() == Mapping.Verdict.EQUIVALENT
                && matches.candidates(mapping.subject()).stream()
                        .limit(1)
                        .anyMatch(best -> best.target().iri().equals(mapping.object()));
    }

    void printTimes(Task anatomy, List<Integer> sizes) throws IOException, InterruptedException {
        out.printf("%nJava %s, %d cores.%n%n", Runtime.version().feature(), THREADS);
        out.println(
                "| Work | `akin map`, start-up included | Matching alone | Heap held | F1 |\n|---|---|---|---|---|");
        printTime("Anatomy", anatomy, timing);
        Path folder = timing.workspace().folder();
        Task twins = new Task(folder.resolve("a.nt"), folder.resolve("b.nt"), folder.resolve("same.nt"));
        for (int size : sizes) {
            new TwinOntologies(size).write(twins.source(), twins.target(), twins.reference());
            printTime(String.format(Locale.ROOT, "%,d made-up classes a side", size), twins, timing.once());
        }
    }

    private void printTime(String name, Task task, Timing runs) throws IOException, InterruptedException {
        double whole = runs.akin(
                "-Xmx1g", "map", task.source().toString(), task.target().toString());
        Ontology source = read(task.source());
        Ontology target = read(task.target());
        long before = Timing.heapBytes();
        long start = System.nanoTime();
        Matches matches = align(source, target, MatchSettings.DEFAULT.scoring());
        double seconds = (System.nanoTime() - start) / 1e9;
        double megabytes = (Timing.heapBytes() - before) / 1e6;
        out.printf(
                Locale.ROOT,
                "| %s | %.1f s | %.1f s | %.0f MB | %.3f |%n",
                name,
                whole,
                seconds,
                megabytes,
                matches.accuracy(task.expected(), QUIET).f1());
    }

    private static Matches align(Ontology source, Ontology target, Scoring scoring) {
        MatchSettings settings = MatchOptions.parse(Map.of("scoring", scoring.key()));
        return new Matches(
                new MatchRequest(source, target, List.of(), List.of(), settings), THREADS, Cancellation.NEVER, QUIET);
    }

    private static Ontology read(Path file) {
        DatasetGraph dataset = Store.inMemory();
        Loader.fill(List.of(Input.of(file)), dataset, Reading.WHOLE, QUIET);
        return OntologyReader.read(GraphSource.of(dataset, dataset.getUnionGraph()));
    }
}
