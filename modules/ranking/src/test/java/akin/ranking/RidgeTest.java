package akin.ranking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import akin.core.Cancellation;
import org.junit.jupiter.api.Test;

class RidgeTest {
    /** Centred, the rows are (-1, -1), (0, 1) and (1, 0). So 3u + v = -2 and u + 3v = -1. */
    @Test
    void solvesTheNormalEquations() {
        Ridge ridge = new Ridge(new float[][] {{0, 0}, {1, 2}, {2, 1}}, new int[] {1, 2, 3}, Cancellation.NEVER);
        assertThat(ridge.score(new float[] {1, 0})).isCloseTo(-5 / 8.0, within(1e-12));
        assertThat(ridge.score(new float[] {0, 1})).isCloseTo(-1 / 8.0, within(1e-12));
    }
}
