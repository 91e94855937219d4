package akin.app.plot;

import java.util.List;

/**
 * A vertex of a drawn graph.
 *
 * @param detail a last line in a lesser colour, or empty
 */
record Box(List<String> lines, String detail, Palette palette) {
    private static final int MOST_CHARACTERS = 120;
    private static final double TEXT_WIDTH = 160;
    private static final double PADDING = 12;

    static Box of(String label, String detail, Palette palette) {
        return new Box(
                Texts.wrap(Texts.cut(label, MOST_CHARACTERS), TEXT_WIDTH), Texts.cut(detail, MOST_CHARACTERS), palette);
    }

    double width() {
        return Math.max(Texts.widest(lines), Texts.width(detail)) + PADDING;
    }

    double height() {
        return Svg.LINE * (lines.size() + (detail.isEmpty() ? 0 : 1)) + PADDING;
    }

    /** Around a centre. */
    void draw(Svg svg, double x, double y) {
        svg.rect(
                x - width() / 2,
                y - height() / 2,
                width(),
                height(),
                "rx",
                6,
                "fill",
                palette.wash,
                "stroke",
                palette.ink);
        double at = y - (height() - PADDING - Svg.LINE) / 2;
        for (String line : lines) {
            svg.text(x, at, line, "text-anchor", "middle", "fill", palette.on(Palette.TEXT));
            at += Svg.LINE;
        }
        if (!detail.isEmpty()) {
            svg.text(x, at, detail, "text-anchor", "middle", "font-size", 10.5, "fill", palette.on(Palette.MUTED));
        }
    }
}
