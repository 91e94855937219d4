package akin.api.ranking;

import akin.core.Cancellation;
import java.util.concurrent.atomic.AtomicLongArray;

/** One model's scores for some vertices, each worked out once. Any number of threads may share it. */
public final class Scores {
    private final Vertices vertices;
    private final RankModel model;
    /** No score is 0, which so stands for one that isn't known yet. */
    private final AtomicLongArray bits;

    public Scores(Vertices vertices, RankModel model) {
        this.vertices = vertices;
        this.model = model;
        bits = new AtomicLongArray(vertices.terms().hierarchy().size());
    }

    Vertices vertices() {
        return vertices;
    }

    double of(int term, Cancellation cancellation) {
        if (bits.get(term) == 0) {
            cancellation.check();
            bits.set(term, Double.doubleToLongBits(model.score(vertices.vector(term, cancellation))));
        }
        return Double.longBitsToDouble(bits.get(term));
    }
}
