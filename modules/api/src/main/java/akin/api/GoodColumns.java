package akin.api;

import akin.taxonomy.Sieve;
import java.util.BitSet;
import java.util.stream.IntStream;

/** Keeps all of a row's columns that reach {@code min}. */
final class GoodColumns implements Sieve {
    private final Similarity similarity;
    private final BitSet kept = new BitSet();

    GoodColumns(Similarity similarity) {
        this.similarity = similarity;
    }

    @Override
    public boolean mayKeep(double bestCase) {
        return similarity.mayReachMin(bestCase);
    }

    @Override
    public void offer(int column, double score) {
        if (similarity.reachesMin(score)) {
            kept.set(column);
        }
    }

    IntStream inOrder() {
        return kept.stream();
    }
}
