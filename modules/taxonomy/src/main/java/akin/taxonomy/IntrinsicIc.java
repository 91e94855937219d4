package akin.taxonomy;

import java.util.Locale;
import java.util.function.IntToDoubleFunction;

/** The models of information content that need nothing but the hierarchy. Logarithms are natural. */
public enum IntrinsicIc {
    /** 1 − ln(descendants) / ln N. Seco, Veale and Hayes 2004. */
    SECO {
        @Override
        IntToDoubleFunction over(Hierarchy h) {
            return term -> term == h.root(term)
                    ? 0
                    : 1 - logRatio(h.descendantCount(term), h.taxonomy(term).size());
        }
    },

    /** −ln((leaves strictly below / ancestors + 1) / (all leaves + 1)). Sánchez, Batet and Isern 2011. */
    SANCHEZ {
        @Override
        IntToDoubleFunction over(Hierarchy h) {
            Adjacency ancestors = h.ancestry().lists();
            double[] leavesBelow = new double[h.size()];
            for (int term = 0; term < h.size(); term++) {
                if (h.isLeaf(term)) {
                    for (int entry = ancestors.start(term); entry < ancestors.end(term) - 1; entry++) {
                        leavesBelow[ancestors.target(entry)]++;
                    }
                }
            }
            return term -> Math.log((h.taxonomy(term).leaves() + 1) / (leavesBelow[term] / ancestors.count(term) + 1));
        }
    },

    /** ½ seco + ½ ln(depth + 1) / ln L. Zhou, Wang and Gu 2008. */
    ZHOU {
        @Override
        IntToDoubleFunction over(Hierarchy h) {
            IntToDoubleFunction seco = SECO.over(h);
            return term -> (seco.applyAsDouble(term)
                            + logRatio(h.depth(term) + 1, h.taxonomy(term).levels()))
                    / 2;
        }
    },

    /** ln(max(depth, 1)) / ln L. Althobaiti 2017, Eq. 8. */
    DEPTH {
        @Override
        IntToDoubleFunction over(Hierarchy h) {
            return term -> logRatio(Math.max(h.depth(term), 1), h.taxonomy(term).levels());
        }
    };

    /** The name that users write. */
    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    abstract IntToDoubleFunction over(Hierarchy hierarchy);

    /** ln x / ln y, which is 0 for x = 1 even in a taxonomy of one term. */
    private static double logRatio(int x, int y) {
        return x == 1 ? 0 : Math.log(x) / Math.log(y);
    }
}
