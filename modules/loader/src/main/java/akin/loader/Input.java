package akin.loader;

import akin.core.BadDataException;
import akin.core.Reporter;
import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import java.util.zip.ZipException;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.ProxyInputStream;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** A file, a URL or a stream that a user has named. Any may be gzipped. */
public final class Input {
    private record Bytes(InputStream stream, long length) {}

    private static final int BUFFER = 1 << 16;
    private static final Duration WAIT_FOR_SERVER = Duration.ofSeconds(60);
    private static final URI STANDARD_INPUT = URI.create("file:///dev/stdin");

    private final String name;
    private final URI location;
    private final IOSupplier<Bytes> opener;

    private Input(String name, URI location, IOSupplier<Bytes> opener) {
        this.name = name;
        this.location = location;
        this.opener = opener;
    }

    /** Reads a command-line argument: a path, an http or https URL, or {@code -} for standard input. */
    public static Input of(String argument, InputStream standardInput) {
        return of(argument, standardInput, WAIT_FOR_SERVER);
    }

    /** @param patience how long a server may be silent, before its answer or within it */
    static Input of(String argument, InputStream standardInput, Duration patience) {
        if (argument.equals("-")) {
            return new Input("standard input", STANDARD_INPUT, () -> new Bytes(standardInput, Reporter.UNKNOWN));
        }
        if (argument.matches("(?i)https?://.*")) {
            // A query string may hold a key, so no message shows it.
            String shown = argument.replaceFirst("\\?.*", "").replaceFirst("//[^/]*@", "//");
            try {
                URI url = HttpRequest.newBuilder(URI.create(argument)).build().uri();
                return new Input(shown, url, () -> download(url, patience));
            } catch (IllegalArgumentException e) {
                throw new BadDataException(shown + ": not a valid URL", e);
            }
        }
        return of(Path.of(argument));
    }

    public static Input of(Path file) {
        return new Input(file.toString(), file.toUri(), () -> new Bytes(Files.newInputStream(file), Files.size(file)));
    }

    /** The files in a folder of the jar that holds a class, in the order of their names. */
    public static List<Input> resources(Class<?> neighbour, String folder) {
        Path home = Path.of(URI.create(
                neighbour.getProtectionDomain().getCodeSource().getLocation().toString()));
        try (FileSystem jar = Files.isDirectory(home) ? null : FileSystems.newFileSystem(home);
                Stream<Path> files = Files.list(jar == null ? Path.of(home + folder) : jar.getPath(folder))) {
            return files.map(file -> folder + file.getFileName())
                    .sorted()
                    .map(Input::resource)
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Input resource(String path) {
        return new Input(FilenameUtils.getName(path), URI.create("file://" + path), () -> {
            InputStream stream = Input.class.getResourceAsStream(path);
            if (stream == null) {
                throw new NoSuchFileException(path);
            }
            return new Bytes(stream, stream.available());
        });
    }

    private static Bytes download(URI url, Duration patience) throws IOException {
        // ALWAYS, since the OBO Foundry's https addresses lead on to http ones.
        HttpClient client = HttpClient.newBuilder()
                .followRedirects(HttpClient.Redirect.ALWAYS)
                .build();
        try {
            HttpResponse<InputStream> response = client.send(
                    HttpRequest.newBuilder(url).timeout(patience).build(), HttpResponse.BodyHandlers.ofInputStream());
            if (response.statusCode() != 200) {
                response.body().close();
                throw new IOException("the server answered with status " + response.statusCode());
            }
            return new Bytes(
                    new ImpatientStream(response.body(), patience),
                    response.headers().firstValueAsLong("Content-Length").orElse(Reporter.UNKNOWN));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IOException("interrupted", e);
        }
    }

    /** As a message should call it. */
    public String name() {
        return name;
    }

    /** The last part of the path, without {@code .gz}. */
    public String fileName() {
        return FilenameUtils.getName(location.getPath()).replaceFirst("(?i)\\.gz$", "");
    }

    /** What relative IRIs are resolved against. */
    String base() {
        return isRemote() ? name : location.toString();
    }

    URI location() {
        return location;
    }

    boolean isRemote() {
        return !location.getScheme().equals("file");
    }

    /** Whether the same location gives the same file another time, as a pipe doesn't. */
    boolean hasLastingLocation() {
        return isRemote() || (!isStandardInput() && Files.isRegularFile(Path.of(location)));
    }

    public boolean isStandardInput() {
        return location.equals(STANDARD_INPUT);
    }

    /**
     * Gives the unzipped bytes to a reader, in a stream that supports marks.
     *
     * @throws BadDataException if they can't be read, even where a parser has wrapped the cause
     */
    public <T> T read(Reporter reporter, IOFunction<InputStream, T> reader) {
        try {
            Bytes bytes = opener.get();
            try (Reporter.Task task = reporter.begin("Reading " + fileName(), bytes.length());
                    BufferedInputStream raw = new BufferedInputStream(reporting(bytes.stream(), task), BUFFER);
                    InputStream plain = Gzip.unzipIfZipped(raw)) {
                return reader.apply(plain);
            }
        } catch (IOException e) {
            throw unreadable(e);
        } catch (RuntimeException e) {
            IOException cause =
                    e instanceof BadDataException ? null : ExceptionUtils.throwableOfType(e, IOException.class);
            throw cause == null ? e : unreadable(cause);
        } catch (StackOverflowError e) {
            // The libraries' parsers work by recursion, and none has a limit of its own.
            throw error("it nests too deeply to be read");
        }
    }

    /** UTF-8, or what a byte-order mark says. Malformed bytes are an error, and never a replacement character. */
    public static BufferedReader text(InputStream bytes) throws IOException {
        BOMInputStream marked = BOMInputStream.builder()
                .setInputStream(bytes)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get();
        Charset charset = marked.hasBOM() ? Charset.forName(marked.getBOMCharsetName()) : StandardCharsets.UTF_8;
        return new BufferedReader(new StrictReader(marked, charset), BUFFER);
    }

    public BadDataException error(String cause) {
        return new BadDataException(name + ": " + cause);
    }

    /** Names a line, counted from 1. Any less stands for a line that isn't known. */
    public String at(long line) {
        return line < 1 ? name : name + ", line " + line;
    }

    private BadDataException unreadable(IOException failure) {
        String cause;
        if (failure instanceof NoSuchFileException) {
            cause = "no such file";
        } else if (failure instanceof AccessDeniedException) {
            cause = "permission denied";
        } else if (failure instanceof CharacterCodingException) {
            cause = "not UTF-8 text; save it again as UTF-8";
        } else if (failure instanceof EOFException || failure instanceof ZipException) {
            cause = "the file is cut short or damaged; get it again";
        } else {
            cause = "can't be read: " + Objects.requireNonNullElse(failure.getMessage(), "no connection");
        }
        long line = failure instanceof StrictReader.WrongCharsetException located ? located.line : 0;
        return new BadDataException(at(line) + ": " + cause, failure);
    }

    private static InputStream reporting(InputStream stream, Reporter.Task task) {
        return new ProxyInputStream(stream) {
            @Override
            protected void afterRead(int count) {
                if (count < 0) {
                    task.close();
                } else {
                    task.advance(count);
                }
            }

            /** Never 0, or GZIPInputStream would take a pause between two members for the end. */
            @Override
            public int available() {
                return 1;
            }
        };
    }
}
