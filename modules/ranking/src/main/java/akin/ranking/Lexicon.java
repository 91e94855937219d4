package akin.ranking;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/**
 * Hashes the phrases of one taxonomy into vectors. A word has the same coordinates in every ontology, and weighs more
 * the fewer of this one's terms have it in a name. It serves one thread.
 */
final class Lexicon {
    /** Two words seldom share all their coordinates. */
    private static final int COORDINATES_PER_WORD = 3;

    private static final int BITS_PER_COORDINATE = 16;

    /** A stem. */
    static final class Word {
        private final long hash;
        private int terms;
        private int lastTerm = -1;
        private float weight;

        private Word(String stem) {
            hash = new SplittableRandom(stem.hashCode()).nextLong();
        }
    }

    private final Map<String, List<Word>> pieces = new HashMap<>();
    private final Map<String, Word> byStem = new HashMap<>();
    private final Map<String, List<Word>> attributes = new HashMap<>();
    private int terms;

    /** Counts the words of one term's names, and returns them. All terms come before the first {@link #vector}. */
    List<List<Word>> count(Collection<String> names) {
        List<List<Word>> phrases = names.stream().map(this::words).toList();
        for (List<Word> phrase : phrases) {
            for (Word word : phrase) {
                word.terms += word.lastTerm == terms ? 0 : 1;
                word.lastTerm = terms;
            }
        }
        terms++;
        return phrases;
    }

    /** The words of a text that is no name, and that many terms may have. */
    List<Word> attribute(String text) {
        return attributes.computeIfAbsent(text, this::words);
    }

    private List<Word> words(String text) {
        // No word spans a space, and most of what lies between two has been seen before.
        List<Word> words = new ArrayList<>();
        for (String piece : text.split(" ", -1)) {
            words.addAll(pieces.computeIfAbsent(piece, unused -> ofStems(Words.contentStems(piece))));
        }
        return words.isEmpty() ? ofStems(Words.of(text)) : words;
    }

    private List<Word> ofStems(List<String> stems) {
        return stems.stream()
                .map(stem -> byStem.computeIfAbsent(stem, Word::new))
                .toList();
    }

    /** The direction in which some phrases lie: a vector of length 1, or zero if they have no word. */
    float[] vector(List<List<Word>> phrases, int size) {
        float[] vector = new float[size];
        for (List<Word> phrase : phrases) {
            for (Word word : phrase) {
                if (word.weight == 0) {
                    word.weight = (float) StrictMath.log1p((double) terms / Math.max(word.terms, 1));
                }
                for (int i = 0; i < COORDINATES_PER_WORD; i++) {
                    int bits = (int) (word.hash >>> (i * BITS_PER_COORDINATE));
                    vector[(bits >>> 1) & (size - 1)] += (bits & 1) == 0 ? word.weight : -word.weight;
                }
            }
        }
        return Floats.normalise(vector);
    }
}
