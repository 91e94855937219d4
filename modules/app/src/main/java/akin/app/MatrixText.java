package akin.app;

import akin.api.Matrix;
import akin.api.Options;
import akin.jena.EntityVocabulary;
import akin.jena.sparql.Taxo;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.apache.jena.riot.out.NodeFmtLib;
import org.jspecify.annotations.Nullable;

/** Writes a matrix in one format. */
final class MatrixText {
    /** The values of {@code --format}. */
    enum Format {
        /** A grid. */
        TSV,
        /** A row for each pair. */
        LONG,
        /** The Ontology Access Kit's columns, with a row for each pair in each order. */
        OAK,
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
    private final Options options;
    private final @Nullable OakRows oak;

    MatrixText(Format format, Axis rows, Axis columns, Options options, Supplier<OakRows> oak) {
        this.format = format;
        this.rows = rows;
        this.columns = columns;
        this.options = options;
        this.oak = format == Format.OAK ? oak.get() : null;
    }

    String header() {
        return switch (format) {
            case TSV ->
                columns.entries().stream()
                        .map(column -> "\t" + column.cell())
                        .collect(Collectors.joining("", rows.kind().column(), "\n"));
            case LONG -> "a\tb\tscore\n";
            case OAK -> OakRows.HEADER;
            case TTL -> "@prefix taxo: <" + Taxo.NAMESPACE + "> .\n\n";
        };
    }

    Block newBlock() {
        return switch (format) {
            case TSV -> new Grid();
            case LONG -> new Pairs();
            case OAK -> new Oak();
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

    private final class Oak extends Block {
        @Override
        public void cell(int row, int column, double score) {
            Objects.requireNonNull(oak).append(text, row, column);
        }
    }

    private final class Turtle extends Block {
        @Override
        public void cell(int row, int column, double score) {
            if (!Double.isNaN(score)) {
                String number = Cells.number(score);
                text.append("[] taxo:a ").append(iri(rows.get(row)));
                text.append(" ; taxo:b ").append(iri(columns.get(column)));
                text.append(" ; taxo:measure \"").append(options.measure().key());
                if (rows.kind() == Axis.Kind.ENTITY) {
                    text.append("\" ; taxo:combine \"").append(options.combine().key());
                }
                text.append("\" ; taxo:score ").append(number).append(number.contains("E") ? " .\n" : "e0 .\n");
            }
        }

        private static String iri(Axis.Entry entry) {
            return NodeFmtLib.strNT(EntityVocabulary.node(entry.iri()));
        }
    }
}
