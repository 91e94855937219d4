package akin.taxonomy;

/** Makes one number of many scores, starting from 0. No score is negative, so a 0 changes nothing. NaN spreads. */
enum Fold {
    MAX,
    SUM;

    double apply(double sofar, double score) {
        return this == SUM ? sofar + score : Math.max(sofar, score);
    }
}
