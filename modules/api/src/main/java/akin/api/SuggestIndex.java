package akin.api;

import akin.api.NameFacts.Name;
import akin.core.Cancellation;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Finds live terms by part of a label, a synonym or a code, as someone types. */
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

    /** Shortest first, so that a search can stop early. */
    private final List<Entry> entries = new ArrayList<>();

    private final WordIndex words;

    public SuggestIndex(Facts facts, Cancellation cancellation) {
        NameFacts names = facts.names();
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

        words = new WordIndex(entries.stream().map(Entry::folded).toList(), cancellation);
    }

    /**
     * The IRIs of terms with a name that holds every word typed. First come names that start with the phrase, then those
     * that have it later, have words that start with its words, or only contain them; each kind shortest first.
     */
    public List<String> suggest(String typed, int count, Predicate<String> mayBeHit) {
        String phrase = fold(typed);
        if (phrase.isEmpty()) {
            return List.of();
        }
        String laterPhrase = " " + phrase;
        BitSet atStarts = words.withStartsOf(phrase);
        return Stream.<Supplier<Stream<Entry>>>of(
                        () -> entries(atStarts).filter(entry -> entry.folded().startsWith(phrase)),
                        () -> entries(atStarts).filter(entry -> entry.folded().contains(laterPhrase)),
                        () -> entries(atStarts),
                        () -> entries(words.withPartsOf(phrase)))
                .flatMap(Supplier::get)
                .map(Entry::iri)
                .filter(mayBeHit)
                .distinct()
                .limit(count)
                .toList();
    }

    private Stream<Entry> entries(BitSet numbers) {
        return numbers.stream().mapToObj(entries::get);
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
