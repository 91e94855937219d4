package akin.loader;

import akin.loader.AnnotationWriter.Claim;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a table with a row for each entity and term. HPOA is one, with its own names for the columns. */
final class AnnotationTable {
    static final List<String> ENTITY = List.of(
            "entity",
            "entity_id",
            "database_id",
            "databaseid",
            "gene",
            "gene_symbol",
            "gene_id",
            "protein",
            "protein_id",
            "disease_id",
            "disease",
            "patient_id",
            "patient");
    static final List<String> TERM =
            List.of("term_id", "hpo_id", "go_id", "term", "terms", "hpo", "go", "go_term", "hpo_term");

    /** Older releases put a # before it. */
    static final Pattern HPOA_HEADER = Pattern.compile("(?im)^\\uFEFF?#?database_?id\\t.*\\thpo_id\\b.*\\taspect\\b");

    private static final List<String> HPOA_LABEL = List.of("disease_name", "diseasename");
    private static final List<String> LABEL = List.of("entity_label", "entity_name", "symbol");
    private static final Pattern NEVER = Pattern.compile("0+\\s*/\\s*\\d+|0+([.,]0+)?\\s*%?|HP:0040285");
    private static final Pattern YES = Pattern.compile("(?i)true|yes|y|1");
    private static final Pattern BETWEEN_IDS = Pattern.compile("[\\s,;|]+");

    /** The place of each column, or {@link Sheet#ABSENT}. */
    private record Layout(
            int entity, int term, int label, int evidence, int qualifier, int excluded, int frequency, int aspect) {
        static Layout of(Sheet sheet) {
            boolean isHpoa = sheet.column(List.of("database_id", "databaseid")) != Sheet.ABSENT
                    && sheet.columns().contains("hpo_id");
            return new Layout(
                    sheet.column(ENTITY),
                    sheet.column(TERM),
                    isHpoa ? sheet.column(HPOA_LABEL) : labelOfEntity(sheet),
                    sheet.column(List.of("evidence", "evidence_code")),
                    sheet.column(List.of("qualifier")),
                    sheet.column(List.of("excluded", "negated")),
                    sheet.column(List.of("frequency")),
                    isHpoa ? sheet.column(List.of("aspect")) : Sheet.ABSENT);
        }

        /** A column that is just called label may hold the terms' labels. It then varies within an entity. */
        private static int labelOfEntity(Sheet sheet) {
            int entity = sheet.column(ENTITY);
            int label = sheet.column(List.of("label"));
            Map<String, String> first = new HashMap<>();
            boolean varies = sheet.rows().stream()
                    .filter(row -> !row.cell(label).isEmpty())
                    .anyMatch(row -> !first.computeIfAbsent(row.cell(entity), unused -> row.cell(label))
                            .equals(row.cell(label)));
            int named = sheet.column(LABEL);
            return named != Sheet.ABSENT || varies ? named : label;
        }
    }

    private final TripleReader.Job job;
    private final AnnotationWriter writer;
    private @Nullable Layout ofHpoa;
    private boolean anyRow;

    private AnnotationTable(TripleReader.Job job) {
        this.job = job;
        writer = new AnnotationWriter(job);
    }

    static void read(InputStream bytes, TripleReader.Job job) throws IOException {
        new AnnotationTable(job).read(Sheet.below(Table.read(job.input(), bytes, job.reporter()), job.input(), TERM));
    }

    /** A table with no header. */
    static void readBare(InputStream bytes, TripleReader.Job job) throws IOException {
        job.warn(0, "it has no header, so its columns are taken for entity, term and evidence");
        List<Table.Line> rows = Table.read(job.input(), bytes, job.reporter());
        List<String> columns = List.of("entity", "term", "evidence");
        new AnnotationTable(job)
                .read(new Sheet(
                        columns,
                        rows.stream().map(AnnotationTable::withTermsTogether).toList()));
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
        Layout layout = Layout.of(sheet);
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
            ofHpoa = Layout.of(new Sheet(names, List.of()));
        } else if (ofHpoa != null && !line.cell(0).startsWith("#")) {
            read(line, ofHpoa);
        }
    }

    private void read(Table.Line row, Layout layout) {
        if (row.cell(layout.entity()).isEmpty()) {
            throw job.error(row.number(), "the entity is missing; every row needs its own");
        }
        boolean hasAspects = layout.aspect() != Sheet.ABSENT;
        if (hasAspects && row.cell(layout.aspect()).length() != 1) {
            throw job.error(row.number(), "the aspect must be one letter, such as P; the row may be cut short");
        }
        anyRow = true;
        writer.entity(row.cell(layout.entity()));
        writer.label(row.cell(layout.label()));
        boolean absent = AnnotationWriter.negates(row.cell(layout.qualifier()))
                || YES.matcher(row.cell(layout.excluded())).matches()
                || NEVER.matcher(row.cell(layout.frequency())).matches();
        boolean unscored = hasAspects && !row.cell(layout.aspect()).equalsIgnoreCase("P");
        Claim claim = absent ? Claim.ABSENT : unscored ? Claim.UNSCORED : Claim.PRESENT;
        for (String term : terms(row.cell(layout.term()))) {
            for (String code : codes(row.cell(layout.evidence()))) {
                writer.claim(claim, term, code);
            }
        }
    }

    /** A cell may hold several ids, but only one label. */
    private static List<String> terms(String cell) {
        List<String> parts = parts(cell);
        return parts.stream().allMatch(part -> part.indexOf(':') > 0) ? parts : List.of(cell);
    }

    private static List<String> codes(String cell) {
        List<String> parts = parts(cell);
        return parts.isEmpty() ? List.of("") : parts;
    }

    private static List<String> parts(String cell) {
        return BETWEEN_IDS.splitAsStream(cell).filter(part -> !part.isEmpty()).toList();
    }
}
