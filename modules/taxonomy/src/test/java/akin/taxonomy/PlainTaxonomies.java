package akin.taxonomy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The definitions in docs/measures.md, written with sets and recursion and no thought for speed. */
final class PlainTaxonomies {
    private static final double IS_A = 0.8;
    private static final double OTHER = 0.6;

    private final Map<Integer, Integer> termOfId = new HashMap<>();
    private final Map<Integer, Map<Integer, Double>> parents = new HashMap<>();
    private final Map<Integer, Set<Integer>> taxonomyOf = new HashMap<>();
    private final Map<Integer, Set<Integer>> ancestors = new HashMap<>();
    private final Map<Integer, Integer> depths = new HashMap<>();

    PlainTaxonomies(Links links) {
        mergeCycles(links);
        Map<Integer, Set<Integer>> isA = new HashMap<>();
        links.isA().renumbered(termOfId::get).forEach((child, parent) -> link(isA, child, parent));
        links.other()
                .renumbered(termOfId::get)
                .forEach((child, parent) -> parents.get(child).put(parent, OTHER));
        isA.forEach((child, stated) -> stated.stream()
                .filter(parent -> stated.stream()
                        .noneMatch(via -> !via.equals(parent) && reach(isA, via).contains(parent)))
                .forEach(parent -> parents.get(child).put(parent, IS_A)));
        addRoots(links);
        Map<Integer, Set<Integer>> up = new HashMap<>();
        parents.forEach((child, weights) -> up.put(child, weights.keySet()));
        parents.keySet().forEach(term -> ancestors.put(term, reach(up, term)));
    }

    private void mergeCycles(Links links) {
        Map<Integer, Set<Integer>> up = new HashMap<>();
        links.isA().forEach((child, parent) -> link(up, child, parent));
        links.other().forEach((child, parent) -> link(up, child, parent));
        links.same().forEach((a, b) -> join(up, a, b));
        for (int id = 0; id < links.ids(); id++) {
            int member = id;
            int term = reach(up, id).stream()
                    .filter(other -> reach(up, other).contains(member))
                    .min(Integer::compare)
                    .orElseThrow();
            termOfId.put(id, term);
            parents.put(term, new HashMap<>());
        }
    }

    private void addRoots(Links links) {
        Map<Integer, Set<Integer>> neighbours = new HashMap<>();
        parents.forEach((child, weights) -> weights.keySet().forEach(parent -> join(neighbours, child, parent)));
        Map<Integer, Set<Integer>> tops = new HashMap<>();
        links.vocabularies().forEach((id, vocabulary) -> {
            if (parents.get(termOfId.get(id)).isEmpty()) {
                link(tops, vocabulary, termOfId.get(id));
            }
        });
        tops.values().forEach(group -> group.forEach(a -> group.forEach(b -> join(neighbours, a, b))));
        for (int term : List.copyOf(parents.keySet())) {
            if (!taxonomyOf.containsKey(term)) {
                Set<Integer> taxonomy = reach(neighbours, term);
                List<Integer> itsTops = taxonomy.stream()
                        .filter(each -> parents.get(each).isEmpty())
                        .toList();
                if (itsTops.size() > 1) {
                    int root = links.ids() + term;
                    itsTops.forEach(top -> parents.get(top).put(root, IS_A));
                    parents.put(root, new HashMap<>());
                    taxonomy.add(root);
                }
                taxonomy.forEach(each -> taxonomyOf.put(each, taxonomy));
            }
        }
    }

