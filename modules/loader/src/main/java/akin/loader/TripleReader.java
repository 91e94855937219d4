package akin.loader;

import akin.core.BadDataException;
import akin.core.Reporter;
import java.io.IOException;
import java.io.InputStream;
import java.util.UUID;
import org.apache.jena.graph.Node;
import org.apache.jena.riot.system.StreamRDF;
import org.xml.sax.SAXParseException;

/** Reads one syntax. */
@FunctionalInterface
interface TripleReader {
    /**
     * One file on its way to triples.
     *
     * @param input names the file in messages
     * @param out takes the triples
     * @param blankNodeScope the same scope and file give the same blank nodes, and another scope gives others
     * @param reporter hears of each thing that is left out or doubtful
     * @param lean as in {@link Reading}
     */
    record Job(Input input, StreamRDF out, UUID blankNodeScope, Reporter reporter, boolean lean) {
        Job(Input input, StreamRDF out, UUID blankNodeScope, Reporter reporter) {
            this(input, out, blankNodeScope, reporter, false);
        }

        /** Any line less than 1 is one that isn't known. */
        void warn(long line, String message) {
            reporter.warn(input.at(line) + ": " + message);
        }

        /** See {@link Namesakes.Listener}. */
        void minted(Node iri, String subject) {
            if (out instanceof Namesakes.Listener listener) {
                listener.minted(iri, subject);
            }
        }

        BadDataException error(long line, String message) {
            return new BadDataException(input.at(line) + ": " + message);
        }

        /** An XML parser's complaint, with its line if it has one. */
        BadDataException xmlError(Exception e) {
            return error(
                    e instanceof SAXParseException located ? located.getLineNumber() : 0,
                    String.valueOf(e.getMessage()));
        }
    }

    void read(InputStream bytes, Job job) throws IOException;
}
