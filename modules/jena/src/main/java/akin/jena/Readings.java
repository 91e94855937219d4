package akin.jena;

import akin.core.Cancellation;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.Set;
import java.util.function.Supplier;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;

/**
 * Spares a reading after a write to TDB2 that doesn't concern it. If the patterns that it last asked have the rows that they
 * had for some earlier reading, it would only do the same again.
 *
 * @param <T> what is read, which is kept only while something else holds it
 */
final class Readings<T> {
    private record Topic(Object storage, Set<Node> graphs, Object subject) {}

    private record State(Topic topic, Tdb2Digest digest) {}

    private static final int MOST_KEPT = 32;

    private final Cache<Topic, Set<Triple>> lastAsked =
            Caffeine.newBuilder().maximumSize(MOST_KEPT).executor(Runnable::run).build();
    private final Cache<State, T> results = Caffeine.newBuilder()
            .maximumSize(MOST_KEPT)
            .weakValues()
            .executor(Runnable::run)
            .build();

    /** Either way, the footprint then has all that the result depends on. */
    T get(Tdb2.Snapshot snapshot, Object subject, Footprint footprint, Supplier<T> read, Cancellation cancellation) {
        Topic topic = new Topic(snapshot.storage(), snapshot.graphs(), subject);
        Set<Triple> last = lastAsked.getIfPresent(topic);
        T known = last == null
                ? null
                : results.getIfPresent(new State(topic, Tdb2Digest.of(snapshot, last, cancellation)));
        if (last != null && known != null) {
            footprint.addAll(last);
            return known;
        }
        T result = footprint.during(read);
        Set<Triple> asked = footprint.patterns();
        lastAsked.put(topic, asked);
        // A first reading takes no digest: most stores are never written to while they are open.
        if (last != null) {
            results.put(new State(topic, Tdb2Digest.of(snapshot, asked, cancellation)), result);
        }
        return result;
    }
}
