package akin.taxonomy;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/** An immutable set of terms. They are kept in order, so that no sum depends on how the set was written. */
public final class TermSet {
    public static final TermSet EMPTY = new TermSet(new int[0]);

    final int[] terms;

    private TermSet(int[] terms) {
        this.terms = terms;
    }

    /** Repeats count once, and negative numbers, which stand for no term, not at all. */
    public static TermSet of(int... terms) {
        int[] sorted = terms.clone();
        Arrays.sort(sorted);
        int kept = 0;
        for (int term : sorted) {
            if (term >= 0 && (kept == 0 || sorted[kept - 1] != term)) {
                sorted[kept++] = term;
            }
        }
        return new TermSet(Arrays.copyOf(sorted, kept));
    }

    public static TermSet of(IntStream terms) {
        return of(terms.toArray());
    }

    public int size() {
        return terms.length;
    }

    public boolean isEmpty() {
        return terms.length == 0;
    }

    public boolean contains(int term) {
        return Arrays.binarySearch(terms, term) >= 0;
    }

    public IntStream stream() {
        return Arrays.stream(terms);
    }

    /** These terms and all that lie above them. */
    public TermSet withAncestors(Hierarchy hierarchy) {
        Adjacency ancestors = hierarchy.ancestry().lists();
        int first = isEmpty() ? 0 : hierarchy.root(terms[0]);
        BitSet reached = new BitSet(isEmpty() ? 0 : terms[size() - 1] - first + 1);
        for (int term : terms) {
            for (int entry = ancestors.start(term); entry < ancestors.end(term); entry++) {
                reached.set(ancestors.target(entry) - first);
            }
        }
        int[] all = new int[reached.cardinality()];
        for (int i = 0, offset = -1; i < all.length; i++) {
            offset = reached.nextSetBit(offset + 1);
            all[i] = first + offset;
        }
        return new TermSet(all);
    }

    public TermSet intersection(TermSet other) {
        int[] shared = new int[Math.min(size(), other.size())];
        int found = 0;
        int i = 0;
        int j = 0;
        while (i < terms.length && j < other.terms.length) {
            int x = terms[i];
            int y = other.terms[j];
            shared[found] = x;
            found += x == y ? 1 : 0;
            i += x <= y ? 1 : 0;
            j += y <= x ? 1 : 0;
        }
        return new TermSet(Arrays.copyOf(shared, found));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof TermSet that && Arrays.equals(terms, that.terms);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(terms);
    }

    @Override
    public String toString() {
        return Arrays.toString(terms);
    }
}
