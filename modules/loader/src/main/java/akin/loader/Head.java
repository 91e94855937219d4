package akin.loader;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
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
 * @param firstRows the cells of each row that could be a table's header
 */
record Head(Input input, String whole, String text, List<Set<String>> firstRows) {
    private static final int BYTES = 1 << 18;
    private static final int MOST_TITLE_ROWS = 10;
    private static final Pattern COMMENTS = Pattern.compile("(?:\\s++|[#!][^\\n\\r]*+)*+");
    private static final Pattern XML = Pattern.compile(
            "<[?!]|<[\\w.:-]+\\s+[\\w:]+\\s*=|<[A-Za-z][\\w.]*>\\s*<\\w+[\\s>]\\s*[<\\w]|<ICD10CM|<ClaML");
    private static final Pattern XML_ELEMENT =
            Pattern.compile("(?s)<!--.*?(?:-->|\\z)|<(?:[\\w.-]+:)?([\\w.-]+)[\\s/>]");
    private static final Pattern JSON = Pattern.compile("(\\[\\s*)?\\{\\s*[\"}]");

    Head(Input input, String whole, String text) {
        this(
                input,
                whole,
                text,
                text.lines()
                        .filter(line -> !line.isBlank())
                        .limit(MOST_TITLE_ROWS)
                        .map(Head::columnNames)
                        .toList());
    }

    private static Set<String> columnNames(String line) {
        return Arrays.stream(StringUtils.split(line.replace("\"", ""), "\t,;"))
                .map(Table::columnName)
                .collect(Collectors.toSet());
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

    /** Whether one of the first rows is a table's header with all these columns, as {@link Table#columnName} spells them. */
    boolean hasColumns(String... names) {
        return firstRows.stream().anyMatch(cells -> cells.containsAll(List.of(names)));
    }
}
