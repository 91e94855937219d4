package akin.core;

/** Lets a caller stop long work, which polls it. */
@FunctionalInterface
public interface Cancellation {
    Cancellation NEVER = () -> {};

    /** Returns if the work may go on, and otherwise throws an unchecked exception of the caller's choice. */
    void check();
}
