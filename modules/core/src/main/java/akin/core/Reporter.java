package akin.core;

/** Hears what long work has to tell its user. */
@FunctionalInterface
public interface Reporter {
    /** The total of a task whose size isn't known. */
    long UNKNOWN = -1;

    /** A piece of work under way. */
    @FunctionalInterface
    interface Task extends AutoCloseable {
        void advance(long steps);

        /** May be called more than once. */
        @Override
        default void close() {}
    }

    void warn(String message);

    default Task begin(String name, long total) {
        return steps -> {};
    }
}
