package akin.loader;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Gives the OWL API's parser each line of an OBO file in the form that it expects. Line numbers don't change. */
final class OboLines extends BufferedReader {
    private static final Pattern IS_A_AS_RELATIONSHIP = Pattern.compile("^relationship: +(OBO_REL:)?is_a +");
    private static final Pattern SYNONYM_WITHOUT_SOURCES =
            Pattern.compile("^(\\w*synonym: *\"(?:[^\"\\\\]++|\\\\.)*+\"[^\\[!{]*+)(?!\\[)");

    private final TripleReader.Job job;
    private int number;
    private boolean skipping;
    private int skippedStanzas;
    private int firstSkippedLine;

    OboLines(Reader text, TripleReader.Job job) {
        super(text);
        this.job = job;
    }

    @Override
    public @Nullable String readLine() throws IOException {
        String raw = super.readLine();
        if (raw == null) {
            return null;
        }
        number++;
        String line = raw.replace('\t', ' ').strip();
        if (line.startsWith("[")) {
            // The parser would stop here, in silence, and lose the terms that follow.
            skipping = line.startsWith("[Instance]");
            if (skipping && skippedStanzas++ == 0) {
                firstSkippedLine = number;
            }
        }
        return skipping ? "" : mend(line);
    }

    private static String mend(String line) {
        if (line.startsWith("relationship:")) {
            return IS_A_AS_RELATIONSHIP.matcher(line).replaceFirst("is_a: ");
        }
        if (line.startsWith("creation_date:")) {
            return "creation_date: "
                    + line.substring("creation_date:".length()).strip().replaceAll(" +(?![ !{])", "\\\\W");
        }
        boolean synonym = line.startsWith("synonym:") || line.contains("_synonym:");
        return synonym && !line.endsWith("]")
                ? SYNONYM_WITHOUT_SOURCES.matcher(line).replaceFirst("$1 [] ")
                : line;
    }

    void reportSkipped() {
        if (skippedStanzas > 0) {
            job.warnings()
                    .accept(job.input().at(firstSkippedLine) + ": " + skippedStanzas
                            + " [Instance] stanzas are left out, since instances are no terms");
        }
    }
}
