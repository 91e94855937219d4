package akin.ranking;

import java.util.List;
import java.util.stream.IntStream;

/**
 * What one tree is grown from.
 *
 * @param own a bootstrap sample of its two rates
 * @param bystanders vertices outside that sample. Those with the tree's higher rate or a still higher one count as a,
 *     and all others as b.
 */
record Sample(Cell own, Cell bystanders) {
    /** Enough to show where a rate lies. More would only cost time, for every pair of the others. */
    private static final int BYSTANDERS_PER_RATE = 128;

    private static final class Builder {
        private final IntStream.Builder rows = IntStream.builder();
        private final IntStream.Builder draws = IntStream.builder();

        void add(int row, int drawn) {
            rows.add(row);
            draws.add(drawn);
        }

        Cell build() {
            return new Cell(rows.build().toArray(), draws.build().toArray());
        }
    }

    static Sample of(List<RateGroup> groups, int higherRate, int lowerRate, ForestSettings settings, int number) {
        Builder own = new Builder();
        Builder bystanders = new Builder();
        for (RateGroup group : groups) {
            int sign = group.rate <= higherRate ? 1 : -1;
            if (group.rate == higherRate || group.rate == lowerRate) {
                int[] draws = group.draws(settings, number);
                for (int i = 0; i < draws.length; i++) {
                    if (draws[i] > 0) {
                        own.add(group.rows[i], sign * draws[i]);
                    } else if (settings.steer()) {
                        bystanders.add(group.rows[i], sign);
                    }
                }
            } else if (settings.steer()) {
                group.some(BYSTANDERS_PER_RATE, settings, number).forEach(row -> bystanders.add(row, sign));
            }
        }
        return new Sample(own.build(), bystanders.build());
    }
}
