package akin.api.records;

import akin.records.Label;

/** The least and the greatest of some numbers, or of some dates. */
public record Range(double least, double greatest) {
    public static final Range EMPTY = new Range(Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY);

    /** The ranges in some data. */
    @FunctionalInterface
    public interface OfPredicates {
        /** Of the values of one kind that a predicate has. */
        Range of(String predicate, Label.Kind kind);
    }

    public Range including(double position) {
        return new Range(Math.min(least, position), Math.max(greatest, position));
    }

    /** 1 − |x − y| / range. Everything is halved, so that no difference overflows. */
    double score(double x, double y) {
        double width = greatest / 2 - least / 2;
        return width > 0 ? Math.max(0, 1 - Math.abs(x / 2 - y / 2) / width) : x == y ? 1 : 0;
    }
}
