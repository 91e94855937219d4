package akin.ranking.mapping;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Finds the evidence that lies in two terms' names. Thread-safe. */
final class NameComparison {
    /** Of a term with more, the least trusted count only if they match exactly. */
    static final int MOST_NAMES = 24;

    private static final double ACRONYM = 0.85;
    /** How much of its weight a word loses if the other term's place implies it. */
    private static final double FORGIVEN = 0.8;

    /** A term, or one whose names have been hidden or changed for training. */
    record Named(Side side, int term, List<Phrase> names) {
        static Named of(Side side, int term) {
            return new Named(side, term, Arrays.asList(side.names[term]));
        }

        int[] context() {
            return side.context[term];
        }
    }

    /** The weight of a name's words: of all, of those found in another name, and of those that context implies. */
    private record Cover(double all, double found, double implied) {}

    private final Lexicon lexicon;

    NameComparison(Lexicon lexicon) {
        this.lexicon = lexicon;
    }

    float[] vector(Named source, Named target) {
        float[] vector = Evidence.newVector();
        compare(source, target, vector);
        return vector;
    }

    /** Fills a new vector, and gives the two names that are most alike, if any are at all. */
    Optional<Alignment.Names> compare(Named source, Named target, float[] vector) {
        Phrase bestSource = null;
        Phrase bestTarget = null;
        double best = 0;
        for (int i = 0; i < source.names().size(); i++) {
            for (int j = 0; j < target.names().size(); j++) {
                Phrase a = source.names().get(i);
                Phrase b = target.names().get(j);
                double words = Math.max(i, j) < MOST_NAMES || a.key == b.key
                        ? compare(a, b, source.context(), target.context(), best, vector)
                        : 0;
                if (words > best) {
                    best = words;
                    bestSource = a;
                    bestTarget = b;
                }
            }
        }
        if (bestSource == null || bestTarget == null) {
            return Optional.empty();
        }
        int[] inSource = words(bestSource, bestTarget, true);
        double ofSource = source.side().shareBelow(source.term(), inSource, bestSource);
        double ofTarget = ofSource == 0
                ? 0
                : target.side().shareBelow(target.term(), words(bestTarget, bestSource, true), bestTarget);
        Evidence.DISTINCTIVE.set(vector, bestSource.trust(bestTarget) * Math.min(ofSource, ofTarget));
        Evidence.CONFLICT.set(
                vector, conflict(words(bestSource, bestTarget, false), words(bestTarget, bestSource, false)));
        Evidence.ALL_NAMES.set(vector, pooled(source.names(), target.names()));
        return Optional.of(new Alignment.Names(bestSource.name, bestTarget.name));
    }

    /** Gives the likeness of two names, and puts their evidence in the vector where it beats what is there. */
    private double compare(Phrase a, Phrase b, int[] aroundA, int[] aroundB, double best, float[] vector) {
        double trust = a.trust(b);
        Cover ofA = cover(a, b, aroundB);
        if (ofA.found() == 0) {
            return 0;
        }
        Cover ofB = cover(b, a, aroundA);
        double found = ofA.found() + ofB.found();
        double all = ofA.all() + ofB.all();
        double words = trust * found / all;
        double inContext = trust * found / (all - FORGIVEN * (ofA.implied() + ofB.implied()));
        Evidence.WORDS_IN_CONTEXT.set(vector, Math.max(Evidence.WORDS_IN_CONTEXT.of(vector), inContext));
        if (a.isExactly(b)) {
            Evidence.EXACT.set(vector, Math.max(Evidence.EXACT.of(vector), trust));
        }
        if (words > best) {
            Evidence.WORDS.set(vector, words);
            Evidence.CONTAINMENT.set(vector, trust * Math.max(ofA.found() / ofA.all(), ofB.found() / ofB.all()));
            Evidence.HEAD.set(vector, trust * (a.key == b.key ? 1 : lexicon.likeness(a.head(), b.head())));
        }
        return words;
    }

    /** The words of a name that the other has too, or has one like; or else the rest. */
    private int[] words(Phrase name, Phrase other, boolean common) {
        long spelledOut = spelledOut(name, other);
        int[] words = new int[name.words.length];
        int count = 0;
        for (int i = 0; i < words.length; i++) {
            if ((likeness(name, i, other, spelledOut) > 0) == common) {
                words[count++] = name.words[i];
            }
        }
        return Arrays.copyOf(words, count);
    }

    private double conflict(int[] ofSource, int[] ofTarget) {
        double worst = 0;
        for (int a : ofSource) {
            for (int b : ofTarget) {
                worst = Math.max(worst, lexicon.conflict(a, b));
            }
        }
        return worst;
    }

    private double likeness(Phrase name, int at, Phrase other, long spelledOut) {
        double likeness = (spelledOut >> at & 1) * ACRONYM;
        for (int j = 0; j < other.words.length && likeness < 1; j++) {
            likeness = Math.max(likeness, lexicon.likeness(name.words[at], other.words[j]));
        }
        return likeness;
    }

    /** A bit for each word that is an acronym of the other name's words, or part of what one of its acronyms stands for. */
    private long spelledOut(Phrase name, Phrase other) {
        return (name.acronyms | other.acronyms) == 0 ? 0 : acronyms(name, other)[0] | acronyms(other, name)[1];
    }

    private Cover cover(Phrase name, Phrase other, int[] aroundOther) {
        long spelledOut = spelledOut(name, other);
        double all = 0;
        double found = 0;
        double implied = 0;
        for (int i = 0; i < name.words.length; i++) {
            int word = name.words[i];
            double likeness = likeness(name, i, other, spelledOut);
            double weight = lexicon.weight(word);
            all += weight;
            found += weight * likeness;
            if (likeness < 1 && Arrays.binarySearch(aroundOther, word) >= 0) {
                implied += weight * (1 - likeness);
            }
        }
        return new Cover(all, found, implied);
    }

    /** A bit for each acronym of the first name that the second spells out, and a bit for each word that does so. */
    private long[] acronyms(Phrase brief, Phrase full) {
        long[] bits = new long[2];
        for (int left = brief.acronyms; left != 0; left &= left - 1) {
            int at = Integer.numberOfTrailingZeros(left);
            String acronym = lexicon.vocabulary.word(brief.words[at]);
            int start = initials(full).indexOf(acronym);
            if (start >= 0) {
                bits[0] |= 1L << at;
                bits[1] |= ((1L << acronym.length()) - 1) << start;
            }
        }
        return bits;
    }

    String initials(Phrase name) {
        StringBuilder initials = new StringBuilder();
        for (int word : name.words) {
            initials.append(lexicon.vocabulary.word(word).charAt(0));
        }
        return initials.toString();
    }

    /** The cosine of the two sets of words, abbreviations apart. */
    private double pooled(List<Phrase> source, List<Phrase> target) {
        int[] a = pool(source);
        int[] b = pool(target);
        double shared = 0;
        double ofA = 0;
        double ofB = 0;
        for (int word : a) {
            ofA += lexicon.weight(word);
            shared += Arrays.binarySearch(b, word) >= 0 ? lexicon.weight(word) : 0;
        }
        for (int word : b) {
            ofB += lexicon.weight(word);
        }
        return shared == 0 ? 0 : shared / Math.sqrt(ofA * ofB);
    }

    private static int[] pool(List<Phrase> names) {
        return Side.wordsOf(names.stream().filter(name -> !name.isAbbreviation));
    }
}
