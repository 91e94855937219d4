package akin.core;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A value that is built once, by the first thread to need it. A build that is cancelled is left to the next caller. */
public final class Lazy<T> {
    private final Function<Cancellation, T> build;
    private final Gate builders = new Gate(1);
    private volatile @Nullable T value;

    public Lazy(Function<Cancellation, T> build) {
        this.build = build;
    }

    public T get(Cancellation cancellation) {
        T built = value;
        return built != null ? built : builders.pass(cancellation, () -> buildOnce(cancellation));
    }

    private T buildOnce(Cancellation cancellation) {
        T built = value;
        if (built == null) {
            built = build.apply(cancellation);
            value = built;
        }
        return built;
    }
}