    double score(TermMeasure measure, IntrinsicIc model, Exponents exponents, int idA, int idB) {
        int a = termOfId.get(idA);
        int b = termOfId.get(idB);
        if (!taxonomyOf.get(a).contains(b)) {
            return Double.NaN;
        }
        List<Integer> common = new ArrayList<>(ancestors.get(a));
        common.retainAll(ancestors.get(b));
        double levels = levels(a);
        double p = best(common, c -> path(a, c, Math::min) + path(b, c, Math::min), Math::min);
        double d = best(common, c -> (double) depth(c), Math::max);
        double u = best(common, c -> depth(c) == d ? path(a, c, Math::max) + path(b, c, Math::max) : 1e9, Math::min);
        double r = best(common, c -> ic(model, c), Math::max);
        double sum = ic(model, a) + ic(model, b);
        double jaccard = common.size()
                / (double) (ancestors.get(a).size() + ancestors.get(b).size() - common.size());
        BinaryOperator<Double> ratio = (x, y) -> y != 0 ? x / y : a == b ? 1.0 : 0.0;
        return switch (measure) {
            case RADA -> p;
            case PATH -> 1 / (1 + p);
            case PATH_LINEAR -> 2 * levels - p;
            case WU_PALMER -> ratio.apply(2 * d, 2 * d + u);
            case LEACOCK_CHODOROW -> -Math.log((p + 1) / (2 * levels));
            case AL_MUBAID_NGUYEN ->
                Math.log(Math.pow(p, exponents.alpha()) * Math.pow(levels - d, exponents.beta()) + 2) / Math.log(2);
            case LI -> Math.exp(-0.2 * p) * Math.tanh(0.6 * d);
            case RESNIK -> r;
            case LIN -> ratio.apply(2 * r, sum);
            case JIANG_CONRATH -> sum - 2 * r;
            case FAITH -> ratio.apply(r, sum - r);
            case RELEVANCE -> ratio.apply(2 * r, sum) * (1 - Math.exp(-r));
            case JACCARD -> jaccard;
            case PHENODIGM -> Math.sqrt(r * jaccard);
            case WANG ->
                (total(a, common) + total(b, common)) / (total(a, ancestors.get(a)) + total(b, ancestors.get(b)));
        };
    }

    private double ic(IntrinsicIc model, int term) {
        Set<Integer> taxonomy = taxonomyOf.get(term);
        if (taxonomy.size() == 1 && model != IntrinsicIc.SANCHEZ) {
            return 0;
        }
        List<Integer> below = taxonomy.stream()
                .filter(each -> ancestors.get(each).contains(term))
                .toList();
        return switch (model) {
            case SECO -> 1 - Math.log(below.size()) / Math.log(taxonomy.size());
            case SANCHEZ -> {
                Set<Integer> leaves = new HashSet<>(taxonomy);
                taxonomy.forEach(each -> leaves.removeAll(parents.get(each).keySet()));
                double leavesBelow = below.stream()
                        .filter(each -> each != term && leaves.contains(each))
                        .count();
                yield -Math.log((leavesBelow / ancestors.get(term).size() + 1) / (leaves.size() + 1));
            }
            case ZHOU -> ic(IntrinsicIc.SECO, term) / 2 + Math.log(depth(term) + 1) / Math.log(levels(term)) / 2;
            case DEPTH -> Math.log(Math.max(depth(term), 1)) / Math.log(levels(term));
        };
    }

    private int levels(int term) {
        return Collections.max(taxonomyOf.get(term).stream().map(this::depth).toList()) + 1;
    }

    private int depth(int term) {
        if (!depths.containsKey(term)) {
            depths.put(
                    term,
                    parents.get(term).keySet().stream()
                                    .mapToInt(this::depth)
                                    .max()
                                    .orElse(-1)
                            + 1);
        }
        return depths.get(term);
    }

    private double path(int from, int to, BinaryOperator<Double> choice) {
        return from == to ? 0 : 1 + best(towards(from, to), parent -> path(parent, to, choice), choice);
    }

    private double contribution(int from, int to) {
        return from == to
                ? 1
                : best(
                        towards(from, to),
                        parent -> parents.get(from).get(parent) * contribution(parent, to),
                        Math::max);
    }

    private double total(int term, Iterable<Integer> over) {
        double sum = 0;
        for (int ancestor : over) {
            sum += contribution(term, ancestor);
        }
        return sum;
    }

    private List<Integer> towards(int from, int to) {
        return parents.get(from).keySet().stream()
                .filter(parent -> ancestors.get(parent).contains(to))
                .toList();
    }

    private static double best(List<Integer> terms, Function<Integer, Double> value, BinaryOperator<Double> choice) {
        return terms.stream().map(value).reduce(choice).orElseThrow();
    }

    private static Set<Integer> reach(Map<Integer, Set<Integer>> links, int from) {
        Set<Integer> reached = new HashSet<>();
        Set<Integer> edge = Set.of(from);
        while (reached.addAll(edge)) {
            edge = edge.stream()
                    .flatMap(each -> links.getOrDefault(each, Set.of()).stream())
                    .collect(Collectors.toSet());
        }
        return reached;
    }

    private static void link(Map<Integer, Set<Integer>> links, int from, int to) {
        links.computeIfAbsent(from, unused -> new HashSet<>()).add(to);
    }

    private static void join(Map<Integer, Set<Integer>> links, int a, int b) {
        link(links, a, b);
        link(links, b, a);
    }
}
