package akin.jena;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import akin.core.Cancellation;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.jena.tdb2.store.DatasetGraphTDB;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class IndexCacheTest {
    private final AtomicInteger reads = new AtomicInteger();
    private final AtomicInteger builds = new AtomicInteger();
    private final CompletableFuture<Void> building = new CompletableFuture<>();
    private final CompletableFuture<Void> mayFinish = new CompletableFuture<>();
    private final Reference<DatasetGraphTDB> storage = new WeakReference<>(null);

    /** Three of these fit into the budget, and four don't. */
    private final IndexCache<String, StringBuilder> cache = new IndexCache<>(
            (facts, cancellation) -> {
                builds.incrementAndGet();
                building.complete(null);
                mayFinish.join();
                return new StringBuilder(facts);
            },
            facts -> Runtime.getRuntime().maxMemory() / 10);

    private StringBuilder get(long version, String facts, Cancellation cancellation) {
        return cache.get(
                Optional.of(new Tdb2.Snapshot(storage, version, List.of(), Set.of())),
                "",
                () -> {
                    reads.incrementAndGet();
                    return facts;
                },
                cancellation);
    }

    private CompletableFuture<StringBuilder> inOwnThread() {
        return CompletableFuture.supplyAsync(() -> get(1, "a", Cancellation.NEVER), work -> new Thread(work).start());
    }

    @Test
    void manyQueriesReadAndBuildOnceAndOneThatWaitsCanBeCancelled() {
        List<CompletableFuture<StringBuilder>> queries =
                IntStream.range(0, 16).mapToObj(query -> inOwnThread()).toList();
        building.join();

        assertThatThrownBy(() -> get(1, "a", () -> {
                    throw new CancellationException();
                }))
                .isInstanceOf(CancellationException.class);
        mayFinish.complete(null);

        assertThat(queries.stream().map(CompletableFuture::join).distinct()).hasSize(1);
        assertThat(List.of(reads.get(), builds.get())).containsExactly(1, 1);
    }

    @Test
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void queriesThatWaitForOneBuildHoldUpNoOther() {
        List<Thread> waiting = Stream.generate(() -> new Thread(() -> get(1, "a", Cancellation.NEVER)))
                .limit(Runtime.getRuntime().availableProcessors() + 2)
                .toList();
        waiting.forEach(Thread::start);
        building.join();
        while (waiting.stream()
                        .filter(thread -> thread.getState() == Thread.State.TIMED_WAITING)
                        .count()
                < waiting.size() - 1) {
            Thread.yield();
        }
        IndexCache<String, String> other = new IndexCache<>((facts, cancellation) -> facts, facts -> 1);

        try {
            assertThat(other.get(Optional.empty(), "", () -> "b", Cancellation.NEVER))
                    .isEqualTo("b");
        } finally {
            mayFinish.complete(null);
        }
    }

    @Test
    void aCommitThatChangesOtherFactsCostsAReadButNoBuild() {
        mayFinish.complete(null);

        assertThat(get(1, "a", Cancellation.NEVER)).isSameAs(get(2, "a", Cancellation.NEVER));
        assertThat(List.of(reads.get(), builds.get())).containsExactly(2, 1);
    }

    @Test
    void theIndexThatWasUsedLongestAgoGoesFirstHoweverOftenItWasUsed() {
        mayFinish.complete(null);
        String[] uses = "a a a a a b c b d b c d".split(" ");
        for (int i = 0; i < uses.length; i++) {
            get(i, uses[i], Cancellation.NEVER);
        }
        assertThat(builds).hasValue(4);

        get(uses.length, "a", Cancellation.NEVER);
        assertThat(builds).hasValue(5);
    }
}
