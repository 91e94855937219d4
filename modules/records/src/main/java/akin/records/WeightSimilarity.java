package akin.records;

import akin.core.Assignment;
import akin.core.Cancellation;

/**
 * Kiani, Bhavsar and Boley 2013, Eq. 3 to 5: Σ e(w, w′) · D^depth / Σ D^depth, over corresponding edges.
 *
 * <p>Where repeated edges can be paired in several ways that are equal for structure, the way with the greatest result
 * counts. A ratio can't be maximised one vertex at a time, but numerator − λ · denominator can. So that is done, with
 * the last ratio as λ, until the ratio stops rising (Dinkelbach's method).
 */
final class WeightSimilarity {
    private static final double TIE = 1e-12;

    /** The numerator and the denominator, with depths counted from a pair of vertices. */
    private record Sums(double agreement, double edges) {
        static final Sums NONE = new Sums(0, 0);

        double ratio() {
            return edges == 0 ? 0 : agreement / edges;
        }
    }

    private final Parameters parameters;
    private final StructureSimilarity structure;
    private final Memo<Sums> memo;
    private double lambda;
    private boolean hadChoice;

    WeightSimilarity(Parameters parameters, StructureSimilarity structure, Cancellation cancellation) {
        this.parameters = parameters;
        this.structure = structure;
        memo = new Memo<>(cancellation);
    }

    /** Afterwards, {@link #partners} gives the pairing that led to the result. */
    double ofRoots(Vertex g, Vertex h) {
        double labels = structure.rootLabels(g, h);
        if (labels == 0 || g.isLeaf() || h.isLeaf()) {
            return labels == 1 && g.isLeaf() && h.isLeaf() ? 1 : 0;
        }
        hadChoice = false;
        setLambda(0);
        double best = workOut(g, h).ratio();
        while (hadChoice && best < 1) {
            double bestLambda = lambda;
            setLambda(best);
            double ratio = workOut(g, h).ratio();
            if (ratio <= best) {
                setLambda(bestLambda);
                break;
            }
            best = ratio;
        }
        return best;
    }

    /** For each of a run's edges in g, its partner's place among those in h, or {@link Assignment#NONE}. */
    int[] partners(Runs run) {
        return partners(run, new Sums[run.m * run.n]);
    }

    private void setLambda(double value) {
        lambda = value;
        memo.clear();
    }

    private Sums workOut(Vertex g, Vertex h) {
        double agreement = 0;
        double edges = 0;
        for (Runs run = new Runs(g, h); run.next(); ) {
            if (run.m > 0 && run.n > 0) {
                Sums sums = run.isPair() ? ofEdges(run, 0, 0) : ofRivals(run);
                agreement += sums.agreement();
                edges += sums.edges();
            }
        }
        return new Sums(agreement, edges);
    }

    private Sums ofRivals(Runs run) {
        Sums[] sums = new Sums[run.m * run.n];
        int[] partners = partners(run, sums);
        double agreement = 0;
        double edges = 0;
        for (int a = 0; a < run.m; a++) {
            if (partners[a] != Assignment.NONE) {
                agreement += sums[a * run.n + partners[a]].agreement();
                edges += sums[a * run.n + partners[a]].edges();
            }
        }
        return new Sums(agreement, edges);
    }

    /** Fills in the sums of every pair that structure allows. */
    private int[] partners(Runs run, Sums[] sums) {
        Assignment best = structure.pairing(run, structure.scores(run));
        double[] gains = new double[sums.length];
        int allowed = 0;
        boolean anyCorresponds = false;
        for (int a = 0; a < run.m; a++) {
            for (int b = 0; b < run.n; b++) {
                boolean mayPair = best.mayPair(a, b, TIE);
                Sums pair = mayPair ? ofEdges(run, a, b) : Sums.NONE;
                sums[a * run.n + b] = pair;
                gains[a * run.n + b] = pair.agreement() - lambda * pair.edges();
                allowed += mayPair ? 1 : 0;
                anyCorresponds |= pair.edges() > 0;
            }
        }
        boolean choice = anyCorresponds && allowed > Math.min(run.m, run.n);
        hadChoice |= choice;
        return (choice ? best.breakTies(gains, TIE) : best).partners();
    }

    private Sums ofEdges(Runs run, int a, int b) {
        Vertex g = run.g.targets[run.i + a];
        Vertex h = run.h.targets[run.j + b];
        if (structure.labels(run.predicate, g, h) == 0) {
            return Sums.NONE;
        }
        Sums below = Sums.NONE;
        if (!g.isLeaf() && !h.isLeaf()) {
            below = Memo.pays(g, h) ? memo.get(g, h) : workOut(g, h);
            below = below != null ? below : memo.put(g, h, workOut(g, h));
        }
        double agreement = parameters.edge().of(run.g.weights[run.i + a], run.h.weights[run.j + b]);
        return new Sums(agreement + parameters.decay() * below.agreement(), 1 + parameters.decay() * below.edges());
    }
}
