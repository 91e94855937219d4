package akin.ranking.mapping;

import akin.core.Cancellation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * How two ontologies use their words. Two names of one term show that a word may stand for another or be left out; the
 * labels of two terms show that it may not.
 */
final class Usage {
    /** Stands for no word, so that leaving one out is one more replacement. */
    static final int NO_WORD = -1;

    private static final int MOST_OPPOSITES = 6;

    private final Map<Long, Integer> replacements = new HashMap<>();
    /** For each word, and first for no word: the sorted hashes of the rest of each label that has it. */
    private final long[][] settings;

    Usage(int words, List<Phrase[][]> ontologies, Cancellation cancellation) {
        List<LongStream.Builder> found =
                Stream.generate(LongStream::builder).limit(words + 1L).toList();
        for (int ontology = 0; ontology < ontologies.size(); ontology++) {
            for (Phrase[] names : ontologies.get(ontology)) {
                cancellation.check();
                replacementsAmong(names).forEach(pair -> replacements.merge(pair, 1, Integer::sum));
                if (names.length > 0) {
                    found.get(0).add(names[0].key + ontology);
                    for (int word : names[0].words) {
                        found.get(word + 1).add(names[0].keyWithout(word) + ontology);
                    }
                }
            }
        }
        settings = found.stream().map(each -> each.build().sorted().toArray()).toArray(long[][]::new);
    }

    private static Set<Long> replacementsAmong(Phrase[] names) {

        Map<Long, List<Integer>> fillers = new HashMap<>();
        for (Phrase name : Arrays.copyOf(names, Math.min(names.length, NameComparison.MOST_NAMES))) {
            if (!name.isAbbreviation) {
                fillers.computeIfAbsent(name.key, unused -> new ArrayList<>()).add(NO_WORD);
                for (int word : name.words) {
                    fillers.computeIfAbsent(name.keyWithout(word), unused -> new ArrayList<>())
                            .add(word);
                }
            }
        }
        return fillers.values().stream().flatMap(Usage::pairsAmong).collect(Collectors.toSet());
    }

    /** Each pair of words that some term's names exchange, the lesser first. */
    LongStream replaced() {
        return replacements.keySet().stream().mapToLong(Long::longValue);
    }

    /** From 0 to 1: how surely the one word can replace the other. The lesser comes first. */
    double interchangeability(int a, int b) {
        int alike = replacements.getOrDefault(Pairs.of(a, b), 0);
        return alike == 0 ? 0 : alike / (alike + contrasts(a, b) + 0.5);
    }

    /**
     * The pairs of words, such as "left" and "right", that again and again tell apart a few terms that are otherwise named
     * alike, each with how sure that is, from 0 to 1.
     */
    Map<Long, Double> opposites() {
        Map<Long, List<Integer>> fillers = new HashMap<>();
        for (int word = 0; word < settings.length - 1; word++) {
            for (long setting : settings[word + 1]) {
                fillers.computeIfAbsent(setting, unused -> new ArrayList<>(1)).add(word);
            }
        }
        Map<Long, Integer> counts = new HashMap<>();
        fillers.values().stream()
                .filter(words -> words.size() <= MOST_OPPOSITES)
                .flatMap(Usage::pairsAmong)
                .forEach(pair -> counts.merge(pair, 1, Integer::sum));
        Map<Long, Double> opposites = new HashMap<>();
        counts.forEach((pair, count) -> {
            if (count > 1) {
                opposites.put(pair, count / (count + 2.0));
            }
        });
        return opposites;
    }

    /** The lesser first. */
    private static Stream<Long> pairsAmong(List<Integer> words) {
        return words.stream().flatMap(a -> words.stream().filter(b -> a < b).map(b -> Pairs.of(a, b)));
    }

    /** How many pairs of terms in one ontology are told apart by these two words alone. */
    int contrasts(int a, int b) {
        boolean aIsRarer = settings[a + 1].length < settings[b + 1].length;
        long[] many = settings[(aIsRarer ? b : a) + 1];
        return (int) Arrays.stream(settings[(aIsRarer ? a : b) + 1])
                .filter(setting -> Arrays.binarySearch(many, setting) >= 0)
                .count();
    }
}
