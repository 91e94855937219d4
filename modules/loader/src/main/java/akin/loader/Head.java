package akin.loader;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/**
 * The start of a file, which tells its syntax. Only its ASCII is kept, whatever the encoding.
 *
 * @param whole with any leading comments
 * @param text after blank lines, and comments that start with # or !
 * @param header the cells of the first row that heads any kind of table, as {@link Table#columnName} spells them; or none
 */
record Head(Input input, String whole, String text, Set<String> header) {
    private static final int BYTES = 1 << 18;
    private static final int MOST_TITLE_ROWS = 10;
    private static final Pattern COMMENTS = Pattern.compile("(?:\\s++|[#!][^\\n\\r]*+)*+");
    private static final Pattern XML = Pattern.compile(
            "<[?!]|<[\\w.:-]+\\s+[\\w:]+\\s*=|<[A-Za-z][\\w.]*>\\s*<\\w+[\\s>]\\s*[<\\w]|<ICD10CM|<ClaML");
    private static final Pattern XML_ELEMENT =
            Pattern.compile("(?s)<!--.*?(?:-->|\\z)|<(?:[\\w.-]+:)?([\\w.-]+)[\\s/>]");
    private static final Pattern JSON = Pattern.compile("(\\[\\s*)?\\{\\s*[\"}]");

    /** For each kind of table, the columns that it needs, each with the names that it may have. */
    private static final List<List<List<String>>> KINDS_OF_HEADER = List.of(
            List.of(AnnotationColumns.ENTITY, AnnotationColumns.TERM),
            List.of(TreeTableReader.CHILD, TreeTableReader.PARENT),
            List.of(MappingSyntax.SUBJECT, MappingSyntax.OBJECT),
            List.of(MeshReader.TREE_COLUMNS),
            List.of(RecordLayout.ID));

    Head(Input input, String whole, String text) {
        this(
                input,
                whole,
                text,
                text.lines()
                        .filter(line -> !line.isBlank())
                        .limit(MOST_TITLE_ROWS)
                        .map(Head::columnNames)
                        .filter(Head::isHeader)
                        .findFirst()
                        .orElse(Set.of()));
    }

    private static Set<String> columnNames(String line) {
        return Arrays.stream(StringUtils.split(line.replace("\"", ""), "\t,;"))
                .map(Table::columnName)
                .collect(Collectors.toSet());
    }

    private static boolean isHeader(Set<String> cells) {
        return cells.size() > 1
                && KINDS_OF_HEADER.stream().anyMatch(kind -> kind.stream().allMatch(names -> hasAny(cells, names)));
    }

    private static boolean hasAny(Set<String> cells, List<String> names) {
        return !Collections.disjoint(cells, names);
    }

    /** Leaves the stream where it was. */
    static Head read(Input input, InputStream bytes) throws IOException {
        bytes.mark(BYTES);
        String whole = new String(bytes.readNBytes(BYTES), StandardCharsets.US_ASCII).replaceAll("[\\x00\\uFFFD]", "");
        bytes.reset();
        Matcher comments = COMMENTS.matcher(whole);
        return new Head(input, whole, comments.lookingAt() ? whole.substring(comments.end()) : whole);
    }

    boolean starts(Pattern pattern) {
        return pattern.matcher(text).lookingAt();
    }

    /** The line that {@link #text} starts on. */
    long firstLine() {
        return (whole.substring(0, whole.length() - text.length()) + ".")
                .lines()
                .count();
    }

    boolean isJson() {
        return starts(JSON);
    }

    boolean isXml() {
        return starts(XML);
    }

    /** The local name of the first element, or the empty string. */
    String xmlRoot() {
        return XML_ELEMENT
                .matcher(text)
                .results()
                .map(element -> element.group(1))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse("");
    }

    /** Whether there is a header, with a column of any of these names. */
    boolean hasColumn(List<String> names) {
        return hasAny(header, names);
    }
}
