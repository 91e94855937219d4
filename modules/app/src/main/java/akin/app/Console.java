package akin.app;

import akin.core.BadDataException;
import akin.core.Reporter;
import akin.core.WrongCallException;
import akin.loader.Input;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.Set;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.io.output.ProxyOutputStream;

/** The three standard streams: results go to the output, and all else to the error stream. */
final class Console implements Reporter {
    /** Java 17 can't tell which streams are terminals, so the launcher says. */
    private static final boolean ERR_IS_TERMINAL = Boolean.getBoolean("akin.terminal.err");

    private static final boolean OUT_IS_TERMINAL = Boolean.getBoolean("akin.terminal.out");
    private static final int BUFFER = 1 << 16;

    private final InputStream in;
    private final OutputStream out;
    private final PrintWriter err;
    private final Set<String> warnings = new HashSet<>();
    private boolean inTaken;
    private boolean outputClosed;

    Console(InputStream in, OutputStream out, OutputStream err) {
        this.in = in;
        this.out = new BufferedOutputStream(
                new ProxyOutputStream(out) {
                    @Override
                    protected void handleIOException(IOException e) {
                        outputClosed = String.valueOf(e.getMessage()).contains("Broken pipe");
                        throw new BadDataException("the output can't be written: " + e.getMessage(), e);
                    }
                },
                BUFFER);
        this.err = new PrintWriter(err, true, StandardCharsets.UTF_8);
    }

    /** A path, a URL, or {@code -}. */
    Input input(String argument) {
        Input input = Input.of(argument, in);
        if (input.isStandardInput() && inTaken) {
            throw new WrongCallException("standard input can be read only once; give a file for the other '-'");
        }
        inTaken |= input.isStandardInput();
        return input;
    }

    OutputStream out() {
        return out;
    }

    PrintWriter err() {
        return err;
    }

    void print(CharSequence text) {
        Uncheck.run(() -> out.write(text.toString().getBytes(StandardCharsets.UTF_8)));
    }

    /** Prints a line of tab-separated cells, which {@link Cells} has made. */
    void printRow(String... cells) {
        print(String.join("\t", cells) + "\n");
    }

    void flush() {
        Uncheck.run(out::flush);
    }

    /** Whether the reader of a pipe has gone, as {@code head} does. */
    boolean isOutputClosed() {
        return outputClosed;
    }

    void error(String message) {
        say(message);
    }

    /** A repeated warning is printed once. */
    @Override
    public void warn(String message) {
        if (warnings.add(message)) {
            say("warning: " + message);
        }
    }

    boolean hasWarned() {
        return !warnings.isEmpty();
    }

    /** Messages quote users' files, whose control characters must not reach a terminal. */
    void say(String message) {
        err.println((ERR_IS_TERMINAL ? DelayedBar.CLEAR_LINE : "") + "akin: " + message.replaceAll("\\p{Cc}", " "));
    }

    @Override
    public Task begin(String name, long total) {
        return ERR_IS_TERMINAL ? new DelayedBar(name, total, err) : Reporter.super.begin(name, total);
    }

    /** For work that prints as it goes, where a bar would get in among results on a terminal. */
    Task beginPrinting(String name, long total) {
        return OUT_IS_TERMINAL ? Reporter.super.begin(name, total) : begin(name, total);
    }
}
