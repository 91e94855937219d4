package akin.ranking.mapping;

import akin.core.Cancellation;
import akin.core.IntPairs;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One of the two ontologies, indexed for matching. Immutable. */
final class Side {
    private static final int FARTHEST = 4;
    private static final int MOST_NEAR = 40;
    private static final int MOST_NAMESAKES = 100;
    private static final int FARTHEST_FOR_WORDS = 2;

    final Ontology ontology;
    final Phrase[][] names;
    /** By any link. */
    final int[][] parents;

    final int[][] domains;
    final int[][] ranges;
    final int[][] inverses;
    final Subsumption subsumption;
    /** Each term's nearest ancestors, nearest first, and how many links up each lies. */
    final int[][] above;

    final byte[][] distances;
    /** The sorted words that a term's place implies: those of its close ancestors, and of its domain and range. */
    final int[][] context;

    private final int[][] termsWithWord;

    Side(Ontology ontology, Phrase[][] names, int words, Cancellation cancellation) {
        this.ontology = ontology;
        this.names = names;
        IntPairs isA = ontology.pairs(Ontology.Link.IS_A);
        IntPairs partOf = ontology.pairs(Ontology.Link.PART_OF);
        IntPairs inverse = ontology.pairs(Ontology.Link.INVERSE);
        parents = Pairs.lists(size(), isA, partOf);

        inverses = Pairs.lists(size(), inverse, Pairs.reversed(inverse));
        subsumption = new Subsumption(ontology, cancellation);
        IntPairs inLabels = new IntPairs();
        above = new int[size()][];
        distances = new byte[size()][];
        for (int term = 0; term < size(); term++) {
            cancellation.check();
            climb(term);
            if (names[term].length > 0) {
                for (int word : names[term][0].words) {
                    inLabels.add(word, term);
                }
            }
        }
        termsWithWord = Pairs.lists(words, inLabels);
        int[][] statedDomains = Pairs.lists(size(), ontology.pairs(Ontology.Link.DOMAIN));
        int[][] statedRanges = Pairs.lists(size(), ontology.pairs(Ontology.Link.RANGE));
        domains = inferred(statedDomains, statedRanges);
        ranges = inferred(statedRanges, statedDomains);
        context = IntStream.range(0, size()).mapToObj(this::contextOf).toArray(int[][]::new);
    }

    private void climb(int term) {
        Map<Integer, Integer> found = new LinkedHashMap<>(Map.of(term, 0));
        List<Integer> level = List.of(term);
        for (int distance = 1; distance <= FARTHEST; distance++) {
            List<Integer> next = new ArrayList<>();
            for (int child : level) {
                for (int i = 0; i < parents[child].length && found.size() <= MOST_NEAR; i++) {
                    if (found.putIfAbsent(parents[child][i], distance) == null) {
                        next.add(parents[child][i]);
                    }
                }
            }
            level = next;
        }
        found.remove(term);
        above[term] = new int[found.size()];
        distances[term] = new byte[found.size()];
        int i = 0;
        for (Map.Entry<Integer, Integer> ancestor : found.entrySet()) {
            above[term][i] = ancestor.getKey();
            distances[term][i++] = ancestor.getValue().byteValue();
        }
    }

    /** A property that states no domain has the range of its inverse, or the domain of a superproperty. */
    private int[][] inferred(int[][] stated, int[][] opposite) {
        return IntStream.range(0, size())
                .mapToObj(term -> isClass(term) || stated[term].length > 0
                        ? stated[term]
                        : Stream.concat(
                                        Arrays.stream(inverses[term]).mapToObj(inverse -> opposite[inverse]),
                                        Arrays.stream(above[term]).mapToObj(parent -> stated[parent]))
                                .filter(classes -> classes.length > 0)
                                .findFirst()
                                .orElse(stated[term]))
                .toArray(int[][]::new);
    }

    private int[] contextOf(int term) {
        IntStream close = IntStream.range(0, above[term].length)
                .filter(i -> distances[term][i] <= FARTHEST_FOR_WORDS)
                .map(i -> above[term][i]);
        IntStream ends = IntStream.concat(Arrays.stream(domains[term]), Arrays.stream(ranges[term]));
        return wordsOf(IntStream.concat(close, ends)
                .filter(other -> names[other].length > 0)
                .mapToObj(other -> names[other][0]));
    }

    /** Sorted, and each once. */
    static int[] wordsOf(Stream<Phrase> phrases) {
        return Pairs.distinct(
                phrases.flatMapToInt(phrase -> Arrays.stream(phrase.words)).toArray());
    }

    int size() {
        return names.length;
    }

    Ontology.Term term(int term) {
        return ontology.terms().get(term);
    }

    boolean isClass(int term) {
        return term(term).kind() == Ontology.Kind.CLASS;
    }

    /** How many links up an ancestor lies, or 0 if it isn't a near one. */
    int distanceUp(int term, int ancestor) {
        for (int i = 0; i < above[term].length; i++) {
            if (above[term][i] == ancestor) {
                return distances[term][i];
            }
        }
        return 0;
    }

    /**
     * Of the terms whose labels have some of a name's words, and its head if that is one of them, the share that lie at or near
     * below the name's term. It is 0 if all the words are common.
     */
    double shareBelow(int term, int[] words, Phrase name) {
        int[] namesakes = null;
        boolean hasHead = false;
        for (int word : words) {
            namesakes = namesakes == null || termsWithWord[word].length < namesakes.length
                    ? termsWithWord[word]
                    : namesakes;
            hasHead |= word == name.head();
        }
        if (namesakes == null || namesakes.length > MOST_NAMESAKES) {
            return 0;
        }
        int all = 1;
        int below = 1;
        for (int other : namesakes) {
            Phrase label = names[other][0];
            if (other != term
                    && (!hasHead || label.head() == name.head())
                    && label.hasAll(words)
                    && isClass(other) == isClass(term)) {
                all++;
                below += distanceUp(other, term) > 0 ? 1 : 0;
            }
        }
        return (double) below / all;
    }

    /** Whether two terms are parent and child, or siblings. */
    boolean areNeighbours(int a, int b) {
        return distanceUp(a, b) == 1
                || distanceUp(b, a) == 1
                || Arrays.stream(parents[a]).anyMatch(parent -> distanceUp(b, parent) == 1);
    }
}
