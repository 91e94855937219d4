package akin.api.ranking;

import akin.api.TermIndex;
import akin.api.ranking.Ontologies.Ontology;
import akin.core.Cancellation;
import akin.core.InOrder;
import akin.core.Reporter;
import akin.ranking.Line;
import akin.ranking.Ridge;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;

/**
 * P@N: how many of a term's first N hits are among the N that a reference finds closest, over N or over the
 * reference's size if that is less. Hits come from the ontologies that hold the term's reference.
 */
public final class Precision {
    /** A way to order hits. Any tie that is left goes to the least IRI. */
    public enum Method {
        /** What {@link Ranker} does. */
        GAP_THEN_VECTOR,
        GAP_ALONE,
        VECTOR_ALONE,
        /** The gap between the scores of a {@link Ridge} regression. */
        REGRESSION;

        public String key() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }

    /**
     * The right hits for a term. All are live IRIs.
     *
     * @param ordered whether the closest comes first; if not, any counts at every N
     */
    public record Answer(String term, List<String> hits, boolean ordered) {}

    private record Lines(Candidates candidates, Line both, Line gap, Line vector, Line regression) {}

    private static final float[] NO_VECTOR = {};

    private final Scope scope;
    private final RankModel model;
    private final Ridge ridge;
    private final Scores scores;
    private final Cancellation cancellation;
    private final Map<List<Ontology>, Lines> lines = new HashMap<>();

    public Precision(Scope scope, RankModel model, Ridge ridge) {
        this.scope = scope;
        this.model = model;
        cancellation = scope.view().cancellation();
        scores = scope.view().scores(model);
        this.ridge = ridge;
    }

    /** For each method, the mean over the answers at each N. */
    public Map<Method, double[]> at(List<Integer> ns, List<Answer> answers, int threads, Reporter reporter) {
        List<Supplier<double[][]>> questions = new ArrayList<>();
        for (Answer answer : answers) {
            List<Ontology> holders = answer.hits().stream()
                    .flatMap(hit -> scope.ontologiesOf(hit).stream())
                    .toList();
            Lines searched = lines.computeIfAbsent(
                    scope.chosen().stream().filter(holders::contains).toList(), this::place);
            questions.add(() -> ask(answer, searched, ns));
        }
        double[][] sums = new double[Method.values().length][ns.size()];
        try (Reporter.Task task = reporter.begin("Finding hits", questions.size())) {
            InOrder.run(
                    questions.size(), threads, number -> questions.get(number).get(), precisions -> {
                        for (int method = 0; method < sums.length; method++) {
                            for (int i = 0; i < ns.size(); i++) {
                                sums[method][i] += precisions[method][i];
                            }
                        }
                        task.advance(1);
                    });
        }
        Map<Method, double[]> means = new EnumMap<>(Method.class);
        for (Method method : Method.values()) {
            means.put(
                    method,
                    Arrays.stream(sums[means.size()])
                            .map(sum -> sum / answers.size())
                            .toArray());
        }
        return means;
    }

    private Lines place(List<Ontology> ontologies) {
        Candidates all = new Candidates(scope, ontologies, model);
        float[][] noVectors = new float[all.vectors.length][0];
        return new Lines(
                all,
                new Line(all.scores, all.vectors),
                new Line(all.scores, noVectors),
                new Line(new double[all.vectors.length], all.vectors),
                new Line(Arrays.stream(all.vectors).mapToDouble(ridge::score).toArray(), all.vectors));
    }

    private double[][] ask(Answer answer, Lines searched, List<Integer> ns) {
        TermIndex terms = scores.vertices().terms();
        int term = terms.term(answer.term());
        float[] vector = scores.vertices().vector(term, cancellation);
        double score = scores.of(term, cancellation);
        Search search = (line, at, from) -> line
                .nearest(
                        at,
                        from,
                        Collections.max(ns),
                        Double.POSITIVE_INFINITY,
                        index -> searched.candidates().termInView(index) != term,
                        cancellation)
                .stream()
                .map(near -> searched.candidates().iri(near.index()))
                .toList();
        return Arrays.stream(Method.values())
                .map(method -> switch (method) {
                    case GAP_THEN_VECTOR -> search.hits(searched.both(), score, vector);
                    case GAP_ALONE -> search.hits(searched.gap(), score, NO_VECTOR);
                    case VECTOR_ALONE -> search.hits(searched.vector(), 0, vector);
                    case REGRESSION -> search.hits(searched.regression(), ridge.score(vector), vector);
                })
                .map(hits ->
                        ns.stream().mapToDouble(n -> precision(hits, answer, n)).toArray())
                .toArray(double[][]::new);
    }

    @FunctionalInterface
    private interface Search {
        List<String> hits(Line line, double score, float[] vector);
    }

    private static double precision(List<String> hits, Answer answer, int n) {
        int possible = Math.min(n, answer.hits().size());
        List<String> right = answer.ordered() ? answer.hits().subList(0, possible) : answer.hits();
        return (double) hits.stream().limit(n).filter(right::contains).count() / possible;
    }
}
