package akin.loader;

import akin.loader.AnnotationWriter.Claim;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a table with a row for each entity and term. HPOA is one, with its own names for the columns. */
final class AnnotationTable {
    /** Older releases put a # before it. */
    static final Pattern HPOA_HEADER =
            Pattern.compile("(?im)^\\uFEFF?#?database_?id\\t(?>.*?\\thpo_id\\b).*\\taspect\\b");

    private final TripleReader.Job job;
    private final AnnotationWriter writer;
    private @Nullable AnnotationColumns ofHpoa;
    private boolean anyRow;

    private AnnotationTable(TripleReader.Job job) {
        this.job = job;
        writer = new AnnotationWriter(job);
    }

    static void read(InputStream bytes, TripleReader.Job job) throws IOException {
        read(bytes, job, false);
    }

    private static void read(InputStream bytes, TripleReader.Job job, boolean mayBeRecords) throws IOException {
        List<Table.Line> lines = Table.read(job.input(), bytes, job.reporter());
        Sheet sheet = Sheet.below(lines, job.input(), AnnotationColumns.TERM);
        AnnotationColumns layout = AnnotationColumns.of(sheet);
        List<Integer> read = new ArrayList<>(layout.scored());
        boolean onlyEntityAndTerm = read.size() == 2;
        read.add(layout.label());
        // A label that is not the entity's is the term's, which the ontology has.
        read.add(sheet.column(List.of("label")));
        UnreadColumns unread = UnreadColumns.of(sheet, read);
        if (mayBeRecords
                && onlyEntityAndTerm
                && !sheet.columns().contains("entity")
                && unread.suggestRecords(layout.entity())) {
            unread.readAsRecords(lines, job, "annotations", "entity");
        } else {
            unread.report(job, "annotations");
            new AnnotationTable(job).read(sheet);
        }
    }

    /** A table with a row for each patient, and other columns than terms, is one of records. */
    static void readUnlessRecords(InputStream bytes, TripleReader.Job job) throws IOException {
        read(bytes, job, true);
    }

    /** A table with no header, but perhaps with comments above it. */
    static void readBare(InputStream bytes, String separator, TripleReader.Job job) throws IOException {
        job.warn(0, "it has no header, so its columns are taken for entity, term and evidence");
        List<Table.Line> rows = Table.read(job.input(), bytes, Optional.of(separator), job.reporter());
        List<String> columns = List.of("entity", "term", "evidence");
        new AnnotationTable(job)
                .read(new Sheet(
                        columns,
                        rows.stream()
                                .dropWhile(row -> row.text().matches("[#!].*"))
                                .map(AnnotationTable::withTermsTogether)
                                .toList()));
    }

    static void readHpoa(InputStream bytes, TripleReader.Job job) throws IOException {
        AnnotationTable table = new AnnotationTable(job);
        TabbedLines.read(bytes, table.writer, table::readHpoa);
        if (!table.anyRow) {
            throw job.input().error("the HPOA file has no rows");
        }
    }

    /** A row with no header may run on through any number of ids. */
    private static Table.Line withTermsTogether(Table.Line row) {
        List<String> rest = row.cells().subList(1, row.cells().size());
        List<String> ids = rest.stream().takeWhile(cell -> cell.contains(":")).toList();
        List<String> cells = new ArrayList<>(List.of(row.cell(0), String.join(" ", ids)));
        cells.addAll(rest.subList(ids.size(), rest.size()));
        return ids.isEmpty() ? row : new Table.Line(row.number(), row.text(), cells);
    }

    private void read(Sheet sheet) {
        AnnotationColumns layout = AnnotationColumns.of(sheet);
        for (Table.Line row : sheet.rows()) {
            if (row.cells().size() > sheet.columns().size()) {
                throw job.error(
                        row.number(),
                        "the row has more cells than columns; put quotes round a cell that holds the separator");
            }
            read(row, layout);
        }
    }

    private void readHpoa(Table.Line line) {
        if (HPOA_HEADER.matcher(line.text()).lookingAt()) {
            List<String> names = line.cells().stream()
                    .map(cell -> Table.columnName(cell.replace("#", "")))
                    .toList();
            ofHpoa = AnnotationColumns.of(new Sheet(names, List.of()));
        } else if (ofHpoa != null && !line.cell(0).startsWith("#")) {
            read(line, ofHpoa);
        }
    }

    private void read(Table.Line row, AnnotationColumns layout) {
        layout.fault(row).ifPresent(fault -> {
            throw job.error(row.number(), fault);
        });
        anyRow = true;
        writer.entity(row.cell(layout.entity()));
        writer.label(row.cell(layout.label()));
        Claim claim = layout.claim(row);
        for (String term : layout.terms(row)) {
            for (String code : layout.codes(row)) {
                writer.claim(claim, term, code);
            }
        }
    }
}
