package akin.loader;

import akin.api.Corpus;
import akin.api.records.RecordColumns;
import akin.loader.AnnotationWriter.Claim;
import java.io.Serializable;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The place of each column in a table of annotations, or {@link Sheet#ABSENT}; and so what any one row says. */
public record AnnotationColumns(
        int entity, int term, int label, int evidence, int qualifier, int excluded, int frequency, int aspect)
        implements Serializable {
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

    private static final List<String> HPOA_LABEL = List.of("disease_name", "diseasename");
    private static final List<String> LABEL = List.of("entity_label", "entity_name", "symbol");
    private static final Pattern NEVER = Pattern.compile("0+\\s*/\\s*\\d+|0+([.,]0+)?\\s*%?|HP:0040285");
    private static final Pattern YES = Pattern.compile("(?i)true|t|yes|y|1([.,]0+)?");

    /** Or the ids of other terms, which are absent, beside a term that is present. */
    private static final Pattern NO = Pattern.compile("(?is)false|f|no|n|none|0([.,]0+)?|\\w+:.*");

    private static final Pattern BETWEEN_IDS = Pattern.compile("[\\s,;|]+");

    public static AnnotationColumns of(Sheet sheet) {
        boolean isHpoa = sheet.column(List.of("database_id", "databaseid")) != Sheet.ABSENT
                && sheet.columns().contains("hpo_id");
        return new AnnotationColumns(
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

    /** The places of the columns that bear on a score. */
    public List<Integer> scored() {
        return Stream.of(entity, term, evidence, qualifier, excluded, frequency, aspect)
                .filter(place -> place != Sheet.ABSENT)
                .toList();
    }

    /** Why a row can't be read, if it can't. */
    public Optional<String> fault(Table.Line row) {
        if (RecordColumns.meansNothing(row.cell(entity))) {
            return Optional.of("the entity is missing; every row needs its own"
                    + (row.cell(entity).isEmpty()
                            ? ""
                            : ". If '%1$s' is its name, write gene:%1$s or the like".formatted(row.cell(entity))));
        }
        return aspect != Sheet.ABSENT && row.cell(aspect).length() != 1
                ? Optional.of("the aspect must be one letter, such as P; the row may be cut short")
                : unclearExclusion(row);
    }

    /** Why it can't be told whether a row's term is excluded, if it can't. */
    public Optional<String> unclearExclusion(Table.Line row) {
        return Optional.of(row.cell(excluded))
                .filter(cell -> !RecordColumns.meansNothing(cell)
                        && !YES.matcher(cell).matches()
                        && !NO.matcher(cell).matches())
                .map(cell -> "write true or false for whether the term is excluded, not '" + cell + "'");
    }

    /** The terms with which a row annotates its entity. */
    public List<String> annotations(Table.Line row, Corpus corpus) {
        boolean counts = claim(row) == Claim.PRESENT
                && codes(row).stream()
                        .anyMatch(code -> !AnnotationWriter.meansNoData(code)
                                && !corpus.excludedEvidence().contains(code.toUpperCase(Locale.ROOT)));
        return counts ? terms(row) : List.of();
    }

    /** Whether a row says that its term is absent. */
    public boolean denies(Table.Line row) {
        return AnnotationWriter.negates(row.cell(qualifier))
                || YES.matcher(row.cell(excluded)).matches()
                || NEVER.matcher(row.cell(frequency)).matches();
    }

    Claim claim(Table.Line row) {
        if (denies(row)) {
            return Claim.ABSENT;
        }
        return aspect == Sheet.ABSENT || row.cell(aspect).equalsIgnoreCase("P") ? Claim.PRESENT : Claim.UNSCORED;
    }

    /** A cell may hold several ids, but only one label. */
    List<String> terms(Table.Line row) {
        String cell = row.cell(term);
        List<String> parts = parts(cell);
        return parts.stream().allMatch(part -> part.indexOf(':') > 0) ? parts : List.of(cell);
    }

    List<String> codes(Table.Line row) {
        List<String> parts = parts(row.cell(evidence));
        return parts.isEmpty() ? List.of("") : parts;
    }

    private static List<String> parts(String cell) {
        return BETWEEN_IDS.splitAsStream(cell).filter(part -> !part.isEmpty()).toList();
    }
}
