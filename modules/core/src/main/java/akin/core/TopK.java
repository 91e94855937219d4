package akin.core;

import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.IntUnaryOperator;

/** Keeps the k items with the greatest merit. Of equal ones, it keeps those that come first in a given order, and then the least. */
public final class TopK {
    private record Entry(int item, double merit, int order) {}

    private static final Comparator<Entry> BEST_FIRST = Comparator.comparingDouble(Entry::merit)
            .reversed()
            .thenComparingInt(Entry::order)
            .thenComparingInt(Entry::item);

    private final int k;
    private final IntUnaryOperator tieOrder;
    private final PriorityQueue<Entry> worstFirst = new PriorityQueue<>(BEST_FIRST.reversed());
    private double leastMerit = Double.NEGATIVE_INFINITY;
    private int lastOrder = Integer.MAX_VALUE;

    public TopK(int k, IntUnaryOperator tieOrder) {
        if (k < 1) {
            throw new IllegalArgumentException("k must be at least 1, not " + k);
        }
        this.k = k;
        this.tieOrder = tieOrder;
    }

    /** False if no item with this merit would now be kept. */
    public boolean mayKeep(double merit) {
        return merit >= leastMerit;
    }

    /** An item whose merit is NaN is never kept. */
    public void offer(int item, double merit) {
        if (merit > leastMerit || (merit == leastMerit && tieOrder.applyAsInt(item) <= lastOrder)) {
            // Adding zero turns -0.0 into 0.0, which the comparator would otherwise tell apart.
            worstFirst.add(new Entry(item, merit + 0.0, tieOrder.applyAsInt(item)));
            if (worstFirst.size() > k) {
                worstFirst.remove();
            }
            if (worstFirst.size() == k) {
                leastMerit = worstFirst.element().merit();
                lastOrder = worstFirst.element().order();
            }
        }
    }

    public List<Integer> bestFirst() {
        return worstFirst.stream().sorted(BEST_FIRST).map(Entry::item).toList();
    }
}
