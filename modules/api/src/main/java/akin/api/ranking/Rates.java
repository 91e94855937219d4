package akin.api.ranking;

import akin.taxonomy.Hierarchy;
import java.util.Arrays;
import java.util.Map;
import java.util.OptionalInt;

/** The rates of some terms: whole numbers from 1, of which a lower one should get a higher score. */
public final class Rates {
    private static final int NONE = 0;
    private static final int SEVERAL = -1;

    private final int[] ofTerm;

    private Rates(Hierarchy hierarchy, Map<Integer, Integer> stated) {
        ofTerm = new int[hierarchy.size()];
        stated.forEach((term, rate) -> ofTerm[term] = rate);
    }

    /** Only these terms have a rate. */
    public static Rates ofTerms(Hierarchy hierarchy, Map<Integer, Integer> rates) {
        return new Rates(hierarchy, rates);
    }

    /**
     * Each of these terms heads a branch, which has its rate down to any other head. A term under branches with
     * different rates has none.
     */
    public static Rates ofBranches(Hierarchy hierarchy, Map<Integer, Integer> heads) {
        Rates rates = new Rates(hierarchy, heads);
        for (int term = 0; term < hierarchy.size(); term++) {
            if (rates.ofTerm[term] == NONE) {
                rates.ofTerm[term] = Arrays.stream(hierarchy.parents(term))
                        .map(parent -> rates.ofTerm[parent])
                        .filter(rate -> rate != NONE)
                        .reduce((first, second) -> first == second ? first : SEVERAL)
                        .orElse(NONE);
            }
        }
        return rates;
    }

    public OptionalInt of(int term) {
        return ofTerm[term] > NONE ? OptionalInt.of(ofTerm[term]) : OptionalInt.empty();
    }

    public boolean isUnderSeveralBranches(int term) {
        return ofTerm[term] == SEVERAL;
    }
}
