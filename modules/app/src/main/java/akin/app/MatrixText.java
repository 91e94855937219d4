package akin.app;

import akin.api.Matrix;
import akin.jena.sparql.Taxo;
import akin.taxonomy.TermMeasure;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.riot.out.NodeFmtLib;

/** Writes a matrix in one format. */
final class MatrixText {
    /** The values of {@code --format}. */
    enum Format {
        /** A row for each term, and a column for each other term. */
        TSV,
        /** A row for each pair. */
        LONG,
        /** A resource for each pair that has a value. */
        TTL;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** The text of some rows. */
    abstract static class Block implements Matrix.Block {
        final StringBuilder text = new StringBuilder();
        int rowCount;

        @Override
        public void endRow(int row) {
            rowCount++;
        }
    }

    private final Format format;
    private final Axis rows;
    private final Axis columns;
    private final TermMeasure measure;

    MatrixText(Format format, Axis rows, Axis columns, TermMeasure measure) {
        this.format = format;
        this.rows = rows;
        this.columns = columns;
        this.measure = measure;
    }

    String header() {
        return switch (format) {
            case TSV ->
                columns.entries().stream()
                        .map(column -> "\t" + column.cell())
                        .collect(Collectors.joining("", "term", "\n"));
            case LONG -> "a\tb\tscore\n";
            case TTL -> "@prefix taxo: <" + Taxo.NAMESPACE + "> .\n\n";
        };
    }

    Block newBlock() {
        return switch (format) {
            case TSV -> new Grid();
            case LONG -> new Pairs();
            case TTL -> new Turtle();
        };
    }

    private final class Grid extends Block {
        private final double[] scores = new double[columns.size()];

        Grid() {
            Arrays.fill(scores, Double.NaN);
        }

        @Override
        public void cell(int row, int column, double score) {
            scores[column] = score;
        }

        @Override
        public void endRow(int row) {
            text.append(rows.get(row).cell());
            for (double score : scores) {
                text.append('\t').append(Cells.number(score));
            }
            text.append('\n');
            Arrays.fill(scores, Double.NaN);
            super.endRow(row);
        }
    }

    private final class Pairs extends Block {
        @Override
        public void cell(int row, int column, double score) {
            text.append(rows.get(row).cell())
                    .append('\t')
                    .append(columns.get(column).cell())
                    .append('\t');
            text.append(Cells.number(score)).append('\n');
        }
    }

    private final class Turtle extends Block {
        @Override
        public void cell(int row, int column, double score) {
            if (!Double.isNaN(score)) {
                String number = Cells.number(score);
                text.append("[] taxo:a ").append(iri(rows.get(row)));
                text.append(" ; taxo:b ").append(iri(columns.get(column)));
                text.append(" ; taxo:measure \"").append(measure.key());
                text.append("\" ; taxo:score ").append(number).append(number.contains("E") ? " .\n" : "e0 .\n");
            }
        }

        private static String iri(Axis.Entry entry) {
            return NodeFmtLib.strNT(NodeFactory.createURI(entry.iri()));
        }
    }
}
