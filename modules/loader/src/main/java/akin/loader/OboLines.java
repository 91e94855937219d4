package akin.loader;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.obolibrary.oboformat.parser.OBOFormatConstants;

/**
 * Gives the OWL API's parser each line of an OBO file in the form that it expects, and catches the slips that it would
 * misread in silence. Line numbers don't change.
 */
final class OboLines extends BufferedReader {
    private static final Pattern IS_A_AS_RELATIONSHIP = Pattern.compile("^relationship: +(OBO_REL:)?is_a +");
    private static final Pattern SYNONYM_WITHOUT_SOURCES =
            Pattern.compile("^(\\w*synonym: *\"(?:[^\"\\\\]++|\\\\.)*+\"[^\\[!{]*+)(?!\\[)");
    private static final Pattern SPACE_INSIDE_VALUE = Pattern.compile("(?<!:| ) +(?![ !{])");
    private static final Pattern SEVERAL_PARENTS = Pattern.compile("is_a: *[^ !{]*,");
    private static final Pattern ID_AS_VALUE = Pattern.compile("[^:]+: *\\w+:[^ /]+ *(!.*)?");

    private static final Set<String> PROSE =
            Set.of("def", "synonym", "comment", "xref", "subset", "created_by", "creation_date");

    private final TripleReader.Job job;
    private final Set<String> reportedTags = new HashSet<>();
    private int number;
    private boolean idExpected;
    private boolean inTerm;
    private boolean inInstance;
    private int instances;
    private int firstInstanceLine;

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
            return beginStanza(line);
        }
        int colon = line.indexOf(':');
        if (inInstance || line.startsWith("#")) {
            return "";
        }
        return colon < 0 || line.startsWith("!") ? line : clause(line.substring(0, colon), line);
    }

    /** The parser would stop at an instance, in silence, and lose the terms that follow. */
    private String beginStanza(String line) {
        String type = StringUtils.substringBefore(line, '!').strip().toLowerCase(Locale.ROOT);
        idExpected = true;
        inTerm = type.equals("[term]");
        inInstance = type.equals("[instance]");
        if (inInstance && instances++ == 0) {
            firstInstanceLine = number;
        }
        return switch (type) {
            case "[term]" -> "[Term]";
            case "[typedef]" -> "[Typedef]";
            case "[instance]" -> "";
            default -> throw job.error(number, line + " is none of [Term], [Typedef] and [Instance]");
        };
    }

    private String clause(String tag, String line) {
        if (inTerm && job.lean() && PROSE.contains(tag)) {
            return "";
        }
        check(tag, line);
        return switch (tag) {
            case "relationship" -> IS_A_AS_RELATIONSHIP.matcher(line).replaceFirst("is_a: ");
            // The parser ends a date at a space, but reads \W as one.
            case "creation_date" -> SPACE_INSIDE_VALUE.matcher(line).replaceAll("\\\\W");
            // These two become parts of IRIs.
            case "ontology", "data-version" -> SPACE_INSIDE_VALUE.matcher(line).replaceAll("%20");
            default ->
                tag.endsWith("synonym") && !line.endsWith("]")
                        ? SYNONYM_WITHOUT_SOURCES.matcher(line).replaceFirst("$1 [] ")
                        : line;
        };
    }

    private void check(String tag, String line) {
        if (tag.equals("id")) {
            if (!idExpected) {
                throw job.error(number, "an id with no [Term] line above it");
            }
            idExpected = false;
        } else if (tag.equals("is_a")
                && line.contains(",")
                && SEVERAL_PARENTS.matcher(line).lookingAt()) {
            throw job.error(number, "give each parent an is_a line of its own");
        } else if (inTerm
                && OBOFormatConstants.getTag(tag) == null
                && !tag.startsWith("xref")
                && ID_AS_VALUE.matcher(line).matches()
                && reportedTags.add(tag)) {
            job.warn(number, "the tag " + tag + " is not OBO's, so it makes no link; write is_a, or relationship");
        }
    }

    void reportSkipped() {
        if (instances > 0) {
            job.warn(firstInstanceLine, instances + " [Instance] stanzas are left out, since instances are no terms");
        }
    }
}
