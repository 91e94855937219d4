package akin.api;

import akin.core.Cancellation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Finds numbered names by parts of their words, which have single spaces between. A search scans each distinct word
 * once, and those are far less text than the names.
 */
final class WordIndex {
    /** Every word, with a space before it. */
    private final String text;

    private final int[] starts;
    private final int[][] namesOfWord;

    WordIndex(List<String> names, Cancellation cancellation) {
        StringTable words = new StringTable();
        List<IntStream.Builder> found = new ArrayList<>();
        for (int name = 0; name < names.size(); name++) {
            cancellation.check();
            for (String word : names.get(name).split(" ", -1)) {
                int number = words.add(word);
                if (number == found.size()) {
                    found.add(IntStream.builder());
                }
                found.get(number).add(name);
            }
        }
        namesOfWord = found.stream().map(each -> each.build().toArray()).toArray(int[][]::new);
        text = " " + String.join(" ", words.asList());
        starts = new int[words.size() + 1];
        for (int word = 0; word < words.size(); word++) {
            starts[word + 1] = starts[word] + 1 + words.get(word).length();
        }
    }

    /** The names in which each word of a phrase starts some word. */
    BitSet withStartsOf(String phrase) {
        return withAll(" ", phrase);
    }

    /** The names in which each word of a phrase is part of some word. */
    BitSet withPartsOf(String phrase) {
        return withAll("", phrase);
    }

    /** Long words are rare, so they go first, and often leave nothing to narrow. */
    private BitSet withAll(String before, String phrase) {
        List<String> parts = Arrays.stream(phrase.split(" ", -1))
                .distinct()
                .sorted(Comparator.comparingInt(word -> -word.length()))
                .map(before::concat)
                .toList();
        BitSet names = with(parts.get(0));
        for (int i = 1; i < parts.size() && !names.isEmpty(); i++) {
            names.and(with(parts.get(i)));
        }
        return names;
    }

    private BitSet with(String part) {
        BitSet names = new BitSet();
        int at = text.indexOf(part);
        while (at >= 0) {
            int place = Arrays.binarySearch(starts, at);
            int word = place >= 0 ? place : -place - 2;
            for (int name : namesOfWord[word]) {
                names.set(name);
            }
            at = text.indexOf(part, starts[word + 1]);
        }
        return names;
    }
}
