package akin.ranking.mapping;

import java.util.Comparator;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A pair of terms that might match, with its evidence and what became of it. Immutable once it is handed out. */
public final class Candidate {
    /** Why a pair was kept or not. */
    public enum Outcome {
        /** A curator has accepted it. */
        ACCEPTED,
        KEPT,
        /** Its confidence is below the threshold. */
        WEAK,
        /** One of its terms is in a better pair. */
        TAKEN,
        /** With a better pair, it would turn the hierarchy upside down, or put a class under two disjoint ones. */
        CONTRADICTS,
        /** A curator has rejected it, or stated that it falls short of equivalent. */
        REJECTED,
        /** Neither names nor matched neighbours led to it. */
        NOT_A_CANDIDATE;

        public boolean isKept() {
            return this == ACCEPTED || this == KEPT;
        }
    }

    static final Comparator<Candidate> BEST_FIRST = Comparator.comparingDouble((Candidate each) -> -each.confidence)
            .thenComparingDouble(each -> -each.fixed)
            .thenComparingLong(Candidate::pair);

    private final int source;
    private final int target;
    final float[] vector = Evidence.newVector();
    double fixed;
    double learned = Double.NaN;
    double confidence;
    Outcome outcome = Outcome.NOT_A_CANDIDATE;

    @Nullable
    Candidate rival;

    Candidate(Task task, long pair) {
        source = Pairs.first(pair);
        target = Pairs.second(pair);
        task.compareNames(source, target, vector);
    }

    long pair() {
        return Pairs.of(source, target);
    }

    public int source() {
        return source;
    }

    public int target() {
        return target;
    }

    public double evidence(Evidence evidence) {
        return evidence.of(vector);
    }

    /** The fixed weighting of the evidence. */
    public double fixed() {
        return fixed;
    }

    /** The forest's score; NaN if there were no examples to grow one. */
    public double learned() {
        return learned;
    }

    /** From 0 to 1. It ranks pairs, and is no probability. */
    public double confidence() {
        return confidence;
    }

    public Outcome outcome() {
        return outcome;
    }

    /** The better pair that has taken one of its terms, or that it contradicts. */
    public Optional<Candidate> rival() {
        return Optional.ofNullable(rival);
    }
}
