package akin.taxonomy;

import akin.core.Cancellation;
import java.util.Arrays;

/** Tables about the paths from each term up to each of its ancestors, indexed by the entries of {@link Ancestry}. */
final class Paths {
    private static final double IS_A_WEIGHT = 0.8;
    private static final double OTHER_WEIGHT = 0.6;

    /** Wang's S-values: the best product of link weights up to each ancestor, and their sum for each term. */
    static final class Contributions {
        final double[] ofEntry;
        final double[] totalOfTerm;

        private Contributions(Hierarchy hierarchy) {
            ofEntry = new double[hierarchy.ancestry().lists().entries()];
            totalOfTerm = new double[hierarchy.size()];
        }
    }

    /** One link's part in a child's entry for an ancestor, given the parent's finished entry for that ancestor. */
    @FunctionalInterface
    private interface Step {
        void take(int childEntry, int parentEntry, boolean isA);
    }

    private Paths() {}

    static short[] shortest(Hierarchy hierarchy, Cancellation cancellation) {
        short[] links = new short[hierarchy.ancestry().lists().entries()];
        inherit(hierarchy, cancellation, (child, parent, isA) -> {
            if (links[child] == 0 || links[parent] < links[child]) {
                links[child] = (short) (links[parent] + 1);
            }
        });
        return links;
    }

    static short[] longest(Hierarchy hierarchy, Cancellation cancellation) {
        short[] links = new short[hierarchy.ancestry().lists().entries()];
        inherit(
                hierarchy,
                cancellation,
                (child, parent, isA) -> links[child] = (short) Math.max(links[child], links[parent] + 1));
        return links;
    }

    static Contributions contributions(Hierarchy hierarchy, Cancellation cancellation) {
        Adjacency ancestors = hierarchy.ancestry().lists();
        Contributions result = new Contributions(hierarchy);
        double[] values = result.ofEntry;
        for (int term = 0; term < hierarchy.size(); term++) {
            values[ancestors.end(term) - 1] = 1;
        }
        inherit(
                hierarchy,
                cancellation,
                (child, parent, isA) ->
                        values[child] = Math.max(values[child], values[parent] * (isA ? IS_A_WEIGHT : OTHER_WEIGHT)));
        // Summed from the root down, as the shared part is, so that a term scores exactly 1 with itself.
        Arrays.setAll(
                result.totalOfTerm,
                term -> Arrays.stream(values, ancestors.start(term), ancestors.end(term))
                        .reduce(0, Double::sum));
        return result;
    }

    private static void inherit(Hierarchy hierarchy, Cancellation cancellation, Step step) {
        Adjacency ancestors = hierarchy.ancestry().lists();
        Adjacency parents = hierarchy.parentLists();
        int[] entryOfAncestor = new int[hierarchy.size()];
        for (int child = 0; child < hierarchy.size(); child++) {
            cancellation.check();
            for (int entry = ancestors.start(child); entry < ancestors.end(child); entry++) {
                entryOfAncestor[ancestors.target(entry)] = entry;
            }
            for (int link = parents.start(child); link < parents.end(child); link++) {
                int parent = parents.target(link);
                boolean isA = hierarchy.isA(child, parent);
                for (int entry = ancestors.start(parent); entry < ancestors.end(parent); entry++) {
                    step.take(entryOfAncestor[ancestors.target(entry)], entry, isA);
                }
            }
        }
    }
}
