package akin.loader;

import com.github.benmanes.caffeine.cache.LoadingCache;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Proxy;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.obolibrary.oboformat.model.Clause;
import org.obolibrary.oboformat.model.Frame;
import org.obolibrary.oboformat.model.OBODoc;
import org.obolibrary.oboformat.parser.OBOFormatParser;
import org.obolibrary.oboformat.parser.OBOFormatParserException;

/** Reads an OBO file with the OWL API. */
final class OboReader implements TripleReader {
    @Override
    public void read(InputStream bytes, Job job) throws IOException {
        OboLines lines = new OboLines(Input.text(bytes), job);
        OBOFormatParser parser = new Parser();
        OBODoc document = new OBODoc();
        try (LinesAhead ahead = new LinesAhead(lines)) {
            parser.setReader(ahead);
            parser.parseOBODoc(document);
        } catch (OBOFormatParserException e) {
            if (e.getCause() instanceof IOException cause) {
                throw cause;
            }
            String cause = String.valueOf(e.getMessage()).replaceAll("(?s)^LINENO: \\d+ - |\\s*LINE: .*", "");
            throw job.error(e.getLineNo(), cause + " in '" + e.getLine() + "'");
        }
        lines.reportSkipped();
        if (document.getTermFrames().isEmpty() && document.getTypedefFrames().isEmpty()) {
            throw job.input().error("the file has an OBO header, but no [Term]; it may be cut short");
        }
        OboAxioms.write(document, job);
    }

    /** Keeps the header's date as text. The standard parser refuses a file that spells it in any but one way. */
    private static final class Parser extends OBOFormatParser {
        /** Turns off a private cache of strings, which goes by identity and so never hits, but takes most of the time. */
        Parser() {
            Object passThrough = Proxy.newProxyInstance(
                    LoadingCache.class.getClassLoader(),
                    new Class<?>[] {LoadingCache.class},
                    (cache, get, key) -> key[0]);
            try {
                FieldUtils.writeField(this, "stringCache", passThrough, true);
            } catch (IllegalAccessException e) {
                throw new IllegalStateException(e);
            }
        }

        @Override
        protected Clause parseHeaderClause(Frame header) {
            if (!stream.consume("date:")) {
                return super.parseHeaderClause(header);
            }
            Clause date = new Clause("date");
            header.addClause(date);
            return parseUnquotedString(date);
        }
    }
}
