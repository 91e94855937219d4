package akin.core;

/** Similarities in whole units, whose sums don't depend on their order, and the least that joins two clusters. */
final class UnitScores {
    private static final double UNITS = 1e9;

    private final Clustering.Similarities similarities;
    private final double least;
    private final double floor;

    UnitScores(Clustering.Similarities similarities, double least) {
        this.similarities = similarities;
        this.least = Math.max(Math.rint(least * UNITS), -Double.MAX_VALUE);
        this.floor = least - 1 / UNITS;
    }

    /** No value is negative infinity. */
    double exact(int a, int b) {
        double score = similarities.between(a, b);
        return Double.isNaN(score) ? Double.NEGATIVE_INFINITY : Math.rint(score * UNITS);
    }

    /** NaN if it falls short. */
    double ifReached(int a, int b) {
        double units = Math.rint(similarities.between(a, b, floor) * UNITS);
        return reaches(units) ? units : Double.NaN;
    }

    boolean reaches(double units) {
        return units >= least;
    }

    int[] candidates(int item) {
        return similarities.candidates(item, floor);
    }
}
