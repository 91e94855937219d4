package akin.app;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.util.regex.Pattern;

/** How values are written in a table. */
final class Cells {
    private static final Pattern CONTROL = Pattern.compile("\\p{Cc}");

    /** A spreadsheet also takes the quotes off a cell before it looks for a formula. */
    private static final String FORMULA_STARTS = "=+-@\"";

    private Cells() {}

    /** The shortest text that reads back as the same number, on any JDK. No value is an empty cell. */
    static String number(double value) {
        if (value == 0) {
            return "0.0";
        }
        return Double.isNaN(value) ? "" : NumberOutput.toString(value, true);
    }

    /** Text that stays in its cell, and stays text in a spreadsheet. */
    static String text(String text) {
        return defuse(
                text.chars().anyMatch(Character::isISOControl)
                        ? CONTROL.matcher(text).replaceAll(" ")
                        : text);
    }

    static String defuse(String text) {
        String start = text.stripLeading();
        return !start.isEmpty() && FORMULA_STARTS.indexOf(start.charAt(0)) >= 0 ? "'" + text : text;
    }
}
