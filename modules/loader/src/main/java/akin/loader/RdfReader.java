package akin.loader;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.apache.commons.io.input.ReaderInputStream;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFParser;
import org.apache.jena.riot.lang.LabelToNode;
import org.apache.jena.riot.lang.LangJSONLD11;
import org.apache.jena.riot.system.ErrorHandler;

/** Reads an RDF syntax with Jena's own parser, which fetches no DTD or external entity. */
record RdfReader(Lang lang) implements TripleReader {
    @Override
    public void read(InputStream bytes, Job job) throws IOException {
        OfflineJsonLd.withWarnings(warning -> job.warn(0, warning), () -> parse(bytes, job));
    }

    private void parse(InputStream bytes, Job job) throws IOException {
        boolean declaresEncoding =
                List.of(Lang.RDFXML, Lang.TRIX, Lang.RDFTHRIFT, Lang.RDFPROTO).contains(lang);
        RDFParser.source(declaresEncoding ? bytes : asUtf8(bytes))
                .forceLang(lang)
                .base(job.input().base())
                // Otherwise a file that is cut off in its last name passes for whole.
                .strict(lang.equals(Lang.TURTLE) || lang.equals(Lang.TRIG))
                .labelToNode(LabelToNode.createScopeByDocumentHash(job.blankNodeScope()))
                .set(LangJSONLD11.JSONLD_OPTIONS, OfflineJsonLd.options())
                .errorHandler(new Problems(job))
                .parse(job.out());
    }

    private static InputStream asUtf8(InputStream bytes) throws IOException {
        return ReaderInputStream.builder()
                .setReader(Input.text(bytes))
                .setCharset(StandardCharsets.UTF_8)
                .get();
    }

    private record Problems(Job job) implements ErrorHandler {
        @Override
        public void warning(String message, long line, long column) {
            job.warn(line, message);
        }

        @Override
        public void error(String message, long line, long column) {
            throw job.error(line, message);
        }

        @Override
        public void fatal(String message, long line, long column) {
            error(message, line, column);
        }
    }
}
