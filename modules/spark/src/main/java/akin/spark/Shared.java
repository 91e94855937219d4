package akin.spark;

import java.io.Serializable;
import org.apache.commons.lang3.SerializationUtils;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.jspecify.annotations.Nullable;

/**
 * An index that each process builds once from broadcast facts, and that all its tasks then share. The facts travel as
 * bytes, so it doesn't matter which serialiser the cluster uses.
 */
final class Shared<F extends Serializable, T> implements Serializable {
    /** Makes the index. It travels with each task, so it should hold little. */
    @FunctionalInterface
    interface Builder<F, T> extends Serializable {
        T build(F facts);
    }

    private static final class Parcel<F, T> implements Serializable {
        private final byte[] facts;
        private transient @Nullable T index;

        Parcel(byte[] facts) {
            this.facts = facts;
        }

        synchronized T open(Builder<F, T> builder) {
            if (index == null) {
                index = builder.build(SerializationUtils.deserialize(facts));
            }
            return index;
        }
    }

    private final Broadcast<Parcel<F, T>> parcel;
    private final Builder<F, T> builder;

    Shared(JavaSparkContext spark, F facts, Builder<F, T> builder) {
        this.parcel = spark.broadcast(new Parcel<>(SerializationUtils.serialize(facts)));
        this.builder = builder;
    }

    /** Tells it from all others of the same application. */
    long id() {
        return parcel.id();
    }

    T get() {
        return parcel.value().open(builder);
    }
}
