package akin.core;

import java.util.function.IntUnaryOperator;

/** One pass of a radix sort. */
public final class CountingSort {
    private CountingSort() {}

    /**
     * Sorts items by their keys. Those with one key keep their order.
     *
     * @param items the numbers from 0, each once
     * @param keys one more than the greatest key
     */
    public static int[] sorted(int[] items, int keys, IntUnaryOperator keyOf) {
        int[] next = new int[keys + 1];
        for (int item = 0; item < items.length; item++) {
            next[keyOf.applyAsInt(item) + 1]++;
        }
        for (int key = 0; key < keys; key++) {
            next[key + 1] += next[key];
        }
        int[] sorted = new int[items.length];
        for (int item : items) {
            sorted[next[keyOf.applyAsInt(item)]++] = item;
        }
        return sorted;
    }
}
