package akin.app;

import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Damages a text in a few places, the same way for the same seed. */
final class Mutator {
    private static final Pattern WORD = Pattern.compile("\\w+");
    private static final Pattern VALUE = Pattern.compile("[\\w:./#-]+");
    private static final Pattern LINE = Pattern.compile("(?m)^.*\\n");
    private static final Pattern FEW_CHARACTERS = Pattern.compile("(?s)\\w{1,4}|\\W\\w{0,3}");
    private static final List<String> ODD = List.of(
            ("~ ~\t~\n~\r~\0~\"~'~\\~%~#~&~<~>~[~]~{~}~(~|~,~;~:~!~*~@~-~.~_:~//~0~-1~1e999~1e-999999999~NaN~2147483647"
                            + "~-2147483648~99999999999999999999~true~[]~{}~é~\uFEFF~\u2028~\uD83D\uDE00~<!--")
                    .split("~", -1));
    private static final int LONG_RUN = 100_000;

    private final Random random;

    Mutator(long seed) {
        random = new Random(seed);
    }

    String mutate(String text) {
        String mutated = text;
        for (int left = 1 + random.nextInt(3); left > 0; left--) {
            mutated = edit(mutated);
        }
        return random.nextInt(12) == 0 ? lengthen(mutated) : mutated;
    }

    private String edit(String text) {
        List<MatchResult> parts = any(List.of(WORD, VALUE, LINE, FEW_CHARACTERS))
                .matcher(text)
                .results()
                .toList();
        if (parts.isEmpty()) {
            return text + any(ODD);
        }
        MatchResult part = any(parts);
        String before = text.substring(0, part.start());
        String after = text.substring(part.end());
        return switch (random.nextInt(12)) {
            case 0 -> before;
            case 1, 2 -> before + after;
            case 3 -> before + part.group() + part.group() + after;
            case 4, 5, 6 -> before + any(parts).group() + after;
            case 7, 8 -> before + any(ODD) + part.group() + after;
            default -> before + any(ODD) + after;
        };
    }

    /** A long run of one thing is what makes a parser, or a regular expression, slow or deep. */
    private String lengthen(String text) {
        int at = random.nextInt(text.length() + 1);
        String piece = random.nextBoolean()
                ? any(ODD)
                : text.substring(at, Math.min(text.length(), at + 1 + random.nextInt(6)));
        return text.substring(0, at) + piece.repeat(LONG_RUN / Math.max(1, piece.length())) + text.substring(at);
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
