package akin.records;

import java.util.Arrays;
import java.util.List;

/** The predicates of a vertex, in order, each with its run of edges. Vertices of one schema share a layout. */
final class Layout {
    static final Layout EMPTY = new Layout(List.of());

    final String[] predicates;
    /** Where each run starts, and then where the last one ends. */
    final int[] starts;

    final long fingerprint;

    /** The edges are in the order of their predicates. */
    Layout(List<Edge> edges) {
        String[] distinct = new String[edges.size()];
        int[] firsts = new int[edges.size() + 1];
        int runs = 0;
        long hash = 0;
        for (int edge = 0; edge < edges.size(); edge++) {
            String predicate = edges.get(edge).predicate();
            if (runs == 0 || !predicate.equals(distinct[runs - 1])) {
                distinct[runs] = predicate;
                firsts[runs++] = edge;
            }
            hash = Fingerprints.add(hash, predicate.hashCode());
        }
        firsts[runs] = edges.size();
        predicates = Arrays.copyOf(distinct, runs);
        starts = Arrays.copyOf(firsts, runs + 1);
        fingerprint = hash;
    }

    @Override
    public boolean equals(Object other) {
        return this == other
                || (other instanceof Layout that
                        && fingerprint == that.fingerprint
                        && Arrays.equals(predicates, that.predicates)
                        && Arrays.equals(starts, that.starts));
    }

    @Override
    public int hashCode() {
        return Long.hashCode(fingerprint);
    }
}
