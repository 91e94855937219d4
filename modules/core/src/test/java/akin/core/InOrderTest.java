package akin.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class InOrderTest {
    @Test
    void resultsKeepTheOrderOfTheirTasks() {
        List<Integer> results = new ArrayList<>();

        InOrder.run(
                100,
                4,
                number -> {
                    LockSupport.parkNanos(number % 3 * 1_000_000L);
                    return number;
                },
                results::add);

        assertThat(results).isEqualTo(IntStream.range(0, 100).boxed().toList());
    }

    @Test
    void aTasksExceptionReachesTheCaller() {
        assertThatThrownBy(() -> InOrder.run(10, 2, number -> 1 / (number - 5), result -> {}))
                .isInstanceOf(ArithmeticException.class);
    }
}
