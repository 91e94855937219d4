package akin.api;

import akin.core.TopK;
import akin.taxonomy.Sieve;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;

/** Keeps the best few of a row's columns that are eligible and reach {@code min}. */
final class BestColumns implements Sieve {
    private final Similarity similarity;
    private final TopK kept;
    private final IntPredicate eligible;

    BestColumns(Similarity similarity, int count, IntUnaryOperator tieOrder, IntPredicate eligible) {
        this.similarity = similarity;
        this.kept = new TopK(count, tieOrder);
        this.eligible = eligible;
    }

    @Override
    public boolean mayKeep(double bestCase) {
        return similarity.mayReachMin(bestCase) && kept.mayKeep(similarity.merit(bestCase));
    }

    @Override
    public void offer(int column, double score) {
        double merit = similarity.merit(score);
        if (kept.mayKeep(merit) && similarity.reachesMin(score) && eligible.test(column)) {
            kept.offer(column, merit);
        }
    }

    List<Integer> bestFirst() {
        return kept.bestFirst();
    }
}
