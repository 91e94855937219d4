package akin.jena;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Keeps the most recently used indexes that fit into some memory, and always the last one. A cache that goes by frequency
 * would favour the indexes of data that has since changed.
 *
 * @param <T> an index with its facts, which is equal to any other with the same facts
 */
final class IndexBudget<T> {
    private record Kept<T>(T entry, long bytes) {}

    private final long budget;
    private final Map<T, Kept<T>> leastRecentFirst = new LinkedHashMap<>(16, 0.75f, true);
    private long used;

    IndexBudget(long bytes) {
        budget = bytes;
    }

    /** Notes a use of an entry, and returns the equal one that is kept. The greatest size ever given for it counts. */
    synchronized T use(T entry, long bytes) {
        Kept<T> known = leastRecentFirst.get(entry);
        Kept<T> kept = known == null ? new Kept<>(entry, 0) : known;
        if (known == null || bytes > kept.bytes()) {
            leastRecentFirst.put(kept.entry(), new Kept<>(kept.entry(), bytes));
            used += bytes - kept.bytes();
            Iterator<Kept<T>> oldest = leastRecentFirst.values().iterator();
            while (used > budget && leastRecentFirst.size() > 1) {
                used -= oldest.next().bytes();
                oldest.remove();
            }
        }
        return kept.entry();
    }
}
