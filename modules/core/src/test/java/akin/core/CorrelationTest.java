package akin.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import org.apache.commons.math3.stat.correlation.PearsonsCorrelation;
import org.apache.commons.math3.stat.correlation.SpearmansCorrelation;
import org.junit.jupiter.api.Test;

class CorrelationTest {
    @Test
    void bothAgreeWithCommonsMathWhereManyValuesTie() {
        Random random = new Random(1);
        for (int trial = 0; trial < 200; trial++) {
            double[] x = random.ints(30, -2, 3).asDoubleStream().toArray();
            double[] y = Arrays.stream(x)
                    .map(value -> value + random.nextInt(6) / 3.0)
                    .toArray();

            assertThat(Correlation.PEARSON.of(x, y))
                    .isCloseTo(new PearsonsCorrelation().correlation(x, y), within(1e-12));
            assertThat(Correlation.SPEARMAN.of(x, y))
                    .isCloseTo(new SpearmansCorrelation().correlation(x, y), within(1e-12));
        }
    }

    @Test
    void anIntervalHoldsTheTrueValueAboutNineteenTimesInTwenty() {
        Random random = new Random(2);
        int held = 0;
        for (int trial = 0; trial < 200; trial++) {
            double[] x = random.doubles(60).map(unused -> random.nextGaussian()).toArray();
            double[] y = Arrays.stream(x)
                    .map(value -> 0.6 * value + 0.8 * random.nextGaussian())
                    .toArray();
            Correlation.Interval interval = Correlation.PEARSON.bootstrap(x, y, 200, trial);
            held += interval.low() < 0.6 && 0.6 < interval.high() ? 1 : 0;
        }
        assertThat(held).isBetween(178, 198);
    }

    @Test
    void aSeriesThatNeverVariesHasNoValue() {
        double[] constant = {0.1, 0.1, 0.1};
        double[] rising = {1, 2, 3};

        assertThat(Correlation.PEARSON.of(constant, rising)).isNaN();
        assertThat(Correlation.SPEARMAN.bootstrap(constant, rising, 10, 1).low())
                .isNaN();
    }
}
