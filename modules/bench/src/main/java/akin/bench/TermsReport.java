package akin.bench;

import akin.api.Relations;
import akin.api.Similarity;
import akin.api.TermFacts;
import akin.api.TermIndex;
import akin.bench.Workspace.Term;
import akin.core.Cancellation;
import akin.jena.GraphSource;
import akin.loader.Store;
import akin.taxonomy.InformationContent;
import akin.taxonomy.IntrinsicIc;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.ref.Reference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.tdb2.sys.TDBInternal;
import org.monarchinitiative.phenol.ontology.similarity.PairwiseResnikSimilarity;
import org.openjdk.jmh.runner.RunnerException;
import slib.utils.ex.SLIB_Exception;

/** Runs every benchmark, and prints a Markdown table of Akin beside its yardstick. */
public final class TermsReport {
    private static final int WIDE_ROWS = 17_000;
    private static final int WIDE_COLUMNS = 39_000;
    private static final String SMALL_HEAP = "-Xmx1g";
    private static final int CHECKED_PAIRS = 1_000;
    private static final int STRING_OVERHEAD = 48;

    private final Path ontology;
    private final Workspace workspace;
    private final Timing timing;
    private final PrintStream out;

    TermsReport(Path ontology, Timing timing, PrintStream out) {
        this.ontology = ontology;
        this.workspace = timing.workspace();
        this.timing = timing;
        this.out = out;
    }

    public static void main(String[] arguments) throws Exception {
        Workspace.temporary(workspace -> new TermsReport(
                        Path.of(arguments[0]), new Timing(workspace, Timing.RUNS, Timing.ITERATION_MILLIS), System.out)
                .print());
    }

    void print() throws IOException, InterruptedException, RunnerException, SLIB_Exception {
        double load = load();
        String root = workspace.prepare();
        checkAgreement();
        out.printf(
                Locale.ROOT,
                "%s: %,d terms under %s. Java %s, %d cores.%n%n",
                ontology.getFileName(),
                workspace.terms().size(),
                root,
                Runtime.version().feature(),
                Runtime.getRuntime().availableProcessors());
        out.println("| Work | Akin | Yardstick | Akin is faster by | Target |\n|---|---|---|---|---|");
        double smlLin = timing.method(SmlBenchmark.class, "pair", "measure", "lin");
        printPairs(smlLin);
        printMatrices(root, smlLin);
        printCores("0.95");
        printCores("0.5");
        printSparql();
        printStartUp();
        double standard = timing.once().main(StandardLoad.class, ontology, workspace.folder());
        row(
                "`akin load`",
                seconds(load),
                "OWL API, RDF/XML and tdbloader, " + seconds(standard),
                standard / load,
                "2×");
        double again = load();
        row(
                "The same, over the loaded release",
                seconds(again),
                "the same, " + seconds(standard),
                standard / again,
                "");
        out.printf(
                Locale.ROOT, "| The index of the whole ontology | %.1f MB | | | under 20 MB |%n", indexBytes() / 1e6);
    }

    private double load() throws IOException, InterruptedException {
        return timing.once()
                .akin(
                        "",
                        "load",
                        ontology.toString(),
                        "--store",
                        workspace.store().toString());
    }

    /** What the heap gives back when the default index, its IC and the facts that it is filed under are let go. */
    private long indexBytes() {
        List<Object> held = new ArrayList<>();
        DatasetGraph store = Store.open(workspace.store());
        store.executeRead(() -> {
            TermFacts facts = GraphSource.of(store, store.getUnionGraph()).facts(Relations.DEFAULT);
            TermIndex index = new TermIndex(facts, Cancellation.NEVER);
            held.addAll(List.of(facts, index, InformationContent.of(index.hierarchy(), IntrinsicIc.SECO)));
        });
        TDBInternal.expel(store);
        long before = Timing.heapBytes();
        // TDB2's cache of nodes may still share the IRIs, so they are counted apart.
        long iris = ((TermIndex) held.get(1))
                .iris().stream()
                        .mapToLong(iri -> STRING_OVERHEAD + iri.length())
                        .sum();
        List<String> kept = List.copyOf(((TermIndex) held.get(1)).iris());
        held.clear();
        try {
            return before - Timing.heapBytes() + iris;
        } finally {
            Reference.reachabilityFence(kept);
        }
    }

    /** A ratio means nothing unless both do the same sum. */
    private void checkAgreement() throws IOException, SLIB_Exception {
        Similarity akin = workspace.akin("resnik");
        Sml sml = new Sml(workspace.smlOntology(), "resnik");
        Phenol phenol = new Phenol();
        PairwiseResnikSimilarity resnik = phenol.read(workspace, akin);
        List<Term> drawn = workspace.draw(2 * CHECKED_PAIRS, 5);
        for (int i = 0; i < drawn.size(); i += 2) {
            int a = drawn.get(i).number();
            int b = drawn.get(i + 1).number();
            if (!(Math.abs(akin.score(a, b) - sml.score(sml.term(a), sml.term(b))) < 1e-12)
                    || akin.score(a, b) != resnik.computeScore(phenol.id(a), phenol.id(b))) {
                throw new IllegalStateException("Akin and a peer disagree on " + drawn.subList(i, i + 2));
            }
        }
    }

