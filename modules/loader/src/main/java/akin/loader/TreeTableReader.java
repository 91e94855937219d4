package akin.loader;

import akin.api.Iris;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;

/** Reads a table of child, parent and label. */
final class TreeTableReader {
    static final List<String> CHILD = List.of("child", "child_id", "child_code", "id", "code", "term", "concept");
    static final List<String> PARENT = List.of("parent", "parents", "parent_id", "parent_code", "broader");
    private static final List<String> LABEL =
            List.of("label", "child_label", "name", "child_name", "title", "description");

    /** What databases, R and spreadsheets write where a top term's parent would be. */
    private static final Set<String> NOTHING = Set.of("", "-", "-1", "null", "na", "n/a", "#n/a", "nan", "none", "\\n");

    private static final Pattern PADDED_NUMBER = Pattern.compile("^(?:0(?=\\d))*+(\\d++)(\\.0)?$");

    private final TripleReader.Job job;
    private final TermWriter writer;
    private final Set<String> children = new HashSet<>();
    private final Map<String, String> childByLooseId = new HashMap<>();
    private final Map<String, String> childByLabel = new HashMap<>();
    private boolean warnedOfZero;

    private TreeTableReader(TripleReader.Job job) {
        this.job = job;
        // Two tables that both have a term 1 don't mean the same by it.
        String table = URLEncoder.encode(FilenameUtils.getBaseName(job.input().fileName()), StandardCharsets.UTF_8);
        writer = new TermWriter(job.out(), "urn:akin:term:" + table + "#");
    }

    static void read(InputStream bytes, TripleReader.Job job) throws IOException {
        List<Table.Line> lines = Table.read(job.input(), bytes, job.reporter());
        Sheet sheet = Sheet.below(lines, job.input(), PARENT);
        int child = sheet.column(CHILD);
        UnreadColumns unread = UnreadColumns.of(sheet, List.of(child, sheet.column(PARENT), sheet.column(LABEL)));
        if (child == sheet.column(RecordLayout.ID) && unread.suggestRecords(child) && !hasParentWithRow(sheet)) {
            unread.readAsRecords(lines, job, "a hierarchy", "child");
        } else {
            unread.report(job, "a hierarchy");
            new TreeTableReader(job).read(sheet);
        }
    }

    private static boolean hasParentWithRow(Sheet sheet) {
        int child = sheet.column(CHILD);
        int parent = sheet.column(PARENT);
        Set<String> ids =
                sheet.rows().stream().map(row -> loosen(row.cell(child))).collect(Collectors.toSet());
        return sheet.rows().stream()
                .flatMap(row -> Arrays.stream(StringUtils.split(row.cell(parent), '|')))
                .anyMatch(id -> ids.contains(loosen(id.strip())));
    }

    private void read(Sheet sheet) {
        int child = sheet.column(CHILD);
        int parent = sheet.column(PARENT);
        int label = sheet.column(LABEL);
        List<Table.Line> rows = withoutFootnotes(sheet.rows(), parent);
        for (Table.Line row : rows) {
            String id = row.cell(child);
            if (id.isEmpty()) {
                throw job.error(row.number(), "the row has no child");
            }
            if (row.cells().size() > sheet.columns().size()) {
                throw job.error(
                        row.number(),
                        "the row has more cells than the header; put quotes around a cell that holds the separator");
            }
            if (children.add(id)) {
                childByLooseId.put(loosen(id), id);
                writer.declare(term(id), id);
                if (Iris.parse(id).isEmpty()) {
                    job.minted(term(id), "");
                }
            }
            writer.label(term(id), row.cell(label), "");
            childByLabel.putIfAbsent(row.cell(label), id);
        }
        rows.forEach(row -> link(row.cell(child), row.cell(parent), row.number()));
    }

    /** A last line of several words that is linked to nothing would otherwise be a top term, and move every score. */
    private List<Table.Line> withoutFootnotes(List<Table.Line> rows, int parent) {
        int end = rows.size();
        while (end > 0 && isFootnote(rows.get(end - 1), rows, parent)) {
            job.warn(rows.get(--end).number(), "taken for a footnote; give it a label if it is a term");
        }
        return rows.subList(0, end);
    }

    private static boolean isFootnote(Table.Line last, List<Table.Line> rows, int parent) {
        return last.cells().size() == 1
                && last.cell(0).contains(" ")
                && rows.stream()
                        .noneMatch(row -> !row.equals(last) && row.cell(parent).contains(last.cell(0)));
    }

    private void link(String child, String cell, int line) {
        for (String part : children.contains(cell) ? new String[] {cell} : StringUtils.split(cell, '|')) {
            String parent = part.strip();
            if (!children.contains(parent)) {
                if (NOTHING.contains(parent.toLowerCase(Locale.ROOT))) {
                    continue;
                }
                refuseSlip(parent, line);
                if (parent.equals("0") && !warnedOfZero) {
                    warnedOfZero = true;
                    job.warn(
                            line,
                            "the parent 0 has no row, and is taken for a term; if it means no parent, empty those cells, and else give it a row");
                }
            }
            if (!parent.equals(child)) {
                writer.link(term(child), term(parent));
            }
        }
    }

    /** A parent need have no row, but one that nearly has would cut its branch off in silence. */
    private void refuseSlip(String parent, int line) {
        String alike = childByLooseId.get(loosen(parent));
        if (alike != null && !term(alike).equals(term(parent))) {
            throw job.error(line, "the parent '" + parent + "' has no row, but '" + alike + "' has; spell them alike");
        }
        String labelled = childByLabel.get(parent);
        if (labelled != null && !term(labelled).equals(term(parent))) {
            throw job.error(
                    line,
                    "the parent '" + parent + "' has no row, but is the label of '" + labelled
                            + "'; give parents by their ids");
        }
        List<String> parts =
                Stream.of(parent.split("[,;]", -1)).map(String::strip).toList();
        if (parts.size() > 1 && children.containsAll(parts)) {
            throw job.error(line, "put | between the parents in '" + parent + "', or give each a row");
        }
    }

    /** Spreadsheets drop leading zeros, and data frames add .0 to a column of numbers that has gaps. */
    private static String loosen(String id) {
        return PADDED_NUMBER.matcher(id.toLowerCase(Locale.ROOT)).replaceFirst("$1");
    }

    private Node term(String id) {
        return Iris.parse(id).map(NodeFactory::createURI).orElseGet(() -> writer.term(id));
    }
}
