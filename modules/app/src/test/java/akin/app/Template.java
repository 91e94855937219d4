package akin.app;

import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Spells out large or deep input from one line of a table. */
final class Template {
    private Template() {}

    /** The text between « and » is written once for each level, with the level for ¤ and the next for §. № is their count. */
    static String spellOut(String template, int levels) {
        String[] parts = template.replace("\\n", "\n").replace("№", "" + levels).split("[«»]", -1);
        for (int i = 1; i < parts.length; i += 2) {
            String part = parts[i];
            parts[i] = IntStream.range(0, levels)
                    .mapToObj(level -> part.replace("¤", "" + level).replace("§", "" + (level + 1)))
                    .collect(Collectors.joining());
        }
        return String.join("", parts);
    }
}
