package akin.app.plot;

import akin.core.Cancellation;
import akin.core.LeafOrder;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** A table of scores as coloured cells, darker where nearer. */
public final class HeatMapPlot {
    private static final int MOST_LINES = 1_000;
    private static final int MOST_WITH_FIGURES = 20;
    private static final int LABEL_CHARACTERS = 44;
    private static final int SHADES = 48;
    private static final int KEY_STEPS = 5;
    private static final double DARK = 0.62;

    /** Stops of YlGnBu, from Cynthia Brewer's ColorBrewer. */
    private static final int[] RAMP = {0xffffd9, 0xc7e9b4, 0x41b6c4, 0x225ea8, 0x081d58};

    private final List<String> rows;
    private final List<String> columns;
    private final boolean areDistances;
    private final double[][] scores;
    private final double cell;
    private final Svg svg = new Svg();

    /** Every cell starts with no value. */
    public HeatMapPlot(List<String> rows, List<String> columns, boolean areDistances) {
        int lines = Math.max(rows.size(), columns.size());
        Limit.require(lines, MOST_LINES, "rows or columns");
        this.rows =
                rows.stream().map(label -> Texts.cut(label, LABEL_CHARACTERS)).toList();
        this.columns = columns.stream()
                .map(label -> Texts.cut(label, LABEL_CHARACTERS))
                .toList();
        this.areDistances = areDistances;
        scores = new double[rows.size()][columns.size()];
        Arrays.stream(scores).forEach(row -> Arrays.fill(row, Double.NaN));
        cell = lines <= MOST_WITH_FIGURES ? 34 : 16;
    }

    /** Different threads may set different rows. */
    public void set(int row, int column, double score) {
        scores[row][column] = score;
    }

    /** If the rows and the columns are one list, it is put in clustered order. */
    public String draw(String measure, String meaningOfGaps, boolean isOneList) {
        List<Integer> down = isOneList
                ? LeafOrder.of(
                        rows.size(), (a, b) -> (scores[a][b] + scores[b][a]) / 2, areDistances, Cancellation.NEVER)
                : IntStream.range(0, rows.size()).boxed().toList();
        List<Integer> across =
                isOneList ? down : IntStream.range(0, columns.size()).boxed().toList();
        DoubleSummaryStatistics range = Arrays.stream(scores)
                .flatMapToDouble(Arrays::stream)
                .filter(score -> !Double.isNaN(score))
                .summaryStatistics();
        double most = range.getMax() > 0 ? range.getMax() : 1;
        double left = Texts.widest(rows) + 8;
        double slant = Texts.widest(columns) / Math.sqrt(2) + 8;

        for (int i = 0; i < down.size(); i++) {
            svg.text(left - 6, slant + (i + 0.5) * cell, rows.get(down.get(i)), "text-anchor", "end");
        }
        for (int j = 0; j < across.size(); j++) {
            String place = Svg.join("translate(", left + (j + 0.5) * cell, slant - 7, ") rotate(-45)");
            svg.text(0, 0, columns.get(across.get(j)), "transform", place);
        }
        drawCells(down, across, left, slant, most);

        Legend legend = new Legend(svg, slant + rows.size() * cell);
        for (int step = 0; step < KEY_STEPS; step++) {
            double score = most * step / (KEY_STEPS - 1);
            legend.box(colour(nearness(score, most)), Palette.RULE, Svg.rounded(score, 2));
        }
        if (range.getCount() < (long) rows.size() * columns.size()) {
            legend.box(Palette.RULE, Palette.RULE, meaningOfGaps);
        }
        String order = isOneList ? "In the order of average-linkage clustering" : "In the order of the lists";
        return legend.finish("Scores by " + measure, order, left + columns.size() * cell + slant);
    }

    /** One path for each shade, since an element for each cell would make a large file slow to open. */
    private void drawCells(List<Integer> down, List<Integer> across, double left, double top, double most) {
        Map<String, StringBuilder> paths = new TreeMap<>();
        for (int i = 0; i < down.size(); i++) {
            for (int j = 0; j < across.size(); j++) {
                double score = scores[down.get(i)][across.get(j)];
                paths.computeIfAbsent(
                                Double.isNaN(score) ? Palette.RULE : colour(nearness(score, most)),
                                unused -> new StringBuilder())
                        .append('M')
                        .append(j)
                        .append(' ')
                        .append(i)
                        .append("h1v1h-1z");
            }
        }
        String place = Svg.join("translate(", left, top, ") scale(", cell, ")");
        paths.forEach((fill, path) ->
                svg.shape("path", "d", path, "fill", fill, "transform", place, "shape-rendering", "crispEdges"));
        if (Math.max(down.size(), across.size()) > MOST_WITH_FIGURES) {
            return;
        }
        for (int i = 0; i < down.size(); i++) {
            for (int j = 0; j < across.size(); j++) {
                double score = scores[down.get(i)][across.get(j)];
                if (!Double.isNaN(score)) {
                    String ink = nearness(score, most) > DARK ? Palette.PAPER : Palette.TEXT;
                    svg.text(
                            left + (j + 0.5) * cell,
                            top + (i + 0.5) * cell,
                            Svg.rounded(score, 2),
                            "text-anchor",
                            "middle",
                            "font-size",
                            10,
                            "fill",
                            ink);
                }
            }
        }
    }

    private double nearness(double score, double most) {
        double share = Math.rint(Math.max(score, 0) / most * SHADES) / SHADES;
        return areDistances ? 1 - share : share;
    }

    private static String colour(double nearness) {
        double place = nearness * (RAMP.length - 1);
        int stop = Math.min((int) place, RAMP.length - 2);
        int rgb = 0;
        for (int shift = 0; shift < 3 * Byte.SIZE; shift += Byte.SIZE) {
            int from = (RAMP[stop] >> shift) & 0xff;
            int to = (RAMP[stop + 1] >> shift) & 0xff;
            rgb |= (int) Math.round(from + (to - from) * (place - stop)) << shift;
        }
        return "#" + HexFormat.of().toHexDigits(rgb, 6);
    }
}
