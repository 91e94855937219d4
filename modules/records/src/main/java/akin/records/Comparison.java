package akin.records;

import java.util.List;
import java.util.Optional;

/** Two records laid over each other, as one tree that holds every path of both. */
public record Comparison(double structure, double weight, Match root) {
    /**
     * Two paired edges with their targets, or an edge that only one record has.
     *
     * @param predicate empty for the roots
     * @param labelScore how well the two labels match; 0 if a side is absent
     * @param contribution its own part of the structure similarity, without that of its children. All add up to it
     */
    public record Match(
            String predicate,
            Optional<Side> a,
            Optional<Side> b,
            double labelScore,
            double contribution,
            List<Match> children) {}

    /**
     * One record's edge.
     *
     * @param label of its target, as it was compared: the IRI of a named resource if that is what counted
     * @param weight 1 for a root
     */
    public record Side(Label label, double weight) {}

    public double similarity() {
        return structure * weight;
    }
}
