package akin.loader;

import akin.loader.AnnotationWriter.Claim;
import java.io.IOException;
import java.io.InputStream;
import java.util.regex.Pattern;

/** Reads the Gene Ontology's annotation format, GAF 2.0 to 2.2. */
final class GafReader {
    private static final int DATABASE = 0;
    private static final int ID = 1;
    private static final int SYMBOL = 2;
    private static final int QUALIFIER = 3;
    private static final int TERM = 4;
    private static final int EVIDENCE = 6;
    private static final int NAME = 9;
    private static final int FEWEST_COLUMNS = 15;
    private static final int MOST_COLUMNS = 17;
    private static final Pattern EVIDENCE_CODE = Pattern.compile("[A-Za-z]{2,3}|ECO:\\d+|");

    private final TripleReader.Job job;
    private final AnnotationWriter writer;
    private boolean anyRow;

    private GafReader(TripleReader.Job job) {
        this.job = job;
        writer = new AnnotationWriter(job);
    }

    static void read(InputStream bytes, TripleReader.Job job) throws IOException {
        GafReader reader = new GafReader(job);
        TabbedLines.read(bytes, reader.writer, reader::read);
        if (!reader.anyRow) {
            throw job.input().error("the GAF file has no rows");
        }
    }

    private void read(Table.Line row) {
        if (row.cell(DATABASE).startsWith("!") || row.cell(DATABASE).startsWith("#")) {
            return;
        }
        check(row);
        anyRow = true;
        writer.entity(row.cell(DATABASE) + ":" + row.cell(ID));
        writer.label(row.cell(SYMBOL));
        writer.description(row.cell(NAME));
        writer.claim(
                AnnotationWriter.negates(row.cell(QUALIFIER)) ? Claim.ABSENT : Claim.PRESENT,
                row.cell(TERM),
                row.cell(EVIDENCE));
    }

    private void check(Table.Line row) {
        int columns = row.cells().size();
        if (columns < FEWEST_COLUMNS || row.cells().stream().skip(MOST_COLUMNS).anyMatch(cell -> !cell.isEmpty())) {
            throw job.error(
                    row.number(),
                    "a GAF row has 15 to 17 columns with tabs between, and this has " + columns
                            + "; the file may be cut short, or saved with another separator");
        }
        if (row.cell(DATABASE).isEmpty()
                || row.cell(ID).isEmpty()
                || row.cell(TERM).isEmpty()) {
            throw job.error(row.number(), "columns 1, 2 and 5 must hold a database, an id and a term");
        }
        if (!EVIDENCE_CODE.matcher(row.cell(EVIDENCE)).matches()) {
            throw job.error(
                    row.number(), "column 7 must hold an evidence code such as IDA, not '" + row.cell(EVIDENCE) + "'");
        }
    }
}
