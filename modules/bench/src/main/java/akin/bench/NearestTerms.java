package akin.bench;

import akin.api.Corpus;
import akin.api.Hit;
import akin.api.Options;
import akin.api.Similarity;
import akin.api.TermIndex;
import akin.api.ranking.Branches;
import akin.api.ranking.Examples;
import akin.api.ranking.Precision;
import akin.api.ranking.Precision.Answer;
import akin.api.ranking.RankModel;
import akin.api.ranking.RankSettings;
import akin.api.ranking.Scope;
import akin.core.Cancellation;
import akin.core.Reporter;
import akin.jena.GraphSource;
import akin.jena.RankGraphs;
import akin.ranking.Ridge;
import akin.taxonomy.Taxonomy;
import akin.taxonomy.TermMeasure;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.sparql.core.DatasetGraph;

/**
 * Lan and Gao's first experiment: P@N for the terms of the largest taxonomy, which in GO is the process terms. Their
 * experts' answers were never published, so two references stand in.
 */
final class NearestTerms {
    private static final List<Integer> NS = List.of(3, 5, 10, 20);
    private static final int CLOSEST = 20;
    private static final int SAMPLE = 1_000;
    private static final int LEAST_GENES = 5;
    private static final int THREADS = Runtime.getRuntime().availableProcessors();
    private static final Reporter REPORTER = System.err::println;

    private final DatasetGraph dataset;
    private final PrintStream out;
    private final RankGraphs view;
    private final Similarity wang;
    private final TermIndex terms;
    private final Taxonomy largest;
    private final List<Answer> byWang;
    private final List<Answer> byGenes;

    NearestTerms(DatasetGraph dataset, PrintStream out) {
        this.dataset = dataset;
        this.out = out;
        view = new RankGraphs(GraphSource.of(dataset, dataset.getUnionGraph()));
        wang = new Similarity(view.source(), Options.DEFAULT.with(TermMeasure.WANG), Cancellation.NEVER);
        terms = wang.terms();
        largest = Collections.max(terms.hierarchy().taxonomies(), Comparator.comparingInt(Taxonomy::size));
        byWang = closestByWang();
        byGenes = closestByGenes();
    }

    void print() {
        out.printf(
                Locale.ROOT,
                "%,d terms by Wang's measure, and %,d by shared genes.%n%n",
                byWang.size(),
                byGenes.size());
        out.println("| Rates | Method | AUC | Wang: P@3 | P@5 | P@10 | P@20 | Genes: P@3 | P@5 | P@10 | P@20 |");
        out.println("|---".repeat(3 + 2 * NS.size()) + "|");
        for (Scope.Choice choice : List.of(Scope.Choice.ALL, new Scope.Choice(List.of(), terms.iri(largest.root())))) {
            RankSettings settings = RankSettings.DEFAULT;
            Scope trained = new Scope(view, settings.relations(), choice);
            Examples examples = trained.examples(Branches.rates(trained, view.vertices(settings)), settings);
            RankModel model = RankModel.train(examples, settings, THREADS, Cancellation.NEVER, REPORTER);
            Ridge ridge = examples.regression(Cancellation.NEVER);
            Precision precision = new Precision(trained, model, ridge);
            Map<Precision.Method, double[]> first = precision.at(NS, byWang, THREADS, REPORTER);
            Map<Precision.Method, double[]> second = precision.at(NS, byGenes, THREADS, REPORTER);
            Map<Precision.Method, Double> aucs = Map.of(
                    Precision.Method.GAP_THEN_VECTOR, examples.auc(model::score),
                    Precision.Method.REGRESSION, examples.auc(ridge::score));
            first.forEach((method, values) -> out.printf(
                    "| %d | %s | %s | %s |%n",
                    examples.rateCount(),
                    method.key(),
                    cells(Optional.ofNullable(aucs.get(method)).stream().mapToDouble(Double::doubleValue)),
                    cells(DoubleStream.concat(Arrays.stream(values), Arrays.stream(second.get(method))))));
        }
    }

    static String cells(DoubleStream values) {
        return values.mapToObj(value -> String.format(Locale.ROOT, "%.3f", value))
                .collect(Collectors.joining(" | "));
    }

    private boolean counts(String iri) {
        return terms.isLive(iri) && terms.hierarchy().taxonomy(terms.term(iri)).equals(largest);
    }

    /** Partly circular, since the vectors come from the same hierarchy. */
    private List<Answer> closestByWang() {
        List<String> iris =
                new ArrayList<>(terms.iris().stream().filter(this::counts).toList());
        Collections.shuffle(iris, new Random(1));
        return iris.stream()
                .limit(SAMPLE)
                .map(iri -> new Answer(
                        iri,
                        wang.nearest(terms.term(iri), CLOSEST).stream()
                                .map(Hit::iri)
                                .toList(),
                        true))
                .toList();
    }

    /** By the Jaccard index of the genes that are annotated to the very terms, so the hierarchy plays no part. */
    private List<Answer> closestByGenes() {
        Map<String, Set<Node>> genes = new TreeMap<>();
        dataset.stream(Node.ANY, Node.ANY, NodeFactory.createURI(Corpus.ANNOTATION), Node.ANY)
                .filter(quad -> counts(quad.getObject().toString()))
                .forEach(quad -> genes.computeIfAbsent(quad.getObject().toString(), unused -> new HashSet<>())
                        .add(quad.getSubject()));
        List<Answer> answers = new ArrayList<>();
        genes.forEach((term, own) -> {
            if (own.size() >= LEAST_GENES) {
                List<String> closest = genes.entrySet().stream()
                        .map(other -> new Hit(other.getKey(), jaccard(own, other.getValue())))
                        .filter(hit -> hit.score() > 0 && !hit.iri().equals(term))
                        .sorted(Comparator.comparingDouble(Hit::score).reversed())
                        .limit(CLOSEST)
                        .map(Hit::iri)
                        .toList();
                if (!closest.isEmpty()) {
                    answers.add(new Answer(term, closest, true));
                }
            }
        });
        return answers;
    }

    private static double jaccard(Set<Node> a, Set<Node> b) {
        long shared = b.stream().filter(a::contains).count();
        return (double) shared / (a.size() + b.size() - shared);
    }
}
