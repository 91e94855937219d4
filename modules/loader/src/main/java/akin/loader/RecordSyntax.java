package akin.loader;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells the files that hold weighted records by how they begin. */
final class RecordSyntax {
    private static final List<String> RULEML_ROOTS =
            List.of("ruleml", "rulebase", "assert", "fact", "atom", "cterm", "expr");
    private static final Pattern TABLE_FILE = Pattern.compile("(?i)[^.]*|.*\\.(csv|tsv|tab|txt)");

    private RecordSyntax() {}

    static Optional<TripleReader> choose(Head head) {
        if (head.text().startsWith("<")) {
            return RULEML_ROOTS.contains(head.xmlRoot().toLowerCase(Locale.ROOT))
                    ? Optional.of(RuleMlReader::read)
                    : Optional.empty();
        }
        boolean mayBeTable =
                !head.isJson() && TABLE_FILE.matcher(head.input().fileName()).matches();
        return mayBeTable && hasRecords(head) ? Optional.of(RecordTableReader::read) : Optional.empty();
    }

    /** Hierarchies and mappings have ids too. */
    private static boolean hasRecords(Head head) {
        return head.hasColumn(List.of("record"))
                || (head.hasColumn(RecordLayout.ID)
                        && Stream.of(TreeTableReader.PARENT, MeshReader.TREE_COLUMNS, MappingSyntax.OBJECT)
                                .noneMatch(head::hasColumn));
    }
}
