package akin.app;

import akin.loader.Table;
import com.fasterxml.jackson.core.io.NumberOutput;
import java.util.regex.Pattern;

/** How values are written in a table. */
final class Cells {
    private static final Pattern CONTROL = Pattern.compile("\\p{Cc}");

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
        return Table.defuse(
                text.chars().anyMatch(Character::isISOControl)
                        ? CONTROL.matcher(text).replaceAll(" ")
                        : text);
    }
}
