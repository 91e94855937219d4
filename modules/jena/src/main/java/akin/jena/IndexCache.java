package akin.jena;

import akin.core.Cancellation;
import akin.core.Lazy;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;

/**
 * Shares one kind of index among queries.
 *
 * <p>An index is filed under the facts that it was built from, so a query only ever gets one for exactly the facts that
 * it can see itself. Reading those facts is skipped only where TDB2 vouches that they are the same as last time.
 *
 * @param <F> the facts
 * @param <I> the index
 */
final class IndexCache<F, I> {
    private record Question(Tdb2.Snapshot snapshot, Object subject) {}

    /** Facts that are hashed once, since they are large. */
    private record Key<F>(F facts, int hash) {
        @Override
        public boolean equals(Object other) {
            return other instanceof Key<?> that && hash == that.hash && facts.equals(that.facts);
        }

        @Override
        public int hashCode() {
            return hash;
        }
    }

    private record Entry<F, I>(Key<F> key, Lazy<I> index) {}

    private static final int MOST_QUESTIONS = 256;
    private static final long BUDGET_KB = Math.min(Runtime.getRuntime().maxMemory() / 8 / 1024, Integer.MAX_VALUE);

    private final BiFunction<F, Cancellation, I> build;
    private final Cache<Key<F>, Entry<F, I>> byFacts;
    private final Cache<Question, Entry<F, I>> bySnapshot = Caffeine.newBuilder()
            .maximumSize(MOST_QUESTIONS)
            .weakValues()
            .executor(Runnable::run)
            .build();

    IndexCache(BiFunction<F, Cancellation, I> build, ToLongFunction<F> bytes) {
        this.build = build;
        // An index that outweighed the budget would be dropped at once, and so built again for every query.
        byFacts = Caffeine.newBuilder()
                .maximumWeight(BUDGET_KB)
                .<Key<F>, Entry<F, I>>weigher((key, entry) ->
                        (int) Math.min(bytes.applyAsLong(key.facts()) / 1024 + 1, BUDGET_KB / 2))
                .executor(Runnable::run)
                .build();
    }

    /** @param subject all that decides, besides the snapshot, which facts {@code read} returns */
    I get(Optional<Tdb2.Snapshot> snapshot, Object subject, Supplier<F> read, Cancellation cancellation) {
        Optional<Question> question = snapshot.map(known -> new Question(known, subject));
        Entry<F, I> entry = question.map(bySnapshot::getIfPresent)
                .map(known -> byFacts.get(known.key(), evicted -> known))
                .orElseGet(() -> entryFor(read.get()));
        question.ifPresent(asked -> bySnapshot.put(asked, entry));
        return entry.index().get(cancellation);
    }

    private Entry<F, I> entryFor(F facts) {
        return byFacts.get(
                new Key<>(facts, facts.hashCode()),
                key -> new Entry<>(key, new Lazy<>(cancellation -> build.apply(facts, cancellation))));
    }
}
