package akin.spark;

import akin.api.Resolution;
import akin.api.Similarity;
import akin.api.TermIndex;
import akin.taxonomy.TermSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Resolves the names in a column, each distinct one once. It serves one thread. */
final class TermNames {
    /** A column of free text could have any number. */
    private static final int MOST_KEPT = 200_000;

    private final Similarity similarity;
    private final Map<String, Resolution> known = new HashMap<>();

    TermNames(Similarity similarity) {
        this.similarity = similarity;
    }

    Resolution resolve(String name) {
        Resolution resolution = known.get(name);
        if (resolution == null) {
            if (known.size() == MOST_KEPT) {
                known.clear();
            }
            resolution = similarity.resolver().resolve(name);
            known.put(name, resolution);
        }
        return resolution;
    }

    /** Without the names that stand for no one term, and the terms that {@code under} leaves out. */
    TermSet set(List<String> names) {
        int[] terms = new int[names.size()];
        for (int i = 0; i < terms.length; i++) {
            int term = resolve(names.get(i)).term();
            terms[i] = term != TermIndex.NONE && similarity.isCandidate(term) ? term : TermIndex.NONE;
        }
        return TermSet.of(terms);
    }

    /** What was replaced, or why there is no term. It seeks no near misses, which would read every label. */
    Optional<String> remark(String name) {
        Resolution resolution = resolve(name);
        return resolution instanceof Resolution.Missing missing ? Optional.of(missing.reason()) : resolution.remark();
    }
}
