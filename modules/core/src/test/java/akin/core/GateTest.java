package akin.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;

class GateTest {
    @Test
    void threadsPassInTheOrderOfTheirArrivalHoweverOftenTheyPoll() {
        Gate gate = new Gate(1);
        List<Integer> passed = new CopyOnWriteArrayList<>();
        List<CompletableFuture<Boolean>> threads = new ArrayList<>();

        gate.pass(Cancellation.NEVER, () -> {
            for (int arrival = 0; arrival < 8; arrival++) {
                int number = arrival;
                CompletableFuture<Void> waiting = new CompletableFuture<>();
                threads.add(CompletableFuture.supplyAsync(
                        () -> gate.pass(() -> waiting.complete(null), () -> passed.add(number)),
                        work -> new Thread(work).start()));
                waiting.join();
            }
            return gate.pass(Cancellation.NEVER, () -> passed.add(-1));
        });

        threads.forEach(CompletableFuture::join);
        assertThat(passed).containsExactly(-1, 0, 1, 2, 3, 4, 5, 6, 7);
    }
}
