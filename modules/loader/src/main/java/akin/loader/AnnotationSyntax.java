package akin.loader;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Tells the files that hold annotations by how they begin. */
final class AnnotationSyntax {
    private static final int LINES_TO_SAMPLE = 20;

    private static final Pattern GAF_VERSION = Pattern.compile("(?im)^\"?!\\s*gaf-version");
    private static final Pattern GAF_ROW =
            Pattern.compile("(?:[^\\t\\n]*+\\t){4}\\w+:\\w+\\t[^\\t\\n]*+\\t[A-Z]{2,3}\\t[^\\t\\n]*+\\t[PFC]\\t");
    private static final String PHENOPACKET_KEY = "(phenotypic_?features|phenopacket_?schema_?version)";
    private static final Pattern PHENOPACKET_JSON = Pattern.compile("(?i)\"" + PHENOPACKET_KEY + "\"\\s*:");
    private static final Pattern PHENOPACKET_YAML = Pattern.compile("(?im)^[ -]*+" + PHENOPACKET_KEY + ":\\s");

    /** Anything, then ids with one prefix, then perhaps an evidence code. */
    private static final Pattern BARE_ROW =
            Pattern.compile("\"?([^\\t,;\"<>]++)\"? *+[\\t,;]\\s*+\"?([A-Z][A-Za-z]*+:)\\w++"
                    + "(?:[,;| ]++\\2\\w++)*+\"?(?:[\\t,;]\"?[A-Z]{2,3}\"?)?[\\s,;]*+");

    private AnnotationSyntax() {}

    static Optional<TripleReader> choose(Head head) {
        return declared(head, AnnotationTable::readUnlessRecords)
                .or(() -> isBareTable(head)
                        ? Optional.of((bytes, job) -> AnnotationTable.readBare(bytes, firstSeparator(head), job))
                        : Optional.empty());
    }

    /** Only the files that say what they are. */
    static Optional<TripleReader> declared(Head head, TripleReader ofTable) {
        if (head.isXml()) {
            return Optional.empty();
        }
        if (head.isJson()) {
            return PHENOPACKET_JSON.matcher(head.text()).find() && !head.text().contains("\"@context\"")
                    ? Optional.of(PhenopacketReader::readJson)
                    : Optional.empty();
        }
        if (GAF_VERSION.matcher(head.whole()).find() || head.starts(GAF_ROW)) {
            return Optional.of(GafReader::read);
        }
        if (PHENOPACKET_YAML.matcher(head.text()).find()) {
            return Optional.of(PhenopacketReader::readYaml);
        }
        if (AnnotationTable.HPOA_HEADER.matcher(head.whole()).find()) {
            return Optional.of(AnnotationTable::readHpoa);
        }
        return head.hasColumn(AnnotationColumns.ENTITY)
                        && head.hasColumn(AnnotationColumns.TERM)
                        && !head.hasColumn(List.of("record", "parent"))
                ? Optional.of(ofTable)
                : Optional.empty();
    }

    /** Another may be more frequent, between the ids. */
    private static String firstSeparator(Head head) {
        return head.text()
                .substring(StringUtils.indexOfAny(head.text(), "\t,;"))
                .substring(0, 1);
    }

    /** Ids with one prefix on both sides are more likely children and parents. */
    private static boolean isBareTable(Head head) {
        List<String> rows = head.text()
                .lines()
                .filter(line -> !line.matches("[\\s,;]*"))
                .limit(LINES_TO_SAMPLE)
                .toList();
        return !rows.isEmpty()
                && rows.stream().allMatch(row -> {
                    Matcher cells = BARE_ROW.matcher(row);
                    return cells.matches() && !cells.group(1).startsWith(cells.group(2));
                });
    }
}
