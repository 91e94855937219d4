package akin.records;

import akin.core.Cancellation;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Results for pairs of large subgraphs, so that shared ones are worked out once. Small ones are quicker redone. */
final class Memo<T> {
    private static final int SMALL = 1_024;
    private static final int MOST_KEPT = 1 << 16;

    private record Pair(Vertex g, Vertex h) {}

    private final Cancellation cancellation;
    private Map<Pair, T> known = new HashMap<>();

    Memo(Cancellation cancellation) {
        this.cancellation = cancellation;
    }

    static boolean pays(Vertex g, Vertex h) {
        return g.size * h.size > SMALL;
    }

    @Nullable
    T get(Vertex g, Vertex h) {
        cancellation.check();
        return known.get(new Pair(g, h));
    }

    T put(Vertex g, Vertex h, T value) {
        known.put(new Pair(g, h), value);
        return value;
    }

    /** To be called between comparisons. Subgraphs that many records share stay known for a while. */
    void trim() {
        if (known.size() > MOST_KEPT) {
            clear();
        }
    }

    void clear() {
        if (!known.isEmpty()) {
            known = new HashMap<>();
        }
    }
}
