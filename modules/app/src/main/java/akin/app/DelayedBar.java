package akin.app;

import akin.core.Reporter;
import java.io.PrintWriter;
import java.time.Duration;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** A progress bar that appears only once its work has proved long, and leaves no trace. */
final class DelayedBar implements Reporter.Task {
    static final String CLEAR_LINE = "\r\033[K";

    private static final Duration DELAY = Duration.ofSeconds(1);
    private static final int WIDTH = 79;
    private static final int NAME_WIDTH = 24;
    private static final int REDRAW_MILLIS = 200;

    private final String name;
    private final long total;
    private final PrintWriter terminal;
    private final long start = System.nanoTime();
    private long done;
    private @Nullable ProgressBar bar;

    DelayedBar(String name, long total, PrintWriter terminal) {
        this.name = name;
        this.total = total;
        this.terminal = terminal;
    }

    @Override
    public void advance(long steps) {
        done += steps;
        if (bar != null) {
            bar.stepTo(done);
        } else if (System.nanoTime() - start > DELAY.toNanos()) {
            bar = new ProgressBarBuilder()
                    .setTaskName(StringUtils.abbreviate(name, NAME_WIDTH))
                    .setInitialMax(total)
                    .startsFrom(done, DELAY)
                    .setStyle(ProgressBarStyle.ASCII)
                    .setUpdateIntervalMillis(REDRAW_MILLIS)
                    .setConsumer(new DelegatingProgressBarConsumer(this::draw, WIDTH))
                    .build();
        }
    }

    /** With wrapping off, so that a narrow terminal cuts the line short. */
    private void draw(String line) {
        terminal.append(CLEAR_LINE + "\033[?7l" + line + "\033[?7h").flush();
    }

    @Override
    public void close() {
        if (bar != null) {
            bar.close();
            bar = null;
            terminal.append(CLEAR_LINE).flush();
        }
    }
}
