package akin.loader;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Tells the files that hold mappings by how they begin. */
final class MappingSyntax {
    static final List<String> SUBJECT = List.of("subject_id");
    static final List<String> OBJECT = List.of("object_id");

    private static final Pattern ALIGNMENT = Pattern.compile("<(?:[\\w.-]+:)?Alignment[\\s>/]");
    /** A spreadsheet puts quotes round a comment that holds a comma. */
    private static final Pattern QUOTED_COMMENT = Pattern.compile("(?m)^\"?#.*");

    private MappingSyntax() {}

    static Optional<TripleReader> choose(Head head) {
        if (head.isXml()) {
            boolean isAlignment = head.text().contains(AlignmentReader.NAMESPACE)
                    && ALIGNMENT.matcher(head.text()).find();
            return isAlignment ? Optional.of(AlignmentReader::read) : Optional.empty();
        }
        Head table = new Head(
                head.input(), head.whole(), QUOTED_COMMENT.matcher(head.text()).replaceAll(""));
        return table.hasColumn(SUBJECT) && table.hasColumn(OBJECT) ? Optional.of(SssomReader::read) : Optional.empty();
    }
}
