package akin.app.plot;

/** A line of keys below a drawing. */
final class Legend {
    private static final double ABOVE = 30;
    private static final double KEY = 12;

    private final Svg svg;
    private final double y;
    private double x;

    Legend(Svg svg, double drawingHeight) {
        this.svg = svg;
        this.y = drawingHeight + ABOVE;
    }

    Legend box(Palette palette, String meaning) {
        return box(palette.wash, palette.ink, meaning);
    }

    Legend box(String fill, String stroke, String meaning) {
        svg.rect(x, y - KEY / 2, KEY, KEY, "rx", 2, "fill", fill, "stroke", stroke);
        return explain(KEY, meaning);
    }

    Legend line(String dashes, String meaning) {
        svg.line(x, y, x + 2 * KEY, y, "stroke", Palette.OF_BOTH.ink, "stroke-width", 1.5, "stroke-dasharray", dashes);
        return explain(2 * KEY, meaning);
    }

    private Legend explain(double keyWidth, String meaning) {
        svg.text(x + keyWidth + 5, y, meaning, "fill", Palette.MUTED);
        x += keyWidth + Texts.width(meaning) + KEY;
        return this;
    }

    /** The document, with room for the drawing and these keys. */
    String finish(String title, String subtitle, double drawingWidth) {
        return svg.finish(title, subtitle, Math.max(x, drawingWidth), y + KEY / 2);
    }
}
