package akin.taxonomy;

import akin.core.Cancellation;
import akin.core.IntPairs;
import java.util.Arrays;
import java.util.List;

/** Some sets turned inside out: for each distinct term, in order, the sets that hold it. Its place there is its slot. */
final class Holders {
    private final TermSet terms;
    private final Adjacency sets;

    Holders(List<TermSet> sets, Cancellation cancellation) {
        terms = TermSet.of(sets.stream().flatMapToInt(TermSet::stream));
        IntPairs holdings = new IntPairs();
        for (int set = 0; set < sets.size(); set++) {
            cancellation.check();
            for (int term : sets.get(set).terms) {
                holdings.add(slot(term), set);
            }
        }
        this.sets = Adjacency.of(terms.size(), holdings);
    }

    TermSet terms() {
        return terms;
    }

    /** Negative for a term that no set holds. */
    int slot(int term) {
        return Arrays.binarySearch(terms.terms, term);
    }

    /** A slot's first entry for a set from {@code fromSet} on. */
    int start(int slot, int fromSet) {
        return fromSet == 0 ? sets.start(slot) : sets.firstFrom(slot, fromSet);
    }

    /** Folds a value into the figure of each set that holds a slot's term, from an entry on. */
    void spread(int slot, int start, double value, Fold fold, double[] ofSet) {
        int end = sets.end(slot);
        for (int entry = start; entry < end; entry++) {
            int set = sets.target(entry);
            ofSet[set] = fold.apply(ofSet[set], value);
        }
    }
}
