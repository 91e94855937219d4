package akin.records;

import akin.core.Assignment;
import akin.core.BadDataException;
import akin.records.Comparison.Match;
import akin.records.Comparison.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * Shares out the structure similarity of two records among their edges. Each method takes a <em>reach</em>: what the
 * whole similarity gains for each unit of the score at hand.
 */
final class Explainer {
    /** The most edges in all paths together. */
    private static final int MAX_STEPS = 1_000_000;

    private final Parameters parameters;
    private final StructureSimilarity structure;
    private final WeightSimilarity pairing;
    private final boolean swapped;
    private int steps;

    /** If {@code swapped}, g is shown as side b. */
    Explainer(Parameters parameters, StructureSimilarity structure, WeightSimilarity pairing, boolean swapped) {
        this.parameters = parameters;
        this.structure = structure;
        this.pairing = pairing;
        this.swapped = swapped;
    }

    Match roots(Vertex g, Vertex h) {
        return both("", new Side(g.label, 1), new Side(h.label, 1), g, h, structure.rootLabels(g, h), 1, 0);
    }

    private Match both(String predicate, Side a, Side b, Vertex g, Vertex h, double labels, double reach, int depth) {
        count(depth);
        double below = reach * labels * (1 - parameters.nodeShare());
        List<Match> children = new ArrayList<>();
        for (Runs run = new Runs(g, h); run.next(); ) {
            int[] partners = labels > 0 ? pairing.partners(run) : new int[0];
            boolean[] taken = new boolean[run.n];
            for (int i = 0; i < run.m; i++) {
                if (labels > 0 && partners[i] != Assignment.NONE) {
                    taken[partners[i]] = true;
                    children.add(paired(run, run.i + i, run.j + partners[i], below, depth + 1));
                } else {
                    children.add(
                            alone(edge(run, g, run.i + i), !swapped, below * structure.unpairedShare(), depth + 1));
                }
            }
            for (int j = 0; j < run.n; j++) {
                if (!taken[j]) {
                    children.add(alone(edge(run, h, run.j + j), swapped, below * structure.unpairedShare(), depth + 1));
                }
            }
        }
        double own = reach * labels * (children.isEmpty() ? 1 : parameters.nodeShare());
        return new Match(
                predicate,
                Optional.of(swapped ? b : a),
                Optional.of(swapped ? a : b),
                labels,
                own,
                List.copyOf(children));
    }

    private Match paired(Runs run, int i, int j, double reach, int depth) {
        Vertex g = run.g.targets[i];
        Vertex h = run.h.targets[j];
        double score = structure.of(run.predicate, g, h);
        double adjusted = score == 0 ? 0 : parameters.adjust().of(score) / score;
        boolean byName = g.name != null && h.name != null;
        return both(
                run.predicate,
                new Side(byName ? shown(g) : g.label, run.g.weights[i]),
                new Side(byName ? shown(h) : h.label, run.h.weights[j]),
                g,
                h,
                structure.labels(run.predicate, g, h),
                reach * (run.g.weights[i] + run.h.weights[j]) / 2 * adjusted,
                depth);
    }

    /** Simplicity is earned by the leaves. */
    private Match alone(Edge edge, boolean inA, double reach, int depth) {
        count(depth);
        Vertex target = edge.target();
        List<Match> children = new ArrayList<>();
        for (Edge below : target.edges()) {
            double share = edge.weight() * parameters.degradation() / target.targets.length;
            children.add(alone(below, inA, reach * share, depth + 1));
        }
        Optional<Side> side = Optional.of(new Side(shown(target), edge.weight()));
        return new Match(
                edge.predicate(),
                inA ? side : Optional.empty(),
                inA ? Optional.empty() : side,
                0,
                target.isLeaf() ? reach * edge.weight() : 0,
                List.copyOf(children));
    }

    private static Edge edge(Runs run, Vertex source, int edge) {
        return new Edge(run.predicate, source.weights[edge], source.targets[edge]);
    }

    private static Label shown(Vertex vertex) {
        return Objects.requireNonNullElse(vertex.name, vertex.label);
    }

    private void count(int depth) {
        steps += depth;
        if (steps > MAX_STEPS) {
            throw new BadDataException("the paths of these records have more than " + MAX_STEPS
                    + " edges in all, which is too many to list; they can still be scored");
        }
    }
}
