package akin.records;

import akin.core.BadDataException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Makes vertices, and gives the same object for the same content. Vertices of different makers compare just as well,
 * only a little slower. A maker serves one thread, and holds on to all that it has made.
 */
public final class Vertices {
    /** The most edges on one path. Records are walked by recursion, at up to 1 KB of stack a level. */
    public static final int MAX_DEPTH = 400;

    /** The most edges with one predicate under one vertex, since pairing them takes cubic time. */
    public static final int MAX_REPEATS = 3_000;

    /** Sums over all paths must stay finite. */
    private static final double MAX_PATHS = 1e290;

    private static final int BYTES_PER_VERTEX = 88;
    private static final int BYTES_PER_LABEL = 150;
    private static final int BYTES_PER_EDGE = 12;

    /** Independent of the order in which edges were stated, so that every sum over them is too. */
    private static final Comparator<Edge> CANONICAL = (a, b) -> {
        int order = a.predicate().compareTo(b.predicate());
        order = order != 0 ? order : Long.compare(a.target().fingerprint, b.target().fingerprint);
        return order != 0 ? order : Double.compare(a.weight(), b.weight());
    };

    private record Content(Vertex vertex) {
        @Override
        public boolean equals(Object other) {
            return other instanceof Content that
                    && vertex.label.equals(that.vertex.label)
                    && Objects.equals(vertex.name, that.vertex.name)
                    && vertex.layout.equals(that.vertex.layout)
                    && Arrays.equals(vertex.weights, that.vertex.weights)
                    && Arrays.equals(vertex.targets, that.vertex.targets);
        }

        @Override
        public int hashCode() {
            return Long.hashCode(vertex.fingerprint);
        }
    }

    private final Map<Label, Label> labels = new HashMap<>();
    private final Map<String, String> predicates = new HashMap<>();
    private final Map<Layout, Layout> layouts = new HashMap<>();
    private final Map<Content, Vertex> vertices = new HashMap<>();
    private long bytes;

    public Vertex leaf(Label label) {
        return make(label, null, Layout.EMPTY, new double[0], new Vertex[0]);
    }

    /** A resource that has an IRI and no edges. */
    public Vertex named(String iri, Label label) {
        return make(label, shared(labels, Label.ofIris(List.of(iri))), Layout.EMPTY, new double[0], new Vertex[0]);
    }

    /**
     * A vertex with any edges, in any order.
     *
     * @throws BadDataException if the weights break the rule of {@link Weights}, or the vertex is past a limit
     */
    public Vertex of(Label label, List<Edge> edges) {
        List<Edge> sorted = new ArrayList<>(edges);
        sorted.sort(CANONICAL);
        double[] shares = Weights.shares(weights(sorted));
        for (int i = 0; i < shares.length; i++) {
            sorted.set(
                    i,
                    new Edge(sorted.get(i).predicate(), shares[i], sorted.get(i).target()));
        }
        sorted.sort(CANONICAL);
        Vertex[] targets = new Vertex[shares.length];
        Arrays.setAll(targets, i -> sorted.get(i).target());
        return make(label, null, layout(sorted), weights(sorted), targets);
    }

    /** About how much memory its vertices take. */
    public long estimateBytes() {
        return bytes
                + labels.keySet().stream()
                        .mapToLong(label -> BYTES_PER_LABEL + label.length())
                        .sum();
    }

    public static BadDataException tooDeep() {
        return new BadDataException("a path has more than " + MAX_DEPTH + " edges, which is the limit");
    }

    private static double[] weights(List<Edge> edges) {
        double[] weights = new double[edges.size()];
        Arrays.setAll(weights, i -> edges.get(i).weight());
        return weights;
    }

    private Layout layout(List<Edge> edges) {
        Layout layout = new Layout(edges);
        for (int run = 0; run < layout.predicates.length; run++) {
            if (layout.starts[run + 1] - layout.starts[run] > MAX_REPEATS) {
                throw new BadDataException("more than " + MAX_REPEATS + " edges have the label "
                        + layout.predicates[run] + ", which is the limit");
            }
        }
        return layouts.computeIfAbsent(layout, fresh -> {
            Arrays.setAll(fresh.predicates, run -> shared(predicates, fresh.predicates[run]));
            return fresh;
        });
    }

    private Vertex make(Label label, @Nullable Label name, Layout layout, double[] weights, Vertex[] targets) {
        Vertex vertex = new Vertex(shared(labels, label), name, layout, weights, targets);
        if (vertex.height > MAX_DEPTH) {
            throw tooDeep();
        }
        if (vertex.size > MAX_PATHS) {
            throw new BadDataException("there are more than " + MAX_PATHS + " paths, which is the limit");
        }
        return vertices.computeIfAbsent(new Content(vertex), unused -> {
            bytes += BYTES_PER_VERTEX + (long) BYTES_PER_EDGE * targets.length;
            return vertex;
        });
    }

    private static <T> T shared(Map<T, T> known, T value) {
        return Objects.requireNonNullElse(known.putIfAbsent(value, value), value);
    }
}
