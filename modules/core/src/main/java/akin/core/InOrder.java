package akin.core;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.IntFunction;

/** Runs numbered tasks side by side and hands on their results in order, holding only a few at a time. */
public final class InOrder {
    private static final int PENDING_PER_THREAD = 4;

    private InOrder() {}

    /** Calls {@code sink} on this thread. The first exception, of a task or of the sink, ends the work. */
    public static <T> void run(int tasks, int threads, IntFunction<T> task, Consumer<T> sink) {
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            Queue<CompletableFuture<T>> pending = new ArrayDeque<>();
            int started = 0;
            while (started < tasks || !pending.isEmpty()) {
                while (started < tasks && pending.size() < (long) threads * PENDING_PER_THREAD) {
                    int number = started++;
                    pending.add(CompletableFuture.supplyAsync(() -> task.apply(number), pool));
                }
                sink.accept(pending.remove().join());
            }
        } catch (CompletionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        } finally {
            pool.shutdownNow();
        }
    }
}
