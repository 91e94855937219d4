package akin.records;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;

/** A small tree, and both measures as they are defined, by trying every pairing. */
record PlainRecord(int label, List<Branch> branches) {
    record Branch(String predicate, double weight, PlainRecord child) {}

    /** A structure similarity, with the numerator and denominator of each pairing that reaches it. */
    record Outcome(double structure, Set<List<Double>> sums) {
        double weight() {
            return sums.stream()
                    .mapToDouble(sum -> sum.get(1) == 0 ? 0 : sum.get(0) / sum.get(1))
                    .max()
                    .orElseThrow();
        }
    }

    private static final Set<List<Double>> NO_EDGES = Set.of(List.of(0.0, 0.0));

    /** With few labels, predicates and weights, so that repeats and ties abound. */
    static PlainRecord random(Random random, int label, int levels) {
        int[] weights = random.ints(levels == 0 ? 0 : random.nextInt(5), 1, 4).toArray();
        double total = IntStream.of(weights).sum();
        return new PlainRecord(
                label,
                IntStream.of(weights)
                        .mapToObj(weight -> new Branch(
                                "p" + random.nextInt(2),
                                weight / total,
                                random(random, random.nextInt(3), random.nextInt(levels))))
                        .toList());
    }

    /** States its edges in a random order. */
    Vertex build(Vertices vertices, Random random) {
        List<Edge> edges = new ArrayList<>();
        branches.forEach(
                branch -> edges.add(new Edge(branch.predicate, branch.weight, branch.child.build(vertices, random))));
        Collections.shuffle(edges, random);
        return vertices.of(asLabel(), edges);
    }

    Label asLabel() {
        return Label.ofLiteral(Label.Kind.NUMBER, Integer.toString(label), "", label);
    }

    Outcome compare(PlainRecord other, Parameters parameters, PartialMatch partial) {
        double labels = label == other.label ? 1 : partial.score("", asLabel(), other.asLabel());
        if (labels == 0 || (branches.isEmpty() && other.branches.isEmpty())) {
            return new Outcome(labels, NO_EDGES);
        }
        Outcome map = map(branches, other.branches, parameters, partial);
        return new Outcome(labels * (parameters.nodeShare() + (1 - parameters.nodeShare()) * map.structure), map.sums);
    }

    private static Outcome map(List<Branch> ours, List<Branch> theirs, Parameters parameters, PartialMatch partial) {
        if (ours.isEmpty()) {
            return new Outcome(
                    theirs.stream()
                            .mapToDouble(branch -> alone(branch, parameters))
                            .sum(),
                    NO_EDGES);
        }
        Branch first = ours.get(0);
        List<Branch> rest = ours.subList(1, ours.size());
        List<Outcome> options = new ArrayList<>();
        if (count(ours, first.predicate) > count(theirs, first.predicate)) {
            options.add(plus(new Outcome(alone(first, parameters), NO_EDGES), map(rest, theirs, parameters, partial)));
        }
        for (int i = 0; i < theirs.size(); i++) {
            List<Branch> others = new ArrayList<>(theirs);
            Branch partner = others.remove(i);
            if (partner.predicate.equals(first.predicate)) {
                options.add(plus(paired(first, partner, parameters, partial), map(rest, others, parameters, partial)));
            }
        }
        double best = options.stream().mapToDouble(Outcome::structure).max().orElseThrow();
        Set<List<Double>> sums = new HashSet<>();
        options.stream().filter(option -> option.structure > best - 1e-13).forEach(option -> sums.addAll(option.sums));
        return new Outcome(best, sums);
    }

    private static Outcome paired(Branch a, Branch b, Parameters parameters, PartialMatch partial) {
        Outcome below = a.child.compare(b.child, parameters, partial);
        double agreement = parameters.edge() == Parameters.EdgeMeasure.MANHATTAN
                ? 1 - Math.abs(a.weight - b.weight)
                : Math.min(a.weight, b.weight) / Math.max(a.weight, b.weight);
        Set<List<Double>> sums = new HashSet<>();
        below.sums.forEach(sum -> sums.add(
                List.of(parameters.decay() * (agreement + sum.get(0)), parameters.decay() * (1 + sum.get(1)))));
        double adjusted = parameters.adjust() == Parameters.Adjust.SQRT ? Math.sqrt(below.structure) : below.structure;
        return new Outcome((a.weight + b.weight) / 2 * adjusted, below.structure == 0 ? NO_EDGES : sums);
    }

    private static Outcome plus(Outcome a, Outcome b) {
        Set<List<Double>> sums = new HashSet<>();
        a.sums.forEach(x -> b.sums.forEach(y -> sums.add(List.of(x.get(0) + y.get(0), x.get(1) + y.get(1)))));
        return new Outcome(a.structure + b.structure, sums);
    }

    private static long count(List<Branch> branches, String predicate) {
        return branches.stream()
                .filter(branch -> branch.predicate.equals(predicate))
                .count();
    }

    private static double alone(Branch branch, Parameters parameters) {
        return branch.weight
                / 2
                * branch.child.simplicity((1 - parameters.nodeShare()) * parameters.degradation(), parameters);
    }

    private double simplicity(double index, Parameters parameters) {
        return branches.isEmpty()
                ? index
                : branches.stream()
                                .mapToDouble(branch -> branch.weight
                                        * branch.child.simplicity(index * parameters.degradation(), parameters))
                                .sum()
                        / branches.size();
    }
}
