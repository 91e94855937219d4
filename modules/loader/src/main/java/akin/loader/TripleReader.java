package akin.loader;

import java.io.IOException;
import java.io.InputStream;
import java.util.UUID;
import java.util.function.Consumer;
import org.apache.jena.riot.system.StreamRDF;

/** Reads one syntax. */
@FunctionalInterface
interface TripleReader {
    /**
     * One file on its way to triples.
     *
     * @param input names the file in messages
     * @param out takes the triples
     * @param blankNodeScope the same scope and file give the same blank nodes, and another scope gives others
     * @param warnings takes each thing that is left out or doubtful
     */
    record Job(Input input, StreamRDF out, UUID blankNodeScope, Consumer<String> warnings) {}

    void read(InputStream bytes, Job job) throws IOException;
}
