package akin.records;

import akin.core.Assignment;
import akin.core.Cancellation;
import java.util.Arrays;

/**
 * The tree algorithm of Bhavsar, Boley and Yang (2003), run on DAGs. With s the score of the two labels:
 *
 * <pre>
 * sim(g, h) = s if neither has edges; else s · (N + (1 − N) · map(g, h))
 * map(g, h) = Σ over edges in both:  (w + w′)/2 · A(sim(child, child′))
 *           + Σ over edges in one:   w/2 · (1 − N) · F · simplicity(child)
 * simplicity(g) = 1 for a leaf; else F/m · Σ w · simplicity(child) over its m edges
 * </pre>
 */
final class StructureSimilarity {
    /** More than rounding could add to a loss, so that a pair which just reaches a floor is never given up. */
    private static final double ROUNDING = 1e-9;

    private final Parameters parameters;
    private final PartialMatch partial;
    private final Cancellation cancellation;
    private final Memo<Double> similarities;
    private final Memo<Double> simplicities;

    StructureSimilarity(Parameters parameters, PartialMatch partial, Cancellation cancellation) {
        this.parameters = parameters;
        this.partial = partial;
        this.cancellation = cancellation;
        similarities = new Memo<>(cancellation);
        simplicities = new Memo<>(cancellation);
    }

    /** May give up, and return 0, once the result is sure to be below {@code floor}. */
    double ofRoots(Vertex g, Vertex h, double floor) {
        similarities.trim();
        simplicities.trim();
        double labels = rootLabels(g, h);
        return labels == 0 ? 0 : labels * workOut(g, h, (1 - floor + ROUNDING) / (1 - parameters.nodeShare()));
    }

    double rootLabels(Vertex g, Vertex h) {
        return score("", g.label, h.label);
    }

    /** The score s of two vertices below the root. */
    double labels(String predicate, Vertex g, Vertex h) {
        return g.name != null && h.name != null ? score(predicate, g.name, h.name) : score(predicate, g.label, h.label);
    }

    private double score(String predicate, Label a, Label b) {
        return a.equals(b) ? 1 : partial.score(predicate, a, b);
    }

    /** The sim of two vertices below the root. */
    double of(String predicate, Vertex g, Vertex h) {
        if (g == h) {
            return 1;
        }
        double labels = labels(predicate, g, h);
        if (labels == 0 || (g.isLeaf() && h.isLeaf())) {
            return labels;
        }
        if (!Memo.pays(g, h)) {
            return labels * workOut(g, h, Double.POSITIVE_INFINITY);
        }
        Double known = similarities.get(g, h);
        return labels * (known != null ? known : similarities.put(g, h, workOut(g, h, Double.POSITIVE_INFINITY)));
    }

    private double workOut(Vertex g, Vertex h, double bearableLoss) {
        if (g == h || (g.isLeaf() && h.isLeaf())) {
            return 1;
        }
        // The weights add up to 1 but for rounding. Dividing by them gives equal graphs exactly 1.
        double weight = g.isLeaf() || h.isLeaf() ? 0.5 : 0;
        double map = 0;
        for (Runs run = new Runs(g, h); run.next(); ) {
            if (run.isPair()) {
                double mean = (g.weights[run.i] + h.weights[run.j]) / 2;
                weight += mean;
                map += mean * parameters.adjust().of(of(run.predicate, g.targets[run.i], h.targets[run.j]));
            } else if (run.m + run.n == 1) {
                weight += (run.m == 1 ? g.weights[run.i] : h.weights[run.j]) / 2;
                map += run.m == 1 ? alone(g, run.i) : alone(h, run.j);
            } else {
                double[] sums = weightAndMap(run);
                weight += sums[0];
                map += sums[1];
            }
            if (weight - map > bearableLoss) {
                return 0;
            }
        }
        return parameters.nodeShare() + (1 - parameters.nodeShare()) * (map / weight);
    }

    private double[] weightAndMap(Runs run) {
        double[] sums = new double[2];
        boolean[] taken = new boolean[run.n];
        double[] scores = scores(run);
        int[] partners = partners(run, scores);
        for (int a = 0; a < run.m; a++) {
            if (partners[a] == Assignment.NONE) {
                sums[0] += run.g.weights[run.i + a] / 2;
                sums[1] += alone(run.g, run.i + a);
            } else {
                double mean = (run.g.weights[run.i + a] + run.h.weights[run.j + partners[a]]) / 2;
                sums[0] += mean;
                sums[1] += mean * scores[a * run.n + partners[a]];
                taken[partners[a]] = true;
            }
        }
        for (int b = 0; b < run.n; b++) {
            if (!taken[b]) {
                sums[0] += run.h.weights[run.j + b] / 2;
                sums[1] += alone(run.h, run.j + b);
            }
        }
        return sums;
    }

    /** Where all edges get a partner and none earns anything, as between most records, any pairing will do. */
    private int[] partners(Runs run, double[] scores) {
        boolean matters = run.m != run.n;
        for (int cell = 0; cell < scores.length && !matters; cell++) {
            matters = scores[cell] > 0;
        }
        if (matters) {
            return pairing(run, scores).partners();
        }
        int[] inOrder = new int[run.m];
        Arrays.setAll(inOrder, edge -> edge);
        return inOrder;
    }

    /** A(sim) of each of a run's edges in g with each in h. */
    double[] scores(Runs run) {
        double[] scores = new double[run.m * run.n];
        for (int a = 0; a < run.m; a++) {
            for (int b = 0; b < run.n; b++) {
                scores[a * run.n + b] =
                        parameters.adjust().of(of(run.predicate, run.g.targets[run.i + a], run.h.targets[run.j + b]));
            }
        }
        return scores;
    }

    /** A pair's gain is what it adds to the map, less what its two edges would add alone. */
    Assignment pairing(Runs run, double[] scores) {
        double[] gains = new double[scores.length];
        double[] aloneInH = new double[run.n];
        for (int b = 0; b < run.n; b++) {
            aloneInH[b] = alone(run.h, run.j + b);
        }
        for (int a = 0; a < run.m; a++) {
            double aloneInG = alone(run.g, run.i + a);
            for (int b = 0; b < run.n; b++) {
                double mean = (run.g.weights[run.i + a] + run.h.weights[run.j + b]) / 2;
                gains[a * run.n + b] = mean * scores[a * run.n + b] - (aloneInG + aloneInH[b]);
            }
        }
        return new Assignment(run.m, run.n, gains, cancellation);
    }

    /** What an edge with no partner adds to the map. */
    private double alone(Vertex source, int edge) {
        return source.weights[edge] * unpairedShare() * simplicity(source.targets[edge]);
    }

    double unpairedShare() {
        return (1 - parameters.nodeShare()) * parameters.degradation() / 2;
    }

    private double simplicity(Vertex g) {
        if (g.isLeaf()) {
            return 1;
        }
        Double known = Memo.pays(g, g) ? simplicities.get(g, g) : null;
        if (known != null) {
            return known;
        }
        double sum = 0;
        for (int edge = 0; edge < g.targets.length; edge++) {
            sum += g.weights[edge] * simplicity(g.targets[edge]);
        }
        double simplicity = parameters.degradation() / g.targets.length * sum;
        return Memo.pays(g, g) ? simplicities.put(g, g, simplicity) : simplicity;
    }
}
