package akin.records;

/**
 * The constants of both measures.
 *
 * @param nodeShare N, the part of a vertex's structure similarity that its label earns; in [0, 1]
 * @param degradation F, by which simplicity falls with each level; in [0, 1]
 * @param adjust A, applied to the similarity of two subgraphs
 * @param edge how two weights compare
 * @param decay D, by which an edge's part in weight similarity falls with each level; in (0, 1]
 */
public record Parameters(double nodeShare, double degradation, Adjust adjust, EdgeMeasure edge, double decay) {
    public static final Parameters DEFAULT = new Parameters(0.1, 0.5, Adjust.IDENTITY, EdgeMeasure.MANHATTAN, 0.5);

    /** Makes up for the way that similarity shrinks as it is passed up. */
    public enum Adjust {
        IDENTITY,
        SQRT;

        double of(double similarity) {
            return this == SQRT ? Math.sqrt(similarity) : similarity;
        }
    }

    /** Kiani, Bhavsar and Boley 2013, Eq. 1 and 2. */
    public enum EdgeMeasure {
        /** 1 − |w − w′|. */
        MANHATTAN,
        /** min / max, and 1 for 0 / 0. */
        MINMAX;

        double of(double a, double b) {
            if (a == b) {
                return 1;
            }
            return this == MINMAX ? Math.min(a, b) / Math.max(a, b) : Math.max(0, 1 - Math.abs(a - b));
        }
    }
}
