package akin.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;

class DelayedBarTest {
    @Test
    void aBarAppearsOnlyForLongWorkAndIsThenErased() throws InterruptedException {
        StringWriter terminal = new StringWriter();
        try (DelayedBar bar = new DelayedBar("Scoring", 4, new PrintWriter(terminal))) {
            assertThat(terminal.toString()).isEmpty();
            Thread.sleep(1_100);
            bar.advance(3);
        }

        assertThat(terminal.toString()).contains("Scoring", "75%").endsWith(DelayedBar.CLEAR_LINE);
    }
}
