package akin.core;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;

/**
 * Lets only so many threads work at once, in the order of their arrival. One that waits can still be cancelled, and one
 * that is inside may pass again.
 */
public final class Gate {
    private static final int POLL_MILLIS = 20;

    private final int width;

    /** Those inside, then those that wait. A semaphore would send a thread to the back each time that it polls. */
    private final List<Thread> line = new ArrayList<>();

    public Gate(int width) {
        this.width = width;
    }

    public <T> T pass(Cancellation cancellation, Supplier<T> work) {
        Thread self = Thread.currentThread();
        if (!join(self)) {
            return work.get();
        }
        try {
            awaitTurn(self, cancellation);
            return work.get();
        } finally {
            leave(self);
        }
    }

    /** Whether this thread has passed, and not yet left. */
    public synchronized boolean isInside() {
        return line.contains(Thread.currentThread());
    }

    private synchronized boolean join(Thread self) {
        return !line.contains(self) && line.add(self);
    }

    private synchronized void awaitTurn(Thread self, Cancellation cancellation) {
        try {
            while (line.indexOf(self) >= width) {
                cancellation.check();
                wait(POLL_MILLIS);
            }
        } catch (InterruptedException e) {
            self.interrupt();
            throw new CancellationException("interrupted");
        }
    }

    private synchronized void leave(Thread self) {
        line.remove(self);
        notifyAll();
    }
}
