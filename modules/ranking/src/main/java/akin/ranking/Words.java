package akin.ranking;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.tartarus.snowball.ext.englishStemmer;

/** Turns a label or a local name into words that are the same however it is spelt. Thread-safe. */
public final class Words {
    private static final Set<String> FUNCTION_WORDS = Set.of("of", "the", "and", "or");
    /** Accents, and the possessive. */
    private static final Pattern SILENT = Pattern.compile("[\\u0300-\\u036F]|['\\u2019][sS](?!\\p{L})");

    private static final Pattern WORD = Pattern.compile(String.join(
            "|",
            "\\p{IsIdeographic}",
            "\\p{N}+",
            // Capitals, up to the one that starts the next word: the mRNA of mRNAEditing, and URLs.
            "\\p{Ll}?\\p{Lu}+(?:s(?!\\p{Ll})|(?!\\p{Ll}))",
            "\\p{Lu}?[\\p{L}\\p{M}&&[^\\p{Lu}\\p{IsIdeographic}]]+",
            // Signs that end a word tell CD4+ from CD4-, and C# from C.
            "(?<=[\\p{L}\\p{N}+])[+#](?![\\p{L}\\p{N}])"));
    private static final ThreadLocal<englishStemmer> STEMMER = ThreadLocal.withInitial(englishStemmer::new);

    private Words() {}

    /** The stems of a name's words, in order, without "of", "the", "and" and "or" unless it has no others. */
    public static List<String> of(String name) {
        return withoutFunctionWords(split(name)).stream().map(Words::stem).toList();
    }

    /** The same, with no function word even if that leaves nothing. */
    static List<String> contentStems(String name) {
        return split(name).stream()
                .filter(word -> !FUNCTION_WORDS.contains(word))
                .map(Words::stem)
                .toList();
    }

    /** Splits at punctuation, white space, changes of case and digits, into lower-case words with no accents. */
    public static List<String> split(String name) {
        String plain =
                SILENT.matcher(Normalizer.normalize(name, Normalizer.Form.NFKD)).replaceAll("");
        return WORD.matcher(plain)
                .results()
                .map(MatchResult::group)
                .map(word -> word.toLowerCase(Locale.ROOT))
                .toList();
    }

    /** All the words, if they are all function words. */
    public static List<String> withoutFunctionWords(List<String> words) {
        List<String> kept = new ArrayList<>(words);
        kept.removeAll(FUNCTION_WORDS);
        return kept.isEmpty() ? words : kept;
    }

    /** The Snowball English stem of a lower-case word. */
    public static String stem(String word) {
        englishStemmer stemmer = STEMMER.get();
        stemmer.setCurrent(word);
        stemmer.stem();
        return stemmer.getCurrent();
    }
}
