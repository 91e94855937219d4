package akin.ranking.mapping;

import static akin.ranking.mapping.Support.NONE;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Finds the evidence that matched classes give to properties, through their domains and ranges. Immutable. */
final class Signatures {
    private static final int MOST_CLASSES = 30;
    private static final int MOST_SUGGESTED = 8;
    private static final double OTHER_DATATYPE = 0.7;
    private static final double NESTED = 0.6;
    /** Also for one datatype, which says as little. */
    private static final double UNKNOWN = 0.8;

    private static final double NEITHER_MATCHED = 0.3;

    private final Side source;
    private final Side target;
    private final int[] targetOf;
    private final int[] sourceOf;
    /** Each side's properties that have one domain and one range, under those classes. */
    private final Map<Long, List<Integer>> inSource;

    private final Map<Long, List<Integer>> inTarget;

    Signatures(Side source, Side target, int[] targetOf, int[] sourceOf) {
        this.source = source;
        this.target = target;
        this.targetOf = targetOf;
        this.sourceOf = sourceOf;
        inSource = bySignature(source);
        inTarget = bySignature(target);
    }

    private static Map<Long, List<Integer>> bySignature(Side side) {
        return IntStream.range(0, side.size())
                .filter(term -> side.domains[term].length == 1 && side.ranges[term].length == 1)
                .boxed()
                .collect(Collectors.groupingBy(term -> Pairs.of(side.domains[term][0], side.ranges[term][0])));
    }

    private List<Integer> counterparts(long signature) {
        int domain = targetOf[Pairs.first(signature)];
        int range = targetOf[Pairs.second(signature)];
        return domain == NONE || range == NONE ? List.of() : inTarget.getOrDefault(Pairs.of(domain, range), List.of());
    }

    /** The pairs of properties that link the same matched classes, where there are few. */
    LongStream suggested() {
        LongStream.Builder pairs = LongStream.builder();
        inSource.forEach((signature, properties) -> {
            List<Integer> others = counterparts(signature);
            if (properties.size() <= MOST_SUGGESTED && others.size() <= MOST_SUGGESTED) {
                properties.forEach(s -> others.forEach(t -> pairs.add(Pairs.of(s, t))));
            }
        });
        return pairs.build();
    }

    void fill(int s, int t, float[] vector) {
        double domain = agreement(source.domains[s], target.domains[t]);
        String datatype = source.term(s).datatype();
        String other = target.term(t).datatype();
        double range = !datatype.isEmpty() && !other.isEmpty() && !datatype.equals(other)
                ? OTHER_DATATYPE
                : agreement(source.ranges[s], target.ranges[t]);
        Evidence.DOMAIN.set(vector, domain);
        Evidence.RANGE.set(vector, range);
        Evidence.SIGNATURE.set(vector, domain * range);
        Evidence.ONLY_LINK.set(vector, onlyLink(s, t));
    }

    private double onlyLink(int s, int t) {
        if (source.domains[s].length != 1 || source.ranges[s].length != 1) {
            return 0;
        }
        long signature = Pairs.of(source.domains[s][0], source.ranges[s][0]);
        List<Integer> others = counterparts(signature);
        return Collections.binarySearch(others, t) < 0
                ? 0
                : 1.0
                        / others.size()
                        / inSource.getOrDefault(signature, List.of()).size();
    }

    /** Over the classes of both unions, the mean of each one's best agreement with a class of the other. */
    private double agreement(int[] ofSource, int[] ofTarget) {
        if (ofSource.length == 0 || ofTarget.length == 0) {
            return UNKNOWN;
        }
        double[] bestOfSource = new double[Math.min(ofSource.length, MOST_CLASSES)];
        double[] bestOfTarget = new double[Math.min(ofTarget.length, MOST_CLASSES)];
        for (int i = 0; i < bestOfSource.length; i++) {
            for (int j = 0; j < bestOfTarget.length; j++) {
                double agreement = agreement(ofSource[i], ofTarget[j]);
                bestOfSource[i] = Math.max(bestOfSource[i], agreement);
                bestOfTarget[j] = Math.max(bestOfTarget[j], agreement);
            }
        }
        return (Arrays.stream(bestOfSource).sum() + Arrays.stream(bestOfTarget).sum())
                / (bestOfSource.length + bestOfTarget.length);
    }

    private double agreement(int s, int t) {
        if (targetOf[s] == t) {
            return 1;
        }
        if (targetOf[s] == NONE && sourceOf[t] == NONE) {
            return NEITHER_MATCHED;
        }
        boolean nested = (targetOf[s] != NONE && isNested(target, targetOf[s], t))
                || (sourceOf[t] != NONE && isNested(source, sourceOf[t], s));
        return nested ? NESTED : 0;
    }

    private static boolean isNested(Side side, int a, int b) {
        return side.subsumption.isBelow(a, b) || side.subsumption.isBelow(b, a);
    }
}
