package akin.ranking;

import akin.core.Cancellation;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.IntPredicate;

/**
 * Vertices at their scores. The nearest have the least gap in score. A good score ties whole branches, so ties go to
 * the least distance between vectors, and then to the least index. Immutable.
 */
public final class Line {
    /** A vertex, by its index, with its gap and its squared distance. */
    public record Near(int index, double gap, double squares) {}

    private static final Comparator<Near> NEAREST_FIRST = Comparator.comparingDouble(Near::gap)
            .thenComparingDouble(Near::squares)
            .thenComparingInt(Near::index);
    private static final int STRIDE = 32;

    private final double[] scores;
    private final float[][] vectors;

    /** Keeps the arrays, which must not change. */
    public Line(double[] scores, float[][] vectors) {
        this.scores = scores;
        this.vectors = vectors;
    }

    /** At most {@code count} of the vertices that are allowed and lie within a gap, nearest first. */
    public List<Near> nearest(
            double score, float[] vector, int count, double within, IntPredicate allowed, Cancellation cancellation) {
        PriorityQueue<Near> farthestFirst = new PriorityQueue<>(NEAREST_FIRST.reversed());
        double lastGap = within;
        double lastSquares = Double.POSITIVE_INFINITY;
        for (int index = 0; index < scores.length; index++) {
            double gap = Math.abs(scores[index] - score);
            if (gap <= lastGap && allowed.test(index)) {
                cancellation.check();
                double bound = gap < lastGap ? Double.POSITIVE_INFINITY : lastSquares;
                double squares = squares(vector, vectors[index], bound);
                if (squares < bound) {
                    farthestFirst.add(new Near(index, gap, squares));
                    if (farthestFirst.size() > count) {
                        farthestFirst.remove();
                    }
                    if (farthestFirst.size() == count) {
                        lastGap = farthestFirst.element().gap();
                        lastSquares = farthestFirst.element().squares();
                    }
                }
            }
        }
        return farthestFirst.stream().sorted(NEAREST_FIRST).toList();
    }

    /** The squared distance, or as much of it as reaches a bound. The length is 0, or a power of two from 2. */
    private static double squares(float[] a, float[] b, double bound) {
        double even = 0;
        double odd = 0;
        for (int start = 0; start < a.length && even + odd < bound; start += STRIDE) {
            for (int i = start; i < Math.min(start + STRIDE, a.length); i += 2) {
                double first = a[i] - b[i];
                double second = a[i + 1] - b[i + 1];
                even += first * first;
                odd += second * second;
            }
        }
        return even + odd;
    }
}
