package akin.loader;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;

/** Refuses bytes that aren't of a charset, and names their line, which a strict decoder can't. */
final class StrictReader extends Reader {
    /** Bytes of another charset. */
    static final class WrongCharsetException extends CharacterCodingException {
        final long line;

        WrongCharsetException(long line) {
            this.line = line;
        }
    }

    /** Unicode sets this aside as no character. */
    private static final char MALFORMED = '\uFFFF';

    private final Reader decoded;
    private long line = 1;
    private char previous;

    StrictReader(InputStream bytes, Charset charset) {
        decoded = new InputStreamReader(
                bytes,
                charset.newDecoder()
                        .onMalformedInput(CodingErrorAction.REPLACE)
                        .replaceWith(String.valueOf(MALFORMED)));
    }

    @Override
    public int read(char[] text, int start, int length) throws IOException {
        int count = decoded.read(text, start, length);
        for (int i = start; i < start + count; i++) {
            if (text[i] == MALFORMED) {
                throw new WrongCharsetException(line);
            }
            if (text[i] == '\r' || (text[i] == '\n' && previous != '\r')) {
                line++;
            }
            previous = text[i];
        }
        return count;
    }

    @Override
    public void close() throws IOException {
        decoded.close();
    }
}