    private void printPairs(double smlLin) throws RunnerException {
        double smlResnik = timing.method(SmlBenchmark.class, "pair", "measure", "resnik");
        printPair("lin", "SML", smlLin, "58×");
        double resnik = timing.method(AkinBenchmark.class, "pair", "measure", "resnik");
        double phenol = timing.method(Phenol.class, "pair", "measure", "resnik");
        row("`resnik`, random pairs", rate(resnik), "SML, " + rate(smlResnik), smlResnik / resnik, "58×");
        row("The same", rate(resnik), "phenol, " + rate(phenol), phenol / resnik, "10×");
        for (String measure : List.of("wuPalmer", "path", "leacockChodorow", "alMubaidNguyen", "li")) {
            printPair(measure, "SML's Lin", smlLin, "15×");
        }
        printPair("wang", "SML's Lin", smlLin, "10×");
    }

    private void printPair(String measure, String peer, double peerSeconds, String target) throws RunnerException {
        double akin = timing.method(AkinBenchmark.class, "pair", "measure", measure);
        row("`" + measure + "`, random pairs", rate(akin), peer + ", " + rate(peerSeconds), peerSeconds / akin, target);
    }

    private void printMatrices(String root, double smlLin) throws RunnerException, IOException, InterruptedException {
        double akin = timing.method(AkinBenchmark.class, "matrix", "measure", "lin");
        double sml = timing.method(SmlBenchmark.class, "matrix", "measure", "lin");
        row("Lin matrix, 2,000 terms", seconds(akin), "SML, " + seconds(sml), sml / akin, "60×");

        double terms = workspace.terms().size();
        double pairs = terms * (terms - 1) / 2;
        double all = timing.akin("", matrix("0.95", "--under", root));
        String work = String.format(Locale.ROOT, "`akin matrix --min 0.95`, all %.0f million pairs", pairs / 1e6);
        row(work, seconds(all), "SML's Lin, " + rate(smlLin), smlLin * pairs / all, "300×");
    }

    /** A high minimum leaves little but the start-up, and a low one much to score and print. */
    private void printCores(String min) throws IOException, InterruptedException {
        String[] command = matrix(min, "--terms", list("rows", WIDE_ROWS), "--against", list("columns", WIDE_COLUMNS));
        double all = timing.akin(SMALL_HEAP, command);
        String work = "`akin matrix --min " + min + "`, 17,000 by 39,000, in 1 GB";
        double oneThread = timing.akin(SMALL_HEAP, ArrayUtils.addAll(command, "--threads", "1"));
        row(work, seconds(all), "`--threads 1`, " + seconds(oneThread), oneThread / all, "");
        timing.akinOnOneCore(SMALL_HEAP, command)
                .ifPresent(one -> row("The same", seconds(all), "on one core, " + seconds(one), one / all, "1.7×"));
    }

    private String[] matrix(String min, String... choice) {
        return ArrayUtils.insert(
                0,
                choice,
                "matrix",
                "--min",
                min,
                "--relations",
                "is_a",
                "--store",
                workspace.store().toString());
    }

    /** Terms drawn with repeats, and fewer of them from a small ontology. */
    private String list(String name, int size) throws IOException {
        List<Term> drawn = workspace.draw(Math.min(size, 2 * workspace.terms().size()), size);
        return workspace.write(name, drawn.stream().map(Term::iri).toList());
    }

    private void printSparql() throws RunnerException {
        double stub = timing.method(SparqlBenchmark.class, "million", "form", "stub");
        double function = timing.method(SparqlBenchmark.class, "million", "form", "function");
        double property = timing.method(SparqlBenchmark.class, "million", "form", "property");
        String yardstick = "a stub function, " + seconds(stub);
        row("A million pairs in SPARQL, as a function", seconds(function), yardstick, stub / function, "0.77×");
        row("The same, as a property function", seconds(property), yardstick, stub / property, "0.77×");
    }

    private void printStartUp() throws IOException, InterruptedException {
        Term a = workspace.terms().get(0);
        Term b = workspace.terms().get(1);
        double sml = timing.main(Sml.class, workspace.smlOntology(), a.number(), b.number());
        double stored = timing.akin(
                "", "score", a.iri(), b.iri(), "--store", workspace.store().toString());
        double parsed = timing.akin("", "score", a.iri(), b.iri(), "--data", ontology.toString());
        String yardstick = "SML's process, " + seconds(sml);
        row("`akin score --store`, to the first score", seconds(stored), yardstick, sml / stored, "1×");
        row("`akin score --data`, to the first score", seconds(parsed), yardstick, sml / parsed, "0.5×");
    }

    private void row(String work, String akin, String yardstick, double ratio, String target) {
        String times = String.format(Locale.ROOT, ratio < 10 ? "%.2f×" : "%.0f×", ratio);
        out.println("| " + String.join(" | ", work, akin, yardstick, times, target) + " |");
    }

    private static String rate(double secondsPerPair) {
        return String.format(Locale.ROOT, "%.3g million/s", 1e-6 / secondsPerPair);
    }

    private static String seconds(double seconds) {
        return String.format(Locale.ROOT, "%.3g s", seconds);
    }
}
