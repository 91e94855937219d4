package akin.taxonomy;

import akin.core.BadDataException;
import akin.core.Cancellation;
import java.util.Arrays;

/**
 * Every term's sorted ancestors, and two words that spare most pairs from reading them.
 *
 * <p>The first 64 terms of a taxonomy are its <em>general</em> terms, and one word has a bit for each that is an
 * ancestor. Two terms that share any other ancestor also share a <em>gateway</em>: one that is not general, but whose
 * parents all are. A term lies under few gateways, so a second word, in which each sets a bit, rarely overlaps another
 * term's by chance.
 */
final class Ancestry {
    /** The most pairs of a term and an ancestor that are accepted. */
    static final int MAX_ENTRIES = 500_000_000;

    private final Adjacency lists;
    private final long[] words;
    private final int longestList;

    Ancestry(Adjacency parents, int[] rootOfTerm, int entries, Cancellation cancellation) {
        int size = parents.vertices();
        int[] starts = new int[size + 1];
        int[] ancestors = new int[entries];
        words = new long[2 * size];
        Walk walk = new Walk(size);
        int longest = 0;
        for (int term = 0; term < size; term++) {
            cancellation.check();
            int count = walk.from(term, parents);
            starts[term + 1] = starts[term] + count;
            for (int i = 0; i < count; i++) {
                ancestors[starts[term] + i] = walk.reached(i);
            }
            Arrays.sort(ancestors, starts[term], starts[term + 1]);
            longest = Math.max(longest, count);
            summarise(term, term - rootOfTerm[term], parents);
        }
        lists = new Adjacency(starts, ancestors);
        longestList = longest;
    }

    private void summarise(int term, int rank, Adjacency parents) {
        for (int entry = parents.start(term); entry < parents.end(term); entry++) {
            words[2 * term] |= general(parents.target(entry));
            words[2 * term + 1] |= gateways(parents.target(entry));
        }
        if (rank < Long.SIZE) {
            words[2 * term] |= 1L << rank;
        } else if (gateways(term) == 0) {
            words[2 * term + 1] = 1L << (rank % Long.SIZE);
        }
    }

    /** How many vertices lie at or below each. */
    static int[] countDescendants(Adjacency parents, Cancellation cancellation) {
        int[] descendants = new int[parents.vertices()];
        Walk walk = new Walk(parents.vertices());
        long entries = 0;
        for (int vertex = 0; vertex < descendants.length; vertex++) {
            cancellation.check();
            int count = walk.from(vertex, parents);
            for (int i = 0; i < count; i++) {
                descendants[walk.reached(i)]++;
            }
            entries += count;
            requireRoom(entries);
        }
        return descendants;
    }

    static void requireRoom(long entries) {
        if (entries > MAX_ENTRIES) {
            throw new BadDataException(
                    "the hierarchy has more than " + MAX_ENTRIES + " pairs of a term and an ancestor, the limit");
        }
    }

    Adjacency lists() {
        return lists;
    }

    int longestList() {
        return longestList;
    }

    long general(int term) {
        return words[2 * term];
    }

    long gateways(int term) {
        return words[2 * term + 1];
    }
}
