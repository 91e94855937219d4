package akin.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class AssignmentTest {
    @Property(seed = "1", tries = 500)
    void equalsTryingEveryPairing(
            @ForAll @IntRange(max = 5) int rows, @ForAll @IntRange(max = 5) int columns, @ForAll long seed) {
        Random random = new Random(seed);
        double[] first =
                random.ints(rows * columns, -2, 3).mapToDouble(i -> i / 10.0).toArray();
        double[] second = random.doubles(rows * columns, -1, 1).toArray();
        double[] both = IntStream.range(0, first.length)
                .mapToDouble(i -> 1000 * first[i] + second[i])
                .toArray();
        Assignment assignment = new Assignment(rows, columns, first, Cancellation.NEVER);

        assertIsBest(assignment.partners(), first, columns);
        assertIsBest(assignment.breakTies(second, 1e-12).partners(), both, columns);
    }

    private static void assertIsBest(int[] partners, double[] gains, int columns) {
        int pairs = Math.min(partners.length, columns);
        assertThat(Arrays.stream(partners).filter(column -> column >= 0))
                .doesNotHaveDuplicates()
                .hasSize(pairs);
        assertThat(IntStream.range(0, partners.length)
                        .filter(row -> partners[row] >= 0)
                        .mapToDouble(row -> gains[row * columns + partners[row]])
                        .sum())
                .isCloseTo(best(gains, columns, partners.length, pairs, 0), within(1e-9));
    }

    private static double best(double[] gains, int columns, int rows, int pairs, int taken) {
        if (pairs == 0 || rows == 0) {
            return pairs == 0 ? 0 : Double.NEGATIVE_INFINITY;
        }
        return IntStream.range(0, columns)
                .filter(column -> (taken >> column & 1) == 0)
                .mapToDouble(column -> gains[(rows - 1) * columns + column]
                        + best(gains, columns, rows - 1, pairs - 1, taken | 1 << column))
                .reduce(best(gains, columns, rows - 1, pairs, taken), Math::max);
    }
}
