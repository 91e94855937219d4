package akin.app.plot;

import akin.api.Explanation;
import akin.api.Iris;
import akin.api.NameIndex;
import akin.api.Options;
import akin.api.Similarity;
import akin.app.plot.Layers.Slot;
import akin.taxonomy.Hierarchy;
import akin.taxonomy.Lineage;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Two terms and all their ancestors, each in the layer of its depth, with the common ancestor marked. */
public final class AncestorPlot {
    private static final int MOST_TERMS = 1_000;
    private static final double BETWEEN_LAYERS = 36;
    private static final double ARROW = 6;
    private static final String DASHES = "5 3";

    private final Similarity similarity;
    private final Hierarchy hierarchy;
    private final NameIndex names;
    private final int a;
    private final int b;
    private final OptionalInt ancestor;
    private final Svg svg = new Svg();
    private final Layers layers = new Layers();
    private final Map<Integer, Slot> slots = new LinkedHashMap<>();
    private final double[] heights;
    private final double[] middles;

    private AncestorPlot(Similarity similarity, NameIndex names, int a, int b) {
        this.similarity = similarity;
        this.hierarchy = similarity.terms().hierarchy();
        this.names = names;
        this.a = a;
        this.b = b;
        this.ancestor = similarity.commonAncestor(a, b);
        this.heights = new double[Math.max(hierarchy.depth(a), hierarchy.depth(b)) + 1];
        this.middles = new double[heights.length];
    }

    public static String draw(Similarity similarity, NameIndex names, int a, int b) {
        return new AncestorPlot(similarity, names, a, b).draw();
    }

    private String draw() {
        int[] terms = IntStream.of(a, b)
                .flatMap(term -> hierarchy.commonAncestors(term, term))
                .distinct()
                .toArray();
        Limit.require(terms.length, MOST_TERMS, "ancestors");
        for (int term : terms) {
            int layer = slot(term).layer;
            heights[layer] = Math.max(heights[layer], box(term).height());
        }
        Map<Lineage.Link, List<Slot>> routes = new LinkedHashMap<>();
        Stream.of(a, b)
                .flatMap(term -> Lineage.of(hierarchy, term).stream())
                .distinct()
                .forEach(link -> routes.put(link, layers.link(slot(link.child()), slot(link.parent()))));
        double width = layers.arrange();
        double top = 0;
        for (int layer = 0; layer < heights.length; layer++) {
            middles[layer] = top + heights[layer] / 2;
            top += heights[layer] + BETWEEN_LAYERS;
        }
        routes.forEach(this::drawLink);
        slots.forEach((term, slot) -> box(term).draw(svg, slot.x, middles[slot.layer]));

        Legend legend = new Legend(svg, top - BETWEEN_LAYERS)
                .box(Palette.FIRST, "first term")
                .box(Palette.SECOND, "second term")
                .box(Palette.JOINT, "common ancestor")
                .box(Palette.OF_BOTH, "shared")
                .line("none", "is_a");
        if (routes.keySet().stream().anyMatch(link -> !link.isA())) {
            legend.line(DASHES, "another relation");
        }
        return legend.finish(Texts.cut(label(a), 60) + " and " + Texts.cut(label(b), 60), outcome(), width);
    }

    private String outcome() {
        Options options = similarity.options();
        double score = similarity.score(a, b);
        return Double.isNaN(score)
                ? "No score: " + similarity.whyNoScore(a, b)
                : "%s = %s, with ic=%s and relations=%s"
                        .formatted(
                                options.measure().key(),
                                Svg.rounded(score, 3),
                                options.ic().key(),
                                options.relations());
    }

    private String label(int term) {
        Optional<String> iri = similarity.terms().iri(term);
        return iri.flatMap(names::label).or(() -> iri.map(AncestorPlot::id)).orElse(Explanation.VIRTUAL_ROOT);
    }

    private static String id(String iri) {
        return Iris.shorten(iri).equals(iri) ? Iris.localName(iri) : Iris.shorten(iri);
    }

    private Box box(int term) {
        String id = similarity.terms().iri(term).map(AncestorPlot::id).orElse("");
        return Box.of(label(term), id.equals(label(term)) ? "" : id, palette(term));
    }

    private Palette palette(int term) {
        if (ancestor.equals(OptionalInt.of(term))) {
            return Palette.JOINT;
        }
        if (term == a || term == b) {
            return term == a ? Palette.FIRST : Palette.SECOND;
        }
        if (!hierarchy.isAtOrBelow(a, term)) {
            return Palette.OF_SECOND;
        }
        return hierarchy.isAtOrBelow(b, term) ? Palette.OF_BOTH : Palette.OF_FIRST;
    }

    /** It runs straight through each layer, and bends only between them, so it passes under no box. */
    private void drawLink(Lineage.Link link, List<Slot> route) {
        Slot from = route.get(0);
        StringBuilder path = new StringBuilder(Svg.join("M", from.x, middles[from.layer]));
        for (Slot to : route.subList(1, route.size())) {
            double start = middles[from.layer] - heights[from.layer] / 2;
            double end = start - BETWEEN_LAYERS + ARROW;
            double bend = (start + end) / 2;
            path.append(Svg.join(" V", start, "C", from.x, bend, to.x, bend, to.x, end));
            from = to;
        }
        double tip = middles[from.layer] + box(link.parent()).height() / 2;
        String ink = Palette.OF_BOTH.ink;
        path.append(Svg.join(" V", tip + ARROW));
        svg.shape("path", "d", path, "fill", "none", "stroke", ink, "stroke-dasharray", link.isA() ? "none" : DASHES);
        svg.shape("path", "d", Svg.join("M", from.x, tip, "l", ARROW / 2, ARROW, "h", -ARROW, "z"), "fill", ink);
    }

    private Slot slot(int term) {
        return slots.computeIfAbsent(
                term, unused -> layers.add(hierarchy.depth(term), box(term).width()));
    }
}
