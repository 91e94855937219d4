package akin.app.plot;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Fits text to a space. The reader's font is unknown, so widths are generous guesses. */
final class Texts {
    private static final int FIRST_WIDE_CHARACTER = 0x2E80;
    private static final Pattern PIECE = Pattern.compile("[^\\s-]{1,22}-*\\s*|-+\\s*");

    private Texts() {}

    static double width(String text) {
        return Svg.FONT * text.codePoints().mapToDouble(Texts::ems).sum();
    }

    private static double ems(int character) {
        return character >= FIRST_WIDE_CHARACTER ? 1 : Character.isUpperCase(character) ? 0.72 : 0.55;
    }

    static double widest(List<String> texts) {
        return texts.stream().mapToDouble(Texts::width).max().orElse(0);
    }

    /** The start of some text, with an ellipsis if there is more. */
    static String cut(String text, int characters) {
        return text.codePointCount(0, text.length()) <= characters
                ? text
                : text.substring(0, text.offsetByCodePoints(0, characters - 1)) + "…";
    }

    static List<String> wrap(String text, double width) {
        List<String> lines = new ArrayList<>();
        for (String piece :
                PIECE.matcher(text).results().map(MatchResult::group).toList()) {
            int last = lines.size() - 1;
            if (last >= 0 && width((lines.get(last) + piece).strip()) <= width) {
                lines.set(last, lines.get(last) + piece);
            } else {
                lines.add(piece);
            }
        }
        return lines.stream().map(String::strip).toList();
    }
}
