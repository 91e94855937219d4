package akin.ranking;

import java.util.Arrays;
import java.util.function.IntPredicate;

/** Some vertices of a tree's two rates: rate a, which should go left, and rate b. */
final class Cell {
    /** Rows of the training set. */
    final int[] rows;
    /** How often each row was drawn: positive for rate a, negative for rate b. */
    final int[] draws;

    final long a;
    final long b;

    Cell(int[] rows, int[] draws) {
        this.rows = rows;
        this.draws = draws;
        long ofA = 0;
        long ofB = 0;
        for (int drawn : draws) {
            ofA += Math.max(drawn, 0);
            ofB += Math.max(-drawn, 0);
        }
        a = ofA;
        b = ofB;
    }

    /** A bootstrap sample of two rates. */
    static Cell sample(RateGroup a, RateGroup b, ForestSettings settings, int sample) {
        int[] rows = new int[a.rows.length + b.rows.length];
        int[] draws = new int[rows.length];
        int size = 0;
        for (RateGroup group : new RateGroup[] {a, b}) {
            int[] drawn = group.draws(settings, sample);
            for (int i = 0; i < drawn.length; i++) {
                if (drawn[i] > 0) {
                    rows[size] = group.rows[i];
                    draws[size++] = group.rate == a.rate ? drawn[i] : -drawn[i];
                }
            }
        }
        return new Cell(Arrays.copyOf(rows, size), Arrays.copyOf(draws, size));
    }

    boolean isPure() {
        return a == 0 || b == 0;
    }

    /** The rows that pass a test, and the others. */
    record Halves(Cell passing, Cell failing) {}

    Halves divide(IntPredicate test) {
        int[] sortedRows = new int[rows.length];
        int[] sortedDraws = new int[rows.length];
        int passing = 0;
        int failing = rows.length;
        for (int i = 0; i < rows.length; i++) {
            int to = test.test(rows[i]) ? passing++ : --failing;
            sortedRows[to] = rows[i];
            sortedDraws[to] = draws[i];
        }
        return new Halves(
                new Cell(Arrays.copyOf(sortedRows, passing), Arrays.copyOf(sortedDraws, passing)),
                new Cell(
                        Arrays.copyOfRange(sortedRows, passing, rows.length),
                        Arrays.copyOfRange(sortedDraws, passing, rows.length)));
    }
}
