package akin.ranking.mapping;

import akin.core.Cancellation;
import akin.core.IntPairs;
import akin.taxonomy.Hierarchy;
import akin.taxonomy.Links;
import java.util.Arrays;

/** What an ontology's is_a links and disjoint classes imply. Immutable. */
final class Subsumption {
    private final Hierarchy hierarchy;
    /** By the hierarchy's own numbers. */
    private final int[][] disjoint;

    private final boolean hasDisjoint;

    Subsumption(Ontology ontology, Cancellation cancellation) {
        IntPairs none = new IntPairs();
        hierarchy = new Hierarchy(
                new Links(ontology.terms().size(), ontology.pairs(Ontology.Link.IS_A), none, none, none), cancellation);
        IntPairs stated = ontology.pairs(Ontology.Link.DISJOINT).renumbered(hierarchy::term);
        disjoint = Pairs.lists(hierarchy.size(), stated, Pairs.reversed(stated));
        hasDisjoint = stated.size() > 0;
    }

    /** All terms strictly above. One term stands for each cycle. */
    int[] ancestors(int term) {
        int own = hierarchy.term(term);
        return hierarchy
                .commonAncestors(own, own)
                .filter(ancestor -> ancestor != own)
                .map(hierarchy::id)
                .filter(id -> id != Hierarchy.VIRTUAL)
                .toArray();
    }

    boolean isBelow(int term, int ancestor) {
        return hierarchy.term(term) != hierarchy.term(ancestor)
                && hierarchy.isAtOrBelow(hierarchy.term(term), hierarchy.term(ancestor));
    }

    /** Whether two classes are, or lie under, classes that are stated to be disjoint. */
    boolean areDisjoint(int a, int b) {
        return hasDisjoint
                && hierarchy
                        .commonAncestors(hierarchy.term(a), hierarchy.term(a))
                        .flatMap(ancestor -> Arrays.stream(disjoint[ancestor]))
                        .anyMatch(excluded -> hierarchy.isAtOrBelow(hierarchy.term(b), excluded));
    }
}
