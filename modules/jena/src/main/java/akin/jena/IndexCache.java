package akin.jena;

import akin.api.TermIndex;
import akin.core.Cancellation;
import akin.core.Gate;
import akin.core.Lazy;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.lang.ref.WeakReference;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import org.apache.jena.graph.Triple;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Shares one kind of index among queries. All kinds together keep to a third of the heap.
 *
 * <p>An index is filed under the facts that it was built from, so a query only ever gets one for exactly the facts that
 * it can see itself. Reading those facts is skipped only where TDB2 vouches that they are the same as last time.
 *
 * @param <F> the facts
 * @param <I> the index
 */
final class IndexCache<F, I> {
    private record Question(Tdb2.Snapshot snapshot, Object subject) {}

    /** Holds its entry weakly, so that the budget alone decides what stays. */
    private final class Answer {
        private final Gate askers = new Gate(1);
        private final Gate readers = new Gate(1);
        private volatile WeakReference<Entry> entry = new WeakReference<>(null);

        private volatile Set<Triple> asked = Set.of();

        I index(Supplier<Entry> read, Cancellation cancellation) {
            Supplier<I> work = () -> WORKERS.pass(
                    cancellation, () -> readOnce(read, cancellation).index.get(cancellation));
            // Waiting for another's build takes no worker's place. But a worker must not queue behind who needs one.
            return builtOr(WORKERS.isInside() ? work : () -> askers.pass(cancellation, () -> builtOr(work)));
        }

        private I builtOr(Supplier<I> work) {
            Entry known = entry.get();
            I built = known == null ? null : keep(known).built;
            return built != null ? built : work.get();
        }

        private Entry readOnce(Supplier<Entry> read, Cancellation cancellation) {
            return readers.pass(cancellation, () -> {
                Entry known = entry.get();
                Entry found = known != null ? known : keep(read.get());
                entry = new WeakReference<>(found);
                return found;
            });
        }
    }

    /** Its facts are hashed once, since they are large. */
    private final class Entry {
        private final F facts;
        private final int hash;
        private final Lazy<I> index = new Lazy<>(this::buildAndLog);
        private volatile long bytes;
        private volatile @Nullable I built;

        Entry(F facts) {
            this.facts = facts;
            hash = facts.hashCode();
            bytes = LEAST_BYTES + estimate.applyAsLong(facts);
        }

        private I buildAndLog(Cancellation cancellation) {
            long start = System.nanoTime();
            I made = build.apply(facts, cancellation);
            // A hierarchy's depth, which its size grows with, isn't known before it is built.
            bytes = LEAST_BYTES
                    + estimate.applyAsLong(facts)
                    + (made instanceof TermIndex terms ? terms.estimateAncestorBytes() : 0);
            keep(this);
            LOG.info(
                    "Built a {} of about {} kB in {} ms",
                    made.getClass().getSimpleName(),
                    bytes / 1_000,
                    (System.nanoTime() - start) / 1_000_000);
            built = made;
            return made;
        }

        private IndexCache<F, I> kind() {
            return IndexCache.this;
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof IndexCache<?, ?>.Entry that
                    && hash == that.hash
                    && kind().equals(that.kind())
                    && facts.equals(that.facts);
        }

        @Override
        public int hashCode() {
            return hash;
        }
    }

    /** Stock Fuseki logs INFO only under this prefix. */
    private static final Logger LOG = LoggerFactory.getLogger("org.apache.jena.akin.index");

    private static final int MOST_QUESTIONS = 256;
    private static final int LEAST_BYTES = 2_000;
    private static final IndexBudget<Object> BUDGET =
            new IndexBudget<>(Runtime.getRuntime().maxMemory() / 3);

    /** Facts that are being read, and indexes that are being built, take memory that the budget doesn't see. */
    private static final Gate WORKERS =
            new Gate(Math.max(2, Runtime.getRuntime().availableProcessors()));

    private final BiFunction<F, Cancellation, I> build;
    private final ToLongFunction<F> estimate;
    private final Readings<Entry> readings = new Readings<>();
    private final Cache<Question, Answer> answers = Caffeine.newBuilder()
            .maximumSize(MOST_QUESTIONS)
            .executor(Runnable::run)
            .build();

    /** @param bytes a rough size of the facts together with their index */
    IndexCache(BiFunction<F, Cancellation, I> build, ToLongFunction<F> bytes) {
        this.build = build;
        this.estimate = bytes;
    }

    /** @param subject all that decides, besides the snapshot, which facts {@code read} returns */
    I get(Optional<Tdb2.Snapshot> snapshot, Object subject, Supplier<F> read, Cancellation cancellation) {
        return answer(snapshot, subject).index(() -> new Entry(read.get()), cancellation);
    }

    /**
     * The same, and spares the reading after a write that doesn't concern it. So {@code read} may learn of the data only
     * through patterns that the source's {@link Footprint} notes, its prefixes, and other indexes that came from this method.
     */
    I get(GraphSource source, Object subject, Supplier<F> read) {
        Footprint footprint = source.triples().footprint();
        Answer answer = answer(source.snapshot(), subject);
        Supplier<Entry> afresh = () -> keep(new Entry(read.get()));
        I index = answer.index(
                () -> {
                    Entry entry = source.snapshot()
                            .map(snapshot -> readings.get(snapshot, subject, footprint, afresh, source.cancellation()))
                            .orElseGet(afresh);
                    answer.asked = footprint.patterns();
                    return entry;
                },
                source.cancellation());
        footprint.addAll(answer.asked);
        return index;
    }

    private Answer answer(Optional<Tdb2.Snapshot> snapshot, Object subject) {
        return snapshot.map(known -> answers.get(new Question(known, subject), unused -> new Answer()))
                .orElseGet(Answer::new);
    }

    @SuppressWarnings("unchecked") // An entry equals only those of its own cache.
    private Entry keep(Entry entry) {
        return (Entry) BUDGET.use(entry, entry.bytes);
    }
}
