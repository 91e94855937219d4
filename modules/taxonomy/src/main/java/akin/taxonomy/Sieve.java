package akin.taxonomy;

/** Keeps some columns of a row, and tells a scorer which others it needn't score. */
public interface Sieve {
    /** False only if no column would now be kept that has this score, or that of a pair which is further apart. */
    boolean mayKeep(double bestCase);

    /** Columns come once each, in any order. The score is NaN where there is no value. */
    void offer(int column, double score);
}
