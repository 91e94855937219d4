package akin.ranking.mapping;

import akin.core.IntPairs;
import akin.core.TopK;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Finds the terms of one ontology whose names are most like those of a term of the other, in bounded time. */
final class WordIndex {
    /** How many names one name may be compared with through its single words, the rarest words first. */
    private static final int BUDGET = 400;
    /** A key that more names share than this says little, and only its first names are taken. */
    private static final int MOST_FOR_KEY = 50;

    private static final double NEARLY_ALL = 0.99;

    private final Side side;
    private final Lexicon lexicon;
    private final NameComparison comparison;
    private final List<Phrase> names = new ArrayList<>();
    private final int[] termOfName;
    private final double[] weightOfName;
    /** The words of all names end to end, and where each name's start. */
    private final int[] allWords;

    private final int[] starts;
    private final Ontology.Kind[] kinds;
    private final int[][] namesWithWord;
    /** Each name under its key, its key without each word, and its initials: a key's high half, then the name. */
    private final long[] keyed;

    WordIndex(Side side, Lexicon lexicon) {
        this.side = side;
        this.lexicon = lexicon;
        comparison = new NameComparison(lexicon);
        IntStream.Builder terms = IntStream.builder();
        LongStream.Builder keys = LongStream.builder();
        IntPairs postings = new IntPairs();
        for (int term = 0; term < side.size(); term++) {
            for (Phrase name : side.names[term]) {
                int number = names.size();
                names.add(name);
                terms.add(term);
                Arrays.stream(name.words).forEach(word -> postings.add(word, number));
                keys(name).forEach(key -> keys.add(high(key) | number));
            }
        }
        termOfName = terms.build().toArray();
        weightOfName = names.stream().mapToDouble(this::weight).toArray();
        allWords =
                names.stream().flatMapToInt(name -> Arrays.stream(name.words)).toArray();
        starts = IntStream.concat(IntStream.of(0), names.stream().mapToInt(name -> name.words.length))
                .toArray();
        Arrays.parallelPrefix(starts, Integer::sum);
        kinds = side.ontology.terms().stream().map(Ontology.Term::kind).toArray(Ontology.Kind[]::new);
        namesWithWord = Pairs.lists(lexicon.vocabulary.size(), postings);
        keyed = keys.build().sorted().toArray();
    }

    private static long high(long key) {
        return key & -(1L << Integer.SIZE);
    }

    /** A name shares a key with one that has the same words, one more or fewer, or one other, or that it abbreviates. */
    private LongStream keys(Phrase name) {
        // The first is for equal names alone, so that longer ones can't crowd them out.
        LongStream.Builder keys = LongStream.builder().add(~name.key).add(name.key);
        if (name.words.length > 1) {
            Arrays.stream(name.words).forEach(word -> keys.add(name.keyWithout(word)));
            keys.add(Phrase.hash(~comparison.initials(name).hashCode()));
        } else if (name.acronyms != 0) {
            keys.add(Phrase.hash(~lexicon.vocabulary.word(name.head()).hashCode()));
        }
        return keys.build();
    }

    private double weight(Phrase name) {
        return Arrays.stream(name.words).mapToDouble(lexicon::weight).sum();
    }

    /** Holds the working space of one thread. */
    final class Search {
        private final int[] seenAt = new int[names.size()];
        private final double[] credit = new double[lexicon.vocabulary.size()];
        private final double[] merit = new double[side.size()];
        private final int[] reached = new int[side.size()];
        private final int[] credited = new int[credit.length];
        private int creditedCount;
        private int reachedCount;
        private int round;

        /** The best few terms that can match one of this kind. */
        List<Integer> nearest(Phrase[] query, Ontology.Kind kind, int count) {
            for (int i = 0; i < query.length; i++) {
                search(query[i], i < NameComparison.MOST_NAMES ? BUDGET : 0);
            }
            TopK best = new TopK(count, term -> term);
            for (int term : Arrays.copyOf(reached, reachedCount)) {
                if (kinds[term].canMatch(kind)) {
                    best.offer(term, merit[term]);
                }
                merit[term] = 0;
            }
            reachedCount = 0;
            return best.bestFirst();
        }

        private void search(Phrase query, int budget) {
            round++;
            creditedCount = 0;
            for (int word : query.words) {
                credit(word, word, 1);
                int[] alike = lexicon.alike(word);
                for (int i = 0; i < alike.length; i++) {
                    credit(word, alike[i], lexicon.likenessOfAlike(word, i));
                }
            }
            double weight = weight(query);
            keys(query).forEach(key -> {
                int at = Arrays.binarySearch(keyed, high(key));
                int start = at < 0 ? -at - 1 : at;
                for (int i = start;
                        i < Math.min(keyed.length, start + MOST_FOR_KEY) && high(keyed[i]) == high(key);
                        i++) {
                    visit((int) keyed[i], query, weight);
                }
            });
            visitByRarestWords(query, weight, budget);
            for (int i = 0; i < creditedCount; i++) {
                credit[credited[i]] = 0;
            }
        }

        private void visitByRarestWords(Phrase query, double weight, int budget) {
            long[] rarestFirst = new long[creditedCount];
            Arrays.setAll(rarestFirst, i -> (long) namesWithWord[credited[i]].length << Integer.SIZE | i);
            Arrays.sort(rarestFirst);
            int left = budget;
            for (long entry : rarestFirst) {
                int[] having = namesWithWord[credited[(int) entry]];
                left -= having.length;
                if (left < 0) {
                    return;
                }
                for (int name : having) {
                    visit(name, query, weight);
                }
            }
        }

        private void credit(int word, int other, double likeness) {
            if (credit[other] == 0) {
                credited[creditedCount++] = other;
            }
            credit[other] = Math.max(credit[other], likeness * (lexicon.weight(word) + lexicon.weight(other)));
        }

        private void visit(int number, Phrase query, double weight) {
            if (seenAt[number] == round) {
                return;
            }
            seenAt[number] = round;
            double found = 0;
            for (int i = starts[number]; i < starts[number + 1]; i++) {
                found += credit[allWords[i]];
            }
            // Only an acronym reaches a name with which it has no word in common.
            double likeness = found == 0 ? 0.5 : Math.min(found / (weight + weightOfName[number]), 1);
            int term = termOfName[number];
            if (merit[term] == 0) {
                reached[reachedCount++] = term;
            }
            boolean same = likeness > NEARLY_ALL && names.get(number).key == query.key;
            merit[term] = Math.max(merit[term], same ? 1 + query.trust(names.get(number)) : likeness);
        }
    }
}
