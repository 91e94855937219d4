package akin.records;

import akin.core.Cancellation;

/**
 * Compares records. Every score is within [0, 1], and has the same bits whichever record comes first. A scorer is cheap
 * to make, and serves one thread.
 */
public final class RecordScorer {
    private final Parameters parameters;
    private final StructureSimilarity structure;
    private final WeightSimilarity weight;
    private final Cancellation cancellation;
    private final PartialMatch partial;

    public RecordScorer(Parameters parameters, PartialMatch partial, Cancellation cancellation) {
        this.parameters = parameters;
        this.cancellation = cancellation;
        this.partial = partial;
        structure = new StructureSimilarity(parameters, partial, cancellation);
        weight = new WeightSimilarity(parameters, structure, cancellation);
    }

    public double structure(Vertex g, Vertex h) {
        return structure(g, h, Double.NEGATIVE_INFINITY);
    }

    /** The same, but one below {@code floor} may come out as 0. */
    double structure(Vertex g, Vertex h, double floor) {
        return isInOrder(g, h) ? structure.ofRoots(g, h, floor) : structure.ofRoots(h, g, floor);
    }

    public double weight(Vertex g, Vertex h) {
        return isInOrder(g, h) ? weight.ofRoots(g, h) : weight.ofRoots(h, g);
    }

    /** Structure times weight. */
    public double similarity(Vertex g, Vertex h) {
        return similarity(g, h, Double.NEGATIVE_INFINITY);
    }

    /** The same, but one below {@code floor} may come out as 0. */
    public double similarity(Vertex g, Vertex h, double floor) {
        double ofStructure = structure(g, h, floor);
        return ofStructure == 0 || ofStructure < floor ? 0 : ofStructure * weight(g, h);
    }

    /**
     * Both scores, edge by edge.
     *
     * @throws akin.core.BadDataException if the records unfold to more edges than can be listed
     */
    public Comparison explain(Vertex g, Vertex h) {
        double ofStructure = structure(g, h);
        double ofWeight = weight(g, h);
        boolean inOrder = isInOrder(g, h);
        Explainer explainer = new Explainer(parameters, structure, weight, !inOrder);
        return new Comparison(ofStructure, ofWeight, inOrder ? explainer.roots(g, h) : explainer.roots(h, g));
    }

    Parameters parameters() {
        return parameters;
    }

    PartialMatch partial() {
        return partial;
    }

    Cancellation cancellation() {
        return cancellation;
    }

    private static boolean isInOrder(Vertex g, Vertex h) {
        return g.fingerprint <= h.fingerprint;
    }
}
