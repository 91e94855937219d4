package akin.api.ranking;

import akin.api.TermIndex;
import akin.api.ranking.Ontologies.Ontology;
import akin.ranking.Words;
import akin.taxonomy.Hierarchy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The rates that an ontology's own shape gives: a rate for each branch under the first term with several children. */
public final class Branches {
    /** Heads of different ontologies share a rate if they share a name. */
    private record Name(List<String> words, int occurrence) {}

    private Branches() {}

    /** Rate 1 goes to the largest branch. Of equal ones, that with the least IRI comes first. */
    public static Rates rates(Scope scope, Vertices vertices) {
        Hierarchy hierarchy = vertices.terms().hierarchy();
        List<List<Integer>> headsOfEach = scope.chosen().stream()
                .map(ontology -> heads(members(scope, ontology), hierarchy))
                .toList();
        BitSet covered = new BitSet();
        BitSet belowAHead = new BitSet();
        headsOfEach.forEach(heads -> heads.forEach(covered::set));
        for (int term = 0; term < hierarchy.size(); term++) {
            if (Arrays.stream(hierarchy.parents(term)).anyMatch(covered::get)) {
                covered.set(term);
                belowAHead.set(term);
            }
        }
        Map<Name, List<Integer>> byName = new LinkedHashMap<>();
        for (List<Integer> heads : headsOfEach) {
            Map<List<String>, Integer> seen = new HashMap<>();
            for (int head : heads) {
                if (!belowAHead.get(head)) {
                    List<String> words = Words.of(vertices.labels(head).get(0));
                    byName.computeIfAbsent(
                                    new Name(words, seen.merge(words, 1, Integer::sum)), unused -> new ArrayList<>())
                            .add(head);
                }
            }
        }
        return Rates.ofBranches(hierarchy, numbered(new ArrayList<>(byName.values()), hierarchy));
    }

    private static Map<Integer, Integer> numbered(List<List<Integer>> groups, Hierarchy hierarchy) {
        groups.sort(Comparator.comparingInt((List<Integer> heads) -> -heads.stream()
                        .distinct()
                        .mapToInt(hierarchy::descendantCount)
                        .sum())
                .thenComparingInt(
                        heads -> heads.stream().mapToInt(hierarchy::id).min().orElseThrow()));
        Map<Integer, Integer> rates = new HashMap<>();
        for (int i = 0; i < groups.size(); i++) {
            for (int head : groups.get(i)) {
                rates.putIfAbsent(head, i + 1);
            }
        }
        return rates;
    }

    /** Less any term that has no link at all, which is no branch. */
    private static BitSet members(Scope scope, Ontology ontology) {
        TermIndex terms = scope.similarity().terms();
        BitSet members = new BitSet();
        scope.iris(ontology).stream()
                .filter(terms::isLive)
                .mapToInt(terms::term)
                .filter(term -> terms.hierarchy().taxonomy(term).size() > 1)
                .forEach(members::set);
        return members;
    }

    /** The top terms, once any that stands alone at the top has been taken off. */
    private static List<Integer> heads(BitSet members, Hierarchy hierarchy) {
        // Ancestors come first, so a lone top is always the first member, and each term's last parent frees it.
        int[] lastParents = members.stream()
                .map(term -> Arrays.stream(hierarchy.parents(term))
                        .filter(members::get)
                        .max()
                        .orElse(-1))
                .toArray();
        int[] terms = members.stream().toArray();
        int[] freed = lastParents.clone();
        Arrays.sort(freed);
        int first = 0;
        while (first + 1 < terms.length && freed[first + 1] >= terms[first]) {
            first++;
        }
        List<Integer> heads = new ArrayList<>();
        for (int i = first; i < terms.length && first + 1 < terms.length; i++) {
            if (lastParents[i] < terms[first]) {
                heads.add(terms[i]);
            }
        }
        return heads;
    }
}
