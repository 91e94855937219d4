package akin.api;

import akin.api.NameFacts.Name;
import akin.core.Cancellation;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Finds live terms by part of a label, a synonym or a code, as someone types. All names lie in one string, shortest
 * first, so a search is one scan that can often stop early.
 */
public final class SuggestIndex {
    /**
     * What the index is made from.
     *
     * @param names the labels and codes
     * @param synonyms the other names
     */
    public record Facts(NameFacts names, List<Name> synonyms) {
        private static final int BYTES_PER_SYNONYM = 300;

        public long estimateBytes() {
            return names.estimateBytes() + (long) BYTES_PER_SYNONYM * synonyms.size();
        }
    }

    private record Entry(String folded, boolean isSynonym, String iri) {}

    /** How well a name fits, best first. */
    private enum Fit {
        START,
        START_OF_A_WORD,
        STARTS_OF_WORDS,
        INSIDE_WORDS
    }

    /** Each name has a line break and a space before it, so that its first word starts as any other does. */
    private static final String BEFORE = "\n ";

    private final String text;
    private final int[] starts;
    private final String[] iris;

    public SuggestIndex(Facts facts, Cancellation cancellation) {
        NameFacts names = facts.names();
        List<Entry> entries = new ArrayList<>();
        Stream.concat(
                        names.all().stream(),
                        names.codes().stream()
                                .flatMap(code ->
                                        Icd10Codes.plain(code.text())
                                                .map(plain -> new Name(code.iri(), plain, ""))
                                                .stream()))
                .forEach(name -> entries.add(new Entry(fold(name.text()), false, name.iri())));
        cancellation.check();
        facts.synonyms().forEach(name -> entries.add(new Entry(fold(name.text()), true, name.iri())));
        entries.removeIf(entry -> !names.terms().isLive(entry.iri()));
        cancellation.check();
        entries.sort(Comparator.comparingInt((Entry entry) -> entry.folded().length())
                .thenComparing(Entry::isSynonym)
                .thenComparing(Entry::iri));

        StringBuilder all = new StringBuilder();
        starts = new int[entries.size() + 1];
        iris = new String[entries.size()];
        for (int i = 0; i < iris.length; i++) {
            all.append(BEFORE).append(entries.get(i).folded());
            starts[i + 1] = all.length();
            iris[i] = entries.get(i).iri();
        }
        text = all.toString();
    }

    /** The IRIs of terms with a name that holds every word typed: by how well it fits, then shortest first. */
    public List<String> suggest(String typed, int count, Predicate<String> mayBeHit) {
        String phrase = fold(typed);
        if (phrase.isEmpty()) {
            return List.of();
        }
        List<String> words = Arrays.stream(phrase.split(" ", -1)).distinct().toList();
        String longest = Collections.max(words, Comparator.comparingInt(String::length));
        Set<String> best = new LinkedHashSet<>();
        Map<Fit, Set<String>> byFit = new EnumMap<>(Map.of(Fit.START, best));
        int at = text.indexOf(longest);
        while (at >= 0 && best.size() < count) {
            // No word lies at the start of an entry, so the search ends between two starts.
            int entry = -Arrays.binarySearch(starts, at) - 2;
            String name = text.substring(starts[entry], starts[entry + 1]);
            if (containsAll(name, "", words)) {
                Set<String> alike = byFit.computeIfAbsent(fit(name, phrase, words), unused -> new LinkedHashSet<>());
                if (alike.size() < count && mayBeHit.test(iris[entry])) {
                    alike.add(iris[entry]);
                }
            }
            at = text.indexOf(longest, starts[entry + 1]);
        }
        return byFit.values().stream()
                .flatMap(Set::stream)
                .distinct()
                .limit(count)
                .toList();
    }

    private static Fit fit(String name, String phrase, List<String> words) {
        if (name.startsWith(phrase, BEFORE.length())) {
            return Fit.START;
        }
        if (name.contains(" " + phrase)) {
            return Fit.START_OF_A_WORD;
        }
        return containsAll(name, " ", words) ? Fit.STARTS_OF_WORDS : Fit.INSIDE_WORDS;
    }

    private static boolean containsAll(String name, String before, List<String> words) {
        for (String word : words) {
            if (!name.contains(before.concat(word))) {
                return false;
            }
        }
        return true;
    }

    /** Letters and digits in lower case and without accents, with one space for whatever else lies between them. */
    private static String fold(String name) {
        StringBuilder folded = new StringBuilder(name.length());
        boolean gap = false;
        for (char c : Normalizer.normalize(name, Normalizer.Form.NFKD).toCharArray()) {
            if (Character.isLetterOrDigit(c) || Character.isSurrogate(c)) {
                folded.append(gap && !folded.isEmpty() ? " " : "").append(Character.toLowerCase(c));
                gap = false;
            } else if (Character.getType(c) != Character.NON_SPACING_MARK) {
                gap = true;
            }
        }
        return folded.toString();
    }
}
