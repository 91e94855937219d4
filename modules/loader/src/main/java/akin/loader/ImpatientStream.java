package akin.loader;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;

/** Gives up on a download that has stalled. The time-out of the JDK's client ends with the headers. */
final class ImpatientStream extends InputStream {
    private final InputStream body;
    private final Duration patience;
    private final ExecutorService reader = Executors.newSingleThreadExecutor(
            BasicThreadFactory.builder().daemon(true).build());

    ImpatientStream(InputStream body, Duration patience) {
        this.body = body;
        this.patience = patience;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }

    @Override
    public int read(byte[] bytes, int start, int length) throws IOException {
        try {
            return reader.submit(() -> body.read(bytes, start, length)).get(patience.toMillis(), TimeUnit.MILLISECONDS);
        } catch (TimeoutException e) {
            throw new IOException("the server has sent nothing for " + patience.toSeconds() + " s", e);
        } catch (ExecutionException e) {
            throw new IOException("the download broke off", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted");
        }
    }

    @Override
    public void close() throws IOException {
        reader.shutdownNow();
        body.close();
    }
}
