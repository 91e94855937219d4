package akin.ranking.mapping;

import java.util.Arrays;
import java.util.SplittableRandom;

/** A name as the numbers of its words. Immutable. */
final class Phrase {
    private static final double REORDERED = 0.98;
    private static final double FOREIGN = 0.8;

    final Ontology.Name name;
    final int[] words;
    /** A hash of the words in any order. */
    final long key;
    /** A bit for each of the first words that was written as an acronym. */
    final int acronyms;

    final boolean isAbbreviation;

    Phrase(Ontology.Name name, int[] words, int acronyms, boolean isAbbreviation) {
        this.name = name;
        this.words = words;
        this.acronyms = acronyms;
        this.isAbbreviation = isAbbreviation;
        key = Arrays.stream(words).mapToLong(Phrase::hash).sum();
    }

    /** What one word adds to a key. */
    static long hash(int word) {
        return new SplittableRandom(word).nextLong();
    }

    long keyWithout(int word) {
        return key - hash(word);
    }

    int head() {
        return words[words.length - 1];
    }

    boolean hasAll(int[] some) {
        for (int word : some) {
            int at = 0;
            while (at < words.length && words[at] != word) {
                at++;
            }
            if (at == words.length) {
                return false;
            }
        }
        return true;
    }

    Phrase with(int[] otherWords) {
        return new Phrase(name, otherWords, 0, false);
    }

    /** How far it shows that two terms are one if these two names of theirs are. */
    double trust(Phrase other) {
        double trust = name.role().trust * other.name.role().trust;
        if (isAbbreviation || other.isAbbreviation) {
            trust *= trustInAbbreviation() * other.trustInAbbreviation();
        }
        if (key == other.key && !Arrays.equals(words, other.words)) {
            trust *= REORDERED;
        }
        boolean sameLanguage = name.language().isEmpty()
                || other.name.language().isEmpty()
                || name.language().equals(other.name.language());
        return sameLanguage ? trust : FOREIGN * trust;
    }

    /** An author who labels a term with an abbreviation takes it to be well known. */
    private double trustInAbbreviation() {
        return name.role() == Ontology.Role.LABEL ? 0.9 : 0.5;
    }

    /** Whether the two have the same words, and are more than a shared abbreviation. */
    boolean isExactly(Phrase other) {
        return key == other.key
                && !(isAbbreviation && other.isAbbreviation)
                && name.role() != Ontology.Role.INEXACT_SYNONYM
                && other.name.role() != Ontology.Role.INEXACT_SYNONYM;
    }
}
