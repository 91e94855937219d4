package akin.bench;

import akin.api.ranking.RankOption;
import akin.api.ranking.RankSettings;
import akin.loader.Input;
import akin.loader.Loader;
import akin.loader.Store;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.system.Txn;

/** Prints the experiments on k-partite ranking, as Markdown tables. */
public final class RankingReport {
    private static final String USAGE = "usage: ranking train ONTOLOGY | ranking go ONTOLOGY ANNOTATIONS"
            + " | ranking england TAXONOMY PROGRAMME | ranking physh FILE. One store may stand for the files";
    /** Leaves room for the rest of the process within 2 GB. */
    private static final String HEAP = "-Xmx1536m";

    private RankingReport() {}

    public static void main(String[] arguments) throws Exception {
        print(List.of(arguments), 3, System.out);
    }

    static void print(List<String> arguments, int runs, PrintStream out) throws IOException, InterruptedException {
        if (arguments.size() < 2) {
            throw new IllegalArgumentException(USAGE);
        }
        List<Path> data = arguments.stream().skip(1).map(Path::of).toList();
        switch (arguments.get(0)) {
            case "train" -> printTraining(data.get(0), runs, out);
            case "go" -> read(data, dataset -> new NearestTerms(dataset, out).print());
            case "england" -> read(data, dataset -> new HeldOutTerms(out).printKeyStages(dataset));
            case "physh" -> read(data, dataset -> new HeldOutTerms(out).printBranches(dataset));
            default -> throw new IllegalArgumentException(USAGE);
        }
    }

    /** The defaults, and then with one part of the learner taken away. */
    static Map<String, RankSettings> variants() {
        Map<String, RankSettings> variants = new LinkedHashMap<>();
        variants.put("Defaults", RankSettings.DEFAULT);
        variants.put("`--bystanders ignore`", RankSettings.parse(Map.of(RankOption.BYSTANDERS, "ignore")));
        variants.put("`--wavelet none`", RankSettings.parse(Map.of(RankOption.WAVELET, "none")));
        return variants;
    }

    private static void printTraining(Path ontology, int runs, PrintStream out)
            throws IOException, InterruptedException {
        String flag = Files.isDirectory(ontology) ? "--store" : "--data";
        double seconds = new Timing(new Workspace(ontology), runs, 0)
                .akin(HEAP, "rank", "train", "--model", "urn:akin:bench:model", flag, ontology.toString());
        out.println("| Work | Time | Target |\n|---|---|---|");
        out.printf(Locale.ROOT, "| `akin rank train %s`, with `%s` | %.1f s | 60 s |%n", flag, HEAP, seconds);
    }

    private static void read(List<Path> data, Consumer<DatasetGraph> work) {
        boolean stored = Files.isDirectory(data.get(0));
        DatasetGraph dataset = stored ? Store.open(data.get(0)) : Store.inMemory();
        if (!stored) {
            Loader.fill(data.stream().map(Input::of).toList(), dataset, System.err::println);
        }
        Txn.executeRead(dataset, () -> work.accept(dataset));
    }
}
