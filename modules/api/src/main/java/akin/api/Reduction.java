package akin.api;

import akin.api.Members.Member;
import akin.core.Clustering;
import akin.core.Linkage;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/** Cuts a list of terms down to one for each group of alike terms. */
public final class Reduction {
    private Reduction() {}

    /**
     * Clusters the terms down to a least similarity. Terms with no score between them are never alike. A group's term
     * with the least p-value stands for it; on a tie, or with no p-values, its medoid, then the least IRI.
     *
     * @param pValue NaN where there is none
     * @return each term's representative, in the order of the terms
     */
    public static Map<Member, Member> of(
            Similarity similarity,
            Collection<Member> terms,
            Linkage linkage,
            double least,
            ToDoubleFunction<Member> pValue) {
        SetSimilarity.requireSimilarity(similarity.options());
        List<Member> items = terms.stream()
                .distinct()
                .sorted(Comparator.comparing(Member::iri))
                .toList();
        int[] numbers = items.stream().mapToInt(Member::term).toArray();
        double[] pValues = items.stream().mapToDouble(pValue).toArray();
        Map<Member, Member> representatives = new LinkedHashMap<>();
        terms.forEach(term -> representatives.put(term, term));
        for (Clustering.Cluster group : Clustering.of(
                numbers.length,
                (a, b) -> similarity.score(numbers[a], numbers[b]),
                linkage,
                least,
                similarity.cancellation())) {
            int chosen = group.members().stream()
                    .min(Comparator.comparingDouble((Integer item) -> pValues[item])
                            .thenComparing(item -> item != group.medoid())
                            .thenComparingInt(item -> item))
                    .orElseThrow();
            group.members().forEach(item -> representatives.put(items.get(item), items.get(chosen)));
        }
        return representatives;
    }
}
