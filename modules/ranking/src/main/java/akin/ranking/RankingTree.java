package akin.ranking;

import java.util.List;

/**
 * A tree that puts one rate above another. The leaf at depth d and position r, from 0 at the left, scores 1 - r / 2^d.
 *
 * <p>Each split of the tree is itself a few axis-parallel cuts, so the whole is kept as one list of cuts. A
 * <em>target</em> is the index of an earlier cut or, if negative, the leaf -(2^d + r). A vector starts at the last cut.
 */
public record RankingTree(int higherRate, int lowerRate, List<Cut> cuts) {
    /** Sends a vector to the target {@code below} if its coordinate is at most the threshold. */
    public record Cut(int coordinate, float threshold, int below, int above) {}

    /** @throws IllegalArgumentException if a target is not an earlier cut or a leaf */
    public RankingTree {
        cuts = List.copyOf(cuts);
        for (int i = 0; i < cuts.size(); i++) {
            requireTarget(cuts.get(i).below(), i);
            requireTarget(cuts.get(i).above(), i);
        }
    }

    private static void requireTarget(int target, int earlier) {
        if (target >= earlier || target == Integer.MIN_VALUE) {
            throw new IllegalArgumentException(target + " is neither an earlier cut nor a leaf");
        }
    }

    public double score(float[] vector) {
        // With no cut, this is the one leaf.
        int target = cuts.size() - 1;
        while (target >= 0) {
            Cut cut = cuts.get(target);
            target = vector[cut.coordinate()] <= cut.threshold() ? cut.below() : cut.above();
        }
        return 2 - (double) -target / Integer.highestOneBit(-target);
    }
}
