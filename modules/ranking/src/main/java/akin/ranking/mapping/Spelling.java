package akin.ranking.mapping;

import akin.ranking.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The rules of English spelling that make two words one, or nearly so. */
final class Spelling {
    /** A property reads as a phrase: "has a title" is "title". "Of" and "by" stay, since they turn it round. */
    private static final Set<String> AUXILIARIES = Set.of("has", "have", "is", "are", "was", "been", "a", "an", "the");

    private static final List<String> NUMERALS = List.of(
            "first one i",
            "second two ii",
            "third three iii",
            "fourth four iv",
            "fifth five v",
            "sixth six vi",
            "seventh seven vii",
            "eighth eight viii",
            "ninth nine ix",
            "tenth ten x",
            "eleventh eleven xi",
            "twelfth twelve xii");
    private static final Map<String, String> DIGITS = new HashMap<>();
    private static final Set<String> ORDINAL_ENDINGS = Set.of("st", "nd", "rd", "th");
    private static final Pattern ABBREVIATION =
            Pattern.compile("\\p{Ll}?(\\p{Lu}[.&/-]?){1,5}s?[\\d.-]*|\\p{L}{0,5}[_:-]?[\\d.]+|\\p{IsLatin}{1,2}");
    private static final Pattern CAPITALS = Pattern.compile("\\p{Lu}{2,5}(?!\\p{Ll})");

    static {
        for (int i = 0; i < NUMERALS.size(); i++) {
            for (String numeral : NUMERALS.get(i).split(" ", -1)) {
                DIGITS.put(numeral, String.valueOf(i + 1));
            }
        }
    }

    private Spelling() {}

    /** A name's words, in the singular. In a class's name, "A of B" becomes "B A", so the last word is its head. */
    static List<String> words(String name, Ontology.Kind kind) {
        List<String> words = new ArrayList<>();
        for (String word : Words.split(name)) {
            if (words.isEmpty() || !ORDINAL_ENDINGS.contains(word) || !isNumber(words.get(words.size() - 1))) {
                words.add(word);
            }
        }
        if (kind == Ontology.Kind.CLASS) {
            Collections.rotate(words, -Math.max(words.indexOf("of"), 0));
            words = Words.withoutFunctionWords(words);
        } else if (!AUXILIARIES.containsAll(words)) {
            words.removeAll(AUXILIARIES);
        }
        return words.stream().map(Spelling::singular).toList();
    }

    /** Harman's rules, which unlike a stemmer keep "reviewer" apart from "review". */
    private static String singular(String word) {
        if (word.length() < 4
                || !word.endsWith("s")
                || word.endsWith("ss")
                || word.endsWith("us")
                || word.endsWith("is")) {
            return word;
        }
        if (word.endsWith("ies")) {
            return word.substring(0, word.length() - 3) + "y";
        }
        boolean hisses = Stream.of("sses", "xes", "ches", "shes").anyMatch(word::endsWith);
        return word.substring(0, word.length() - (hisses ? 2 : 1));
    }

    /** The digits of a numeral, and the stem of any other word. */
    static String root(String word) {
        return DIGITS.containsKey(word) ? DIGITS.get(word) : Words.stem(word);
    }

    /** Whether one word names the doer and the other the deed, as "reviewer" and "review" do. */
    static boolean areDoerAndDeed(String a, String b) {
        return isDoer(a) != isDoer(b) && Words.stem(a).equals(Words.stem(b));
    }

    private static boolean isDoer(String word) {
        return word.endsWith("er") || word.endsWith("or");
    }

    /** A number, a numeral or a single letter. */
    static boolean isDesignator(String word) {
        return isNumber(word)
                || DIGITS.containsKey(word)
                || (word.length() == 1 && !Character.isIdeographic(word.charAt(0)));
    }

    static boolean isNumber(String word) {
        return Character.isDigit(word.charAt(0));
    }

    /** Whether a whole name is a few capitals, a code, or too short to be sure of. */
    static boolean isAbbreviation(String name) {
        return ABBREVIATION.matcher(name).matches();
    }

    /** The runs of capitals in a name, in lower case. */
    static Set<String> acronyms(String name) {
        return CAPITALS.matcher(name)
                .results()
                .map(found -> found.group().toLowerCase(Locale.ROOT))
                .collect(Collectors.toSet());
    }

    /** The share of two words that is their common beginning. */
    static double sharedStart(String a, String b) {
        int shared = 0;
        while (shared < Math.min(a.length(), b.length()) && a.charAt(shared) == b.charAt(shared)) {
            shared++;
        }
        return 2.0 * shared / (a.length() + b.length());
    }

    /** A word, and what is left of it without each letter. Words that differ by one slip share one of these. */
    static Set<String> deletions(String word) {
        Set<String> forms = new HashSet<>(Set.of(word));
        for (int i = 0; i < word.length(); i++) {
            forms.add(word.substring(0, i) + word.substring(i + 1));
        }
        return forms;
    }
}
