package akin.ranking.mapping;

import akin.core.Cancellation;
import akin.core.IntPairs;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** How much each word of two ontologies says, and which words are alike. All is learnt from their own names. */
final class Lexicon {
    private static final double SAME_ROOT = 0.9;
    private static final double ONE_SLIP = 0.85;
    private static final double LEAST_SHARED_START = 0.7;
    private static final double LEAST_LIKENESS = 0.4;
    /** How much of its weight a word loses if synonyms always leave it out. */
    private static final double OPTIONAL = 0.8;

    private static final int SHORTEST_FOR_SLIPS = 5;
    private static final int LONGEST_FOR_SLIPS = 40;
    private static final int START = 4;
    /** A word is compared with this many of those that follow it in a sorted group. */
    private static final int NEIGHBOURS = 20;

    final Vocabulary vocabulary;
    private final double[] weights;
    private final BitSet designators = new BitSet();
    private final Map<Long, Double> opposites;
    private final BitSet opposed = new BitSet();
    private final int[][] alike;
    private final float[][] likeness;

    Lexicon(Vocabulary vocabulary, Cancellation cancellation) {
        this.vocabulary = vocabulary;
        List<Phrase[][]> ontologies = List.of(vocabulary.phrases(0), vocabulary.phrases(1));
        Usage usage = new Usage(vocabulary.size(), ontologies, cancellation);
        weights = weigh(ontologies, usage);
        opposites = usage.opposites();
        for (long pair : opposites.keySet()) {
            opposed.set(Pairs.first(pair));
            opposed.set(Pairs.second(pair));
        }
        IntStream.range(0, vocabulary.size())
                .filter(word -> Spelling.isDesignator(vocabulary.word(word)))
                .forEach(designators::set);
        Map<Long, Double> found = new HashMap<>();
        usage.replaced()
                .filter(pair -> Pairs.first(pair) != Usage.NO_WORD)
                .forEach(pair -> found.put(pair, usage.interchangeability(Pairs.first(pair), Pairs.second(pair))));
        speltAlike(cancellation).forEach((pair, value) -> {
            int contrasts = usage.contrasts(Pairs.first(pair), Pairs.second(pair));
            found.merge(pair, value / (1 + contrasts), Math::max);
        });
        IntPairs pairs = new IntPairs();
        found.forEach((pair, value) -> {
            if (value >= LEAST_LIKENESS) {
                pairs.add(Pairs.first(pair), Pairs.second(pair));
            }
        });
        alike = Pairs.lists(vocabulary.size(), pairs, Pairs.reversed(pairs));
        likeness = new float[alike.length][];
        for (int word = 0; word < alike.length; word++) {
            likeness[word] = new float[alike[word].length];
            for (int i = 0; i < alike[word].length; i++) {
                likeness[word][i] =
                        found.getOrDefault(unordered(word, alike[word][i]), 0.0).floatValue();
            }
        }
    }

    /** The inverse document frequency, and less for a word that synonyms leave out. */
    private double[] weigh(List<Phrase[][]> ontologies, Usage usage) {
        int[] terms = new int[vocabulary.size()];
        ontologies.stream()
                .flatMap(Arrays::stream)
                .flatMapToInt(names -> Arrays.stream(Side.wordsOf(Arrays.stream(names))))
                .forEach(word -> terms[word]++);
        double all = ontologies.stream().mapToInt(ontology -> ontology.length).sum();
        return IntStream.range(0, terms.length)
                .mapToDouble(word -> Math.log(1 + all / Math.max(terms[word], 1))
                        * (1 - OPTIONAL * usage.interchangeability(Usage.NO_WORD, word)))
                .toArray();
    }

    private Map<Long, Double> speltAlike(Cancellation cancellation) {
        Map<Long, Double> found = new HashMap<>();
        List<Integer> sorted = IntStream.range(0, vocabulary.size())
                .boxed()
                .sorted(Comparator.comparing(vocabulary::word))
                .toList();
        List<String> roots = IntStream.range(0, vocabulary.size())
                .mapToObj(word -> Spelling.root(vocabulary.word(word)))
                .toList();
        inGroups(sorted, word -> Set.of(roots.get(word)), (a, b) -> found.put(unordered(a, b), SAME_ROOT));
        cancellation.check();
        List<Integer> spelt = sorted.stream()
                .filter(word -> vocabulary.word(word).length() >= START && !Spelling.isNumber(vocabulary.word(word)))
                .toList();
        inGroups(spelt, word -> Set.of(vocabulary.word(word).substring(0, START)), (a, b) -> {
            double shared = Spelling.sharedStart(roots.get(a), roots.get(b));
            if (shared >= LEAST_SHARED_START) {
                found.merge(unordered(a, b), SAME_ROOT * shared, Math::max);
            }
        });
        cancellation.check();
        inGroups(spelt, this::slips, (a, b) -> found.merge(unordered(a, b), ONE_SLIP, Math::max));
        found.keySet()
                .removeIf(pair -> Spelling.areDoerAndDeed(
                        vocabulary.word(Pairs.first(pair)), vocabulary.word(Pairs.second(pair))));
        return found;
    }

    private Set<String> slips(int word) {
        int length = vocabulary.word(word).length();
        return length < SHORTEST_FOR_SLIPS || length > LONGEST_FOR_SLIPS
                ? Set.of()
                : Spelling.deletions(vocabulary.word(word));
    }

    private static void inGroups(List<Integer> words, IntFunction<Set<String>> keys, IntPairs.Visitor pair) {
        Map<String, List<Integer>> groups = new HashMap<>();
        for (int word : words) {
            for (String key : keys.apply(word)) {
                List<Integer> group = groups.computeIfAbsent(key, unused -> new ArrayList<>(1));
                group.subList(Math.max(group.size() - NEIGHBOURS, 0), group.size())
                        .forEach(other -> pair.visit(other, word));
                group.add(word);
            }
        }
    }

    private static long unordered(int a, int b) {
        return Pairs.of(Math.min(a, b), Math.max(a, b));
    }

    double weight(int word) {
        return weights[word];
    }

    /** The other words whose likeness to this one is above 0. */
    int[] alike(int word) {
        return alike[word];
    }

    /** A word's likeness to the one at some place in {@link #alike}. */
    double likenessOfAlike(int word, int place) {
        return likeness[word][place];
    }

    /** From 0 to 1, for two words that aren't alike. Numbers and letters always conflict; others, as the labels show. */
    double conflict(int a, int b) {
        if (designators.get(a) && designators.get(b)) {
            return 1;
        }
        return opposed.get(a) && opposed.get(b) ? opposites.getOrDefault(unordered(a, b), 0.0) : 0;
    }

    /** From 0 to 1. */
    double likeness(int a, int b) {
        if (a == b) {
            return 1;
        }
        int at = Arrays.binarySearch(alike[a], b);
        return at < 0 ? 0 : likeness[a][at];
    }
}
