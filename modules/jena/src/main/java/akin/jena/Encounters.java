package akin.jena;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/** Gives one value for each key, and can forget the keys that have come only once, as most nodes of records do. */
final class Encounters<K, V> {
    private static final int MOST_LONE = 10_000;

    /** So a large part that many records share is not read again for each. */
    private static final int MOST_FORGOTTEN_PER_ROOT = 100;

    private final Map<K, V> kept = new HashMap<>();
    private final Map<K, V> lone = new HashMap<>();
    private long rootsWalked;

    V meet(K key, Function<K, V> make) {
        V value = kept.get(key);
        if (value != null) {
            return value;
        }
        value = lone.remove(key);
        if (value == null) {
            value = make.apply(key);
            lone.put(key, value);
        } else {
            kept.put(key, value);
        }
        return value;
    }

    /**
     * Comes before the walks from some roots, and may forget keys.
     *
     * @return whether the keys that had come once were many
     */
    boolean prepareFor(int roots) {
        boolean isFull = lone.size() > MOST_LONE;
        if (isFull) {
            if (lone.size() > MOST_FORGOTTEN_PER_ROOT * rootsWalked) {
                kept.putAll(lone);
            }
            lone.clear();
            rootsWalked = 0;
        }
        rootsWalked += roots;
        return isFull;
    }
}
