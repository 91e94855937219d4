package akin.records;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A vertex with all that lies below it, and so a record. It is immutable, and made by {@link Vertices}. */
public final class Vertex {
    final Label label;
    final @Nullable Label name;
    final Layout layout;
    final double[] weights;
    final Vertex[] targets;

    /** The edges on the longest path down. */
    final int height;
    /** The vertices of the tree that it unfolds to. */
    final double size;

    final long fingerprint;

    Vertex(Label label, @Nullable Label name, Layout layout, double[] weights, Vertex[] targets) {
        this.label = label;
        this.name = name;
        this.layout = layout;
        this.weights = weights;
        this.targets = targets;
        int tallest = 0;
        double unfolded = 1;
        long hash = Fingerprints.add(label.fingerprint(), name == null ? layout.fingerprint : name.fingerprint());
        for (int edge = 0; edge < targets.length; edge++) {
            tallest = Math.max(tallest, targets[edge].height + 1);
            unfolded += targets[edge].size;
            hash = Fingerprints.add(hash, targets[edge].fingerprint);
            hash = Fingerprints.add(hash, Double.doubleToLongBits(weights[edge]));
        }
        height = tallest;
        size = unfolded;
        fingerprint = hash;
    }

    public Label label() {
        return label;
    }

    /** The IRI of a named resource with no edges. Below the root, two of those compare by it. */
    public Optional<Label> name() {
        return Optional.ofNullable(name);
    }

    public boolean isLeaf() {
        return targets.length == 0;
    }

    /** In the order of their predicates, with weights that sum to 1. */
    public List<Edge> edges() {
        List<Edge> edges = new ArrayList<>();
        for (int run = 0; run < layout.predicates.length; run++) {
            for (int edge = layout.starts[run]; edge < layout.starts[run + 1]; edge++) {
                edges.add(new Edge(layout.predicates[run], weights[edge], targets[edge]));
            }
        }
        return edges;
    }
}
