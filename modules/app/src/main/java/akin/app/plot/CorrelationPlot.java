package akin.app.plot;

import akin.core.Correlation;
import akin.taxonomy.TermMeasure;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** How well each measure agrees with each column of ratings: a dot for a correlation, and a line for its interval. */
public final class CorrelationPlot {
    /** One correlation, which is NaN if it has no value. */
    public record Estimate(
            String ratings, TermMeasure measure, Correlation kind, double value, Correlation.Interval interval) {}

    private static final double LABELS = 190;
    private static final double AXIS = 480;
    private static final double ROW = 22;
    private static final int TICKS = 4;

    private CorrelationPlot() {}

    public static String draw(List<Estimate> estimates) {
        Svg svg = new Svg();
        double y = -2 * ROW;
        Map<String, List<Estimate>> byRatings = estimates.stream()
                .collect(Collectors.groupingBy(Estimate::ratings, LinkedHashMap::new, Collectors.toList()));
        for (Map.Entry<String, List<Estimate>> ratings : byRatings.entrySet()) {
            svg.text(0, y + 2.5 * ROW, Texts.cut(ratings.getKey(), 80), "font-weight", "bold");
            y = drawPanel(svg, ratings.getValue(), y + 3 * ROW);
        }
        return new Legend(svg, y + ROW)
                .box(palette(Correlation.PEARSON), "Pearson")
                .box(palette(Correlation.SPEARMAN), "Spearman")
                .finish(
                        "Correlation of each measure with the ratings",
                        "Lines are 95% bootstrap intervals. A distance agrees with the ratings where it is negative.",
                        LABELS + AXIS);
    }

    /** Returns where it ends. */
    private static double drawPanel(Svg svg, List<Estimate> estimates, double top) {
        List<TermMeasure> measures =
                estimates.stream().map(Estimate::measure).distinct().toList();
        double bottom = top + measures.size() * ROW;
        for (int tick = -TICKS; tick <= TICKS; tick++) {
            double value = (double) tick / TICKS;
            svg.line(x(value), top, x(value), bottom, "stroke", tick == 0 ? Palette.MUTED : Palette.RULE);
            svg.text(x(value), bottom + ROW / 2, Svg.rounded(value, 2), "text-anchor", "middle", "fill", Palette.MUTED);
        }
        for (int row = 0; row < measures.size(); row++) {
            TermMeasure measure = measures.get(row);
            String name = measure.key() + (measure.isDistance() ? " (distance)" : "");
            svg.text(LABELS - 10, top + (row + 0.5) * ROW, name, "text-anchor", "end");
            svg.line(x(-1), top + (row + 1) * ROW, x(1), top + (row + 1) * ROW, "stroke", Palette.RULE);
        }
        for (Estimate estimate : estimates) {
            drawEstimate(svg, estimate, top + (measures.indexOf(estimate.measure()) + 0.5) * ROW);
        }
        return bottom;
    }

    private static void drawEstimate(Svg svg, Estimate estimate, double middle) {
        boolean isFirst = estimate.kind() == Correlation.PEARSON;
        double y = middle + (isFirst ? -ROW : ROW) / 6;
        String ink = palette(estimate.kind()).ink;
        Correlation.Interval interval = estimate.interval();
        if (!Double.isNaN(interval.low())) {
            svg.line(x(interval.low()), y, x(interval.high()), y, "stroke", ink, "stroke-width", 1.5);
        }
        if (!Double.isNaN(estimate.value())) {
            svg.shape("circle", "cx", x(estimate.value()), "cy", y, "r", 3.2, "fill", ink);
        } else if (isFirst) {
            svg.text(x(0) + 6, middle, "no value", "fill", Palette.MUTED);
        }
    }

    private static Palette palette(Correlation kind) {
        return kind == Correlation.PEARSON ? Palette.FIRST : Palette.SECOND;
    }

    private static double x(double correlation) {
        return LABELS + AXIS * (correlation + 1) / 2;
    }
}
