package akin.api.ranking;

import akin.core.Cancellation;
import akin.ranking.Auc;
import akin.ranking.Ridge;
import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleFunction;

/** Terms that have a rate, with their vectors. */
public final class Examples {
    private final int[] terms;
    private final Rates rates;
    private final IntFunction<float[]> vectors;

    /** Those of some terms that have a rate. */
    public Examples(int[] terms, Rates rates, IntFunction<float[]> vectors) {
        this.terms =
                Arrays.stream(terms).filter(term -> rates.of(term).isPresent()).toArray();
        this.rates = rates;
        this.vectors = vectors;
    }

    public int size() {
        return terms.length;
    }

    /** The k-partite AUC of a score. NaN with fewer than two rates. */
    public double auc(ToDoubleFunction<float[]> score) {
        return Auc.kPartite(Arrays.stream(vectors()).mapToDouble(score).toArray(), rates());
    }

    /** How many different rates they have. */
    public long rateCount() {
        return Arrays.stream(rates()).distinct().count();
    }

    /** The baseline, fitted to them. */
    public Ridge regression(Cancellation cancellation) {
        return new Ridge(vectors(), rates(), cancellation);
    }

    Examples only(IntPredicate kept) {
        return new Examples(Arrays.stream(terms).filter(kept).toArray(), rates, vectors);
    }

    int[] terms() {
        return terms;
    }

    float[][] vectors() {
        return Arrays.stream(terms).mapToObj(vectors).toArray(float[][]::new);
    }

    int[] rates() {
        return Arrays.stream(terms).map(term -> rates.of(term).orElseThrow()).toArray();
    }
}
