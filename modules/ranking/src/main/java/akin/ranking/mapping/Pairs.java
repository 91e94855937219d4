package akin.ranking.mapping;

import akin.core.IntPairs;
import java.util.Arrays;

/** Two numbers in one {@code long}, which sorts by the first and then by the second. */
final class Pairs {
    /** Odd, and spreads the first number over the low half, whose exclusive or with the high is a Long's hash. */
    private static final long STRIDE = 0x1_9E37_79B1L;

    private Pairs() {}

    /** The second must not be negative. */
    static long of(int first, int second) {
        return first * STRIDE + second;
    }

    static int first(long pair) {
        return (int) Math.floorDiv(pair, STRIDE);
    }

    static int second(long pair) {
        return (int) Math.floorMod(pair, STRIDE);
    }

    static long swapped(long pair) {
        return of(/* first= */ second(pair), /* second= */ first(pair));
    }

    /** For each first number, its different second ones in order. */
    static int[][] lists(int size, IntPairs... links) {
        int[][] lists = new int[size][];
        int[] counts = new int[size];
        for (IntPairs pairs : links) {
            pairs.forEach((first, second) -> counts[first]++);
        }
        Arrays.setAll(lists, first -> new int[counts[first]]);
        for (IntPairs pairs : links) {
            pairs.forEach((first, second) -> lists[first][--counts[first]] = second);
        }
        Arrays.setAll(lists, first -> lists[first].length < 2 ? lists[first] : distinct(lists[first]));
        return lists;
    }

    /** Sorts the array, and gives its different values. */
    static int[] distinct(int[] values) {
        Arrays.sort(values);
        int[] different = new int[values.length];
        int count = 0;
        for (int value : values) {
            if (count == 0 || value != different[count - 1]) {
                different[count++] = value;
            }
        }
        return Arrays.copyOf(different, count);
    }

    static IntPairs reversed(IntPairs pairs) {
        IntPairs reversed = new IntPairs();
        pairs.forEach((first, second) -> reversed.add(second, first));
        return reversed;
    }
}
