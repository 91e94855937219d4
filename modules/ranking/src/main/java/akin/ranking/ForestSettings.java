package akin.ranking;

import akin.core.WrongCallException;

/**
 * How a {@link Forest} is grown.
 *
 * @param coefficients how many coordinates each cell keeps: those with the greatest sum of squares over its vertices
 * @param depth the greatest depth of a ranking tree
 * @param minCell a cell with fewer vertices is not split
 * @param trees the number of bootstrap samples, each of which gives a tree for every pair of rates. With 1, the trees
 *     are grown on all the vertices instead.
 * @param steer whether a tree also places its bystanders: the vertices of other rates, and those that its sample missed.
 *     Left alone, they fall anywhere, and with many rates that noise outweighs the trees that know them.
 */
public record ForestSettings(int coefficients, int depth, int minCell, int trees, long seed, boolean steer) {
    public static final ForestSettings DEFAULT = new ForestSettings(64, 6, 2, 20, 1, true);

    static final int MAX_DEPTH = 30;
    private static final int MAX_TREES = 10_000;

    public ForestSettings {
        requireRange("coefficients", coefficients, 1, Integer.MAX_VALUE);
        requireRange("depth", depth, 1, MAX_DEPTH);
        requireRange("min-cell", minCell, 1, Integer.MAX_VALUE);
        requireRange("trees", trees, 1, MAX_TREES);
    }

    /** Without steering, which suits rates that may be wrong, since it fits them less closely. */
    public ForestSettings(int coefficients, int depth, int minCell, int trees, long seed) {
        this(coefficients, depth, minCell, trees, seed, false);
    }

    static void requireRange(String name, int value, int least, int greatest) {
        if (value < least || value > greatest) {
            String range = greatest == Integer.MAX_VALUE ? "at least " + least : "from " + least + " to " + greatest;
            throw new WrongCallException(name + " must be " + range + ", not " + value);
        }
    }
}
