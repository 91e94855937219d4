package akin.app.plot;

import akin.api.records.PlainNames;
import akin.records.Comparison;
import akin.records.Comparison.Match;
import akin.records.Comparison.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Two records as one tree that grows to the right, marked where their structure, labels or weights differ. */
public final class OverlayPlot {
    private static final int MOST_VERTICES = 1_000;
    private static final int NAME_CHARACTERS = 40;
    private static final double EQUAL = 1e-9;
    private static final double LEAST_ROW = 40;
    private static final double BEND = 36;
    private static final double GAP = 10;

    /** The room that the vertices of one depth take, with the labels of the edges that lead to them. */
    private static final class Column {
        double labels;
        double boxes;
        double left;
    }

    private final Svg svg = new Svg();
    private final List<Column> columns = new ArrayList<>();
    private double bottom;

    private OverlayPlot() {}

    public static String draw(Comparison comparison, String first, String second) {
        OverlayPlot plot = new OverlayPlot();
        Limit.require(plot.measure(comparison.root(), 0), MOST_VERTICES, "vertices");
        double width = -BEND;
        for (Column column : plot.columns) {
            column.left = width + BEND + column.labels;
            width = column.left + column.boxes;
        }
        plot.place(comparison.root(), 0);
        String scores = "Structure similarity %s, weight similarity %s"
                .formatted(Svg.rounded(comparison.structure(), 3), Svg.rounded(comparison.weight(), 3));
        return new Legend(plot.svg, plot.bottom)
                .box(Palette.OF_BOTH, "in both")
                .box(Palette.OF_FIRST, "only in " + Texts.cut(first, NAME_CHARACTERS))
                .box(Palette.OF_SECOND, "only in " + Texts.cut(second, NAME_CHARACTERS))
                .box(Palette.IN_PART, "labels or weights differ")
                .finish(Texts.cut(first, NAME_CHARACTERS) + " vs " + Texts.cut(second, NAME_CHARACTERS), scores, width);
    }

    /** Returns the number of vertices. */
    private int measure(Match match, int depth) {
        if (depth == columns.size()) {
            columns.add(new Column());
        }
        Column column = columns.get(depth);
        column.boxes = Math.max(column.boxes, box(match).width());
        if (depth > 0) {
            column.labels = Math.max(column.labels, Texts.widest(List.of(predicate(match), weights(match))) + GAP);
        }
        int count = 1;
        for (Match child : match.children()) {
            count += measure(child, depth + 1);
        }
        return count;
    }

    /** Draws a subtree below all that is drawn, and returns the height of its root. */
    private double place(Match match, int depth) {
        Box box = box(match);
        double top = bottom;
        double room = Math.max(box.height() + GAP, LEAST_ROW);
        List<Double> children = new ArrayList<>();
        for (Match child : match.children()) {
            children.add(place(child, depth + 1));
        }
        double middle = children.isEmpty() ? top : (children.get(0) + children.get(children.size() - 1)) / 2;
        double y = Math.max(middle, top + room / 2);
        bottom = Math.max(bottom, y + room / 2);
        double left = columns.get(depth).left;
        for (int i = 0; i < children.size(); i++) {
            drawEdge(match.children().get(i), left + box.width(), y, columns.get(depth + 1), children.get(i));
        }
        box.draw(svg, left + box.width() / 2, y);
        return y;
    }

    private void drawEdge(Match match, double x, double y, Column column, double end) {
        double difference = difference(match);
        boolean inBoth = sides(match).count() == 2;
        String ink = palette(match, difference > EQUAL).ink;
        double level = column.left - column.labels;
        double bend = level - BEND / 2;
        svg.shape(
                "path",
                "d",
                Svg.join("M", x, y, "H", level - BEND, "C", bend, y, bend, end, level, end, "H", column.left),
                "fill",
                "none",
                "stroke",
                ink,
                "stroke-width",
                difference > EQUAL ? 1.5 + 4 * difference : 1.2,
                "stroke-dasharray",
                inBoth ? "none" : "5 3");
        svg.text(level + 2, end - 10, predicate(match), "fill", Palette.MUTED, "font-size", 11);
        svg.text(
                level + 2,
                end + 10,
                weights(match),
                "fill",
                inBoth && difference <= EQUAL ? Palette.MUTED : ink,
                "font-size",
                11);
    }

    private static Stream<Side> sides(Match match) {
        return Stream.of(match.a(), match.b()).flatMap(Optional::stream);
    }

    private static double difference(Match match) {
        return match.a()
                .flatMap(a -> match.b().map(b -> Math.abs(a.weight() - b.weight())))
                .orElse(0.0);
    }

    private static Palette palette(Match match, boolean differs) {
        if (match.a().isEmpty() || match.b().isEmpty()) {
            return match.a().isEmpty() ? Palette.OF_SECOND : Palette.OF_FIRST;
        }
        return differs ? Palette.IN_PART : Palette.OF_BOTH;
    }

    private static Box box(Match match) {
        List<String> names = sides(match)
                .map(Side::label)
                .distinct()
                .map(PlainNames::show)
                .map(name -> name.isEmpty() ? "(no type)" : name)
                .toList();
        return Box.of(String.join(" vs ", names), "", palette(match, names.size() > 1));
    }

    private static String predicate(Match match) {
        return Texts.cut(PlainNames.show(match.predicate()), NAME_CHARACTERS);
    }

    private static String weights(Match match) {
        return sides(match)
                .limit(difference(match) > EQUAL ? 2 : 1)
                .map(side -> Svg.rounded(side.weight(), 3))
                .collect(Collectors.joining(" vs "));
    }
}
