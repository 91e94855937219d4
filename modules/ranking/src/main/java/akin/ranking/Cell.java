package akin.ranking;

import java.util.Arrays;
import java.util.function.IntPredicate;

/** Some vertices, of two sides: a, which should go left, and b. */
final class Cell {
    /** Rows of the training set. */
    final int[] rows;
    /** How often each row was drawn: positive for a, negative for b. */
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

    /** These vertices and some more, each drawn once and all of one side. */
    Cell with(int[] more, boolean ofA) {
        int[] allRows = Arrays.copyOf(rows, rows.length + more.length);
        System.arraycopy(more, 0, allRows, rows.length, more.length);
        int[] allDraws = Arrays.copyOf(draws, allRows.length);
        Arrays.fill(allDraws, rows.length, allRows.length, ofA ? 1 : -1);
        return new Cell(allRows, allDraws);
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
