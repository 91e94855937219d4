package akin.loader;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.apache.commons.io.function.Uncheck;
import org.apache.jena.graph.Triple;
import org.apache.jena.riot.system.StreamRDF;
import org.apache.jena.riot.system.StreamRDFBase;
import org.apache.jena.riot.thrift.ThriftRDF;
import org.apache.jena.sparql.core.Quad;

/** Holds quads in order: in memory up to a limit, and beyond that in temporary files. */
final class Spool implements AutoCloseable {
    private final long mostInMemory;
    private final List<Path> files = new ArrayList<>();
    private final List<Quad> latest = new ArrayList<>();
    private long size;

    Spool(long mostInMemory) {
        this.mostInMemory = mostInMemory;
    }

    void add(Quad quad) {
        latest.add(quad);
        size++;
        if (latest.size() >= mostInMemory) {
            Uncheck.run(this::spill);
        }
    }

    long size() {
        return size;
    }

    void forEach(Consumer<Quad> action) {
        files.forEach(file -> Uncheck.run(() -> replay(file, action)));
        latest.forEach(action);
    }

    private void spill() throws IOException {
        Path file = Files.createTempFile("akin", ".rt");
        files.add(file);
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
            StreamRDF writer = ThriftRDF.streamToOutputStream(out);
            latest.forEach(writer::quad);
            writer.finish();
        }
        latest.clear();
    }

    private static void replay(Path file, Consumer<Quad> action) throws IOException {
        try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
            ThriftRDF.inputStreamToStream(in, new StreamRDFBase() {
                @Override
                public void triple(Triple triple) {
                    action.accept(Quad.create(Quad.defaultGraphIRI, triple));
                }

                @Override
                public void quad(Quad quad) {
                    action.accept(quad);
                }
            });
        }
    }

    @Override
    public void close() {
        latest.clear();
        files.forEach(file -> Uncheck.run(() -> Files.deleteIfExists(file)));
    }
}
