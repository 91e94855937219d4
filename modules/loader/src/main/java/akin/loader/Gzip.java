package akin.loader;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;

/** Unzips a stream, and refuses one that swells as no real file does. */
final class Gzip extends GZIPInputStream {
    private static final int BUFFER = 1 << 16;

    /** Ontologies swell 5 to 50 times. */
    private static final int MOST_TIMES = 200;

    private static final long ALWAYS_ALLOWED = 256_000_000;

    private long zipped;
    private long unzipped;

    private Gzip(InputStream bytes) throws IOException {
        super(bytes, BUFFER);
    }

    /** Either way, the result supports marks. */
    static InputStream unzipIfZipped(BufferedInputStream bytes) throws IOException {
        bytes.mark(2);
        int magic = bytes.read() | (bytes.read() << Byte.SIZE);
        bytes.reset();
        return magic == GZIP_MAGIC ? new BufferedInputStream(new Gzip(bytes), BUFFER) : bytes;
    }

    @Override
    protected void fill() throws IOException {
        super.fill();
        zipped += len;
    }

    @Override
    public int read(byte[] bytes, int start, int length) throws IOException {
        int count;
        try {
            count = super.read(bytes, start, length);
        } catch (EOFException e) {
            // XML parsers take that for the end of the text, which would hide a truncated archive.
            throw new ZipException(e.getMessage());
        }
        unzipped += count;
        if (unzipped > ALWAYS_ALLOWED && unzipped / MOST_TIMES > zipped) {
            throw new IOException("it unzips to more than " + MOST_TIMES
                    + " times its size, the limit; unzip it first if that is meant");
        }
        return count;
    }
}
