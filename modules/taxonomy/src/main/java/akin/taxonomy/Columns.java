package akin.taxonomy;

import akin.core.Cancellation;
import java.util.Arrays;

/**
 * Terms to score other terms against, turned inside out: for each ancestor, a list of <em>postings</em> holds the
 * columns at or below it, in order. A row then takes one pass over its own ancestors' postings.
 */
public final class Columns {
    private final int[] terms;
    private final int firstTerm;
    private final Adjacency postings;
    private final int[] entryOfPosting;

    /** @param terms the term of each column. A negative one gets no value. */
    public Columns(Hierarchy hierarchy, int[] terms, Cancellation cancellation) {
        this.terms = terms.clone();
        Adjacency ancestors = hierarchy.ancestry().lists();
        int[] known = Arrays.stream(terms).filter(term -> term >= 0).toArray();
        firstTerm = Arrays.stream(known).map(hierarchy::root).min().orElse(0);
        int[] starts = new int[Arrays.stream(known).max().orElse(0) - firstTerm + 2];
        for (int term : known) {
            for (int entry = ancestors.start(term); entry < ancestors.end(term); entry++) {
                starts[ancestors.target(entry) - firstTerm + 1]++;
            }
        }
        Arrays.parallelPrefix(starts, Math::addExact);
        int[] columns = new int[starts[starts.length - 1]];
        entryOfPosting = new int[columns.length];
        int[] next = starts.clone();
        for (int column = 0; column < terms.length; column++) {
            cancellation.check();
            int term = terms[column];
            if (term >= 0) {
                for (int entry = ancestors.start(term); entry < ancestors.end(term); entry++) {
                    int posting = next[ancestors.target(entry) - firstTerm]++;
                    columns[posting] = column;
                    entryOfPosting[posting] = entry;
                }
            }
        }
        postings = new Adjacency(starts, columns);
    }

    public int size() {
        return terms.length;
    }

    public int term(int column) {
        return terms[column];
    }

    /** An ancestor's first posting whose column is at least {@code fromColumn}. */
    int start(int ancestor, int fromColumn) {
        return covers(ancestor) ? postings.firstFrom(ancestor - firstTerm, fromColumn) : 0;
    }

    int end(int ancestor) {
        return covers(ancestor) ? postings.end(ancestor - firstTerm) : 0;
    }

    int count(int ancestor) {
        return covers(ancestor) ? postings.count(ancestor - firstTerm) : 0;
    }

    int column(int posting) {
        return postings.target(posting);
    }

    /** The entry for the posting's ancestor in the ancestor list of the posting's column. */
    int entry(int posting) {
        return entryOfPosting[posting];
    }

    private boolean covers(int ancestor) {
        return ancestor >= firstTerm && ancestor - firstTerm < postings.vertices();
    }
}
