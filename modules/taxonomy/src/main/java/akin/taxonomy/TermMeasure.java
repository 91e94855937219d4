package akin.taxonomy;

import static java.lang.Math.exp;
import static java.lang.Math.log;
import static java.lang.Math.pow;
import static java.lang.Math.sqrt;

/**
 * Every measure between two terms. Each formula is written here alone, in terms of a {@link Pair}.
 *
 * <p>In the comments, p is the fewest links between the terms through a common ancestor, d the greatest depth and r the
 * greatest IC of a common ancestor, and L the number of levels.
 */
public enum TermMeasure {
    /** The distance p. Rada and others 1989. */
    RADA("rada") {
        @Override
        double of(Pair pair) {
            return pair.links();
        }
    },

    /** 1 / (1 + p). */
    PATH("path") {
        @Override
        double of(Pair pair) {
            return 1.0 / (1 + pair.links());
        }
    },

    /** 2L − p. Althobaiti 2017, Eq. 3. */
    PATH_LINEAR("pathLinear") {
        @Override
        double of(Pair pair) {
            return 2 * pair.levels() - pair.links();
        }
    },

    /** 2d / (2d + u), where u is the length of the longest paths up to that ancestor. Wu and Palmer 1994. */
    WU_PALMER("wuPalmer") {
        @Override
        double of(Pair pair) {
            double shared = 2 * pair.commonDepth();
            return pair.ratio(shared, shared + pair.linksToDeepest());
        }
    },

    /** −ln((p + 1) / 2L), counting nodes on the path. Leacock and Chodorow 1998. */
    LEACOCK_CHODOROW("leacockChodorow") {
        @Override
        double of(Pair pair) {
            return log(2.0 * pair.levels() / (pair.links() + 1));
        }
    },

    /** The distance log₂(p^α · (L − d)^β + 2). Al-Mubaid and Nguyen 2006. */
    AL_MUBAID_NGUYEN("alMubaidNguyen") {
        @Override
        double of(Pair pair) {
            double path = power(pair.links(), pair.exponents().alpha());
            double height =
                    power(pair.levels() - pair.commonDepth(), pair.exponents().beta());
            return log(path * height + 2) / log(2);
        }
    },

    /** e^(−0.2p) · tanh(0.6d). Li, Bandar and McLean 2003. */
    LI("li") {
        @Override
        double of(Pair pair) {
            // Math.tanh is a native call, and takes longer than all the rest.
            double decay = exp(-2 * 0.6 * pair.commonDepth());
            return exp(-0.2 * pair.links()) * (1 - decay) / (1 + decay);
        }
    },

    /** r. Resnik 1995. */
    RESNIK("resnik") {
        @Override
        double of(Pair pair) {
            return pair.commonIc();
        }
    },

    /** 2r / (IC a + IC b). Lin 1998. */
    LIN("lin") {
        @Override
        double of(Pair pair) {
            return pair.ratio(2 * pair.commonIc(), pair.icSum());
        }
    },

    /** The distance IC a + IC b − 2r. Jiang and Conrath 1997. */
    JIANG_CONRATH("jiangConrath") {
        @Override
        double of(Pair pair) {
            return pair.icSum() - 2 * pair.commonIc();
        }
    },

    /** r / (IC a + IC b − r). Pirró and Euzenat 2010. */
    FAITH("faith") {
        @Override
        double of(Pair pair) {
            double common = pair.commonIc();
            return pair.ratio(common, pair.icSum() - common);
        }
    },

    /** lin · (1 − e^(−r)). Schlicker and others 2006. */
    RELEVANCE("relevance") {
        @Override
        double of(Pair pair) {
            return LIN.of(pair) * (1 - exp(-pair.commonIc()));
        }
    },

    /** Shared ancestors / all ancestors. */
    JACCARD("jaccard") {
        @Override
        double of(Pair pair) {
            double shared = pair.sharedAncestors();
            return shared / (pair.ancestorSum() - shared);
        }
    },

    /** √(r · jaccard). Smedley and others 2013. */
    PHENODIGM("phenodigm") {
        @Override
        double of(Pair pair) {
            return sqrt(pair.commonIc() * JACCARD.of(pair));
        }
    },

    /** The share of both terms' S-values that comes from common ancestors. Wang and others 2007. */
    WANG("wang") {
        @Override
        double of(Pair pair) {
            return pair.sharedContribution() / pair.contributionSum();
        }
    };

    private final String key;

    TermMeasure(String key) {
        this.key = key;
    }

    /** The name that users write. */
    public String key() {
        return key;
    }

    /** Whether nearer terms get lesser values. */
    public boolean isDistance() {
        return this == RADA || this == AL_MUBAID_NGUYEN || this == JIANG_CONRATH;
    }

    abstract double of(Pair pair);

    private static double power(int base, double exponent) {
        return exponent == 1 ? base : pow(base, exponent);
    }
}
