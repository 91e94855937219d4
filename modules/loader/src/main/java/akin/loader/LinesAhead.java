package akin.loader;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/** Reads the next lines on another thread, while the caller works on the last ones. Only {@link #readLine} works. */
final class LinesAhead extends BufferedReader {
    private static final int BATCH = 10_000;

    private final BufferedReader source;
    private Iterator<String> current = Collections.emptyIterator();
    private CompletableFuture<List<String>> next;

    LinesAhead(BufferedReader source) {
        super(Reader.nullReader());
        this.source = source;
        next = readBatch();
    }

    private CompletableFuture<List<String>> readBatch() {
        return CompletableFuture.supplyAsync(() -> source.lines().limit(BATCH).toList());
    }

    @Override
    public @Nullable String readLine() throws IOException {
        if (!current.hasNext()) {
            try {
                current = next.join().iterator();
            } catch (CompletionException e) {
                throw ExceptionUtils.<IOException>rethrow(
                        e.getCause() instanceof UncheckedIOException failed ? failed.getCause() : e.getCause());
            }
            if (!current.hasNext()) {
                return null;
            }
            next = readBatch();
        }
        return current.next();
    }

    /** Waits until the source is no longer in use, and leaves it open. */
    @Override
    public void close() {
        next.exceptionally(unread -> List.of()).join();
    }
}
