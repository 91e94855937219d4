package akin.ranking;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The rows that have one rate. */
final class RateGroup {
    final int rate;
    final int[] rows;

    private RateGroup(int rate, List<Integer> rows) {
        this.rate = rate;
        this.rows = rows.stream().mapToInt(Integer::intValue).toArray();
    }

    /** A group for each rate that occurs, by rising rate. */
    static List<RateGroup> of(int[] rates) {
        return IntStream.range(0, rates.length)
                .boxed()
                .collect(Collectors.groupingBy(row -> rates[row], TreeMap::new, Collectors.toList()))
                .entrySet()
                .stream()
                .map(group -> new RateGroup(group.getKey(), group.getValue()))
                .toList();
    }

    /** How often each row is drawn into a bootstrap sample. Each rate is drawn by itself, so that none goes missing. */
    int[] draws(ForestSettings settings, int sample) {
        int[] draws = new int[rows.length];
        if (settings.trees() == 1) {
            Arrays.fill(draws, 1);
            return draws;
        }
        random(settings, sample).ints(rows.length, 0, rows.length).forEach(drawn -> draws[drawn]++);
        return draws;
    }

    /** All the rows, or a random few of them if there are more. */
    IntStream some(int most, ForestSettings settings, int sample) {
        return rows.length <= most
                ? Arrays.stream(rows)
                : random(settings, sample).ints(most, 0, rows.length).map(drawn -> rows[drawn]);
    }

    private SplittableRandom random(ForestSettings settings, int sample) {
        return new SplittableRandom(
                new SplittableRandom(settings.seed()).nextLong() + ((long) rate << Integer.SIZE) + sample);
    }
}
