package akin.core;

import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Lets only so many threads work at once. One that waits can still be cancelled, and one that is inside may pass again. */
public final class Gate {
    private static final int POLL_MILLIS = 20;

    private final Semaphore places;
    private final Set<Thread> inside = ConcurrentHashMap.newKeySet();

    public Gate(int width) {
        places = new Semaphore(width);
    }

    public <T> T pass(Cancellation cancellation, Supplier<T> work) {
        Thread self = Thread.currentThread();
        if (inside.contains(self)) {
            return work.get();
        }
        try {
            while (!places.tryAcquire(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
                cancellation.check();
            }
        } catch (InterruptedException e) {
            self.interrupt();
            throw new CancellationException("interrupted");
        }
        try {
            inside.add(self);
            return work.get();
        } finally {
            inside.remove(self);
            places.release();
        }
    }
}
