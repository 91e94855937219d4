package akin.app;

import akin.api.Matrix;
import akin.api.Options;
import akin.api.Similarity;
import akin.api.TermIndex;
import akin.app.MatrixText.Format;
import akin.core.Reporter;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "matrix", description = "Score every pair of a list of terms, or of two lists.")
final class MatrixCommand extends Subcommand {
    @Option(
            names = "--terms",
            paramLabel = "FILE",
            order = 1,
            description = "The rows: a list, or a table with the column term. Default: all terms.")
    private @Nullable String rowFile;

    @Option(
            names = "--against",
            paramLabel = "FILE",
            order = 2,
            description = "The columns. Default: the same as the rows.")
    private @Nullable String columnFile;

    @Option(
            names = "--top",
            paramLabel = "K",
            order = 10,
            converter = Count.class,
            description = "Only the best K of each row.")
    private @Nullable Integer top;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            order = 13,
            description =
                    "One of ${COMPLETION-CANDIDATES}. Default: tsv, a grid; but long, a row for each pair, with --min or --top.")
    private @Nullable Format format;

    @Option(
            names = "--threads",
            paramLabel = "N",
            order = 40,
            converter = Count.class,
            description = "Default: one for each core.")
    private int threads = Runtime.getRuntime().availableProcessors();

    @Mixin
    private MeasureOptions.WithHits measureOptions;

    @Mixin
    private TermTable table;

    @Mixin
    private DataOptions data;

    @Override
    public void run() {
        Options options = measureOptions.parse();
        data.read(console(), source -> print(new Similarity(source, options, source.cancellation())));
    }

    private void print(Similarity similarity) {
        Terms terms = new Terms(similarity, console());
        Axis rows = rowFile == null ? Axis.ofAll(similarity) : read(rowFile, columnFile == null, similarity, terms);
        Axis columns = columnFile == null ? rows : read(columnFile, true, similarity, terms);
        boolean filtered = top != null || similarity.options().min().isPresent();
        Format chosen = format != null ? format : filtered ? Format.LONG : Format.TSV;
        reportGaps(similarity, rows, columns, filtered);

        MatrixText text =
                new MatrixText(chosen, rows, columns, similarity.options().measure());
        console().print(text.header());
        try (Reporter.Task task = console().beginPrinting("Scoring rows", rows.size())) {
            new Matrix(similarity, rows.terms(), columns.terms(), wanted(chosen))
                    .run(threads, text::newBlock, block -> {
                        console().print(block.text);
                        task.advance(block.rowCount);
                    });
        }
    }

    private Axis read(String file, boolean hits, Similarity similarity, Terms terms) {
        return Axis.of(
                table.read(console().input(file), List.of("term"), terms, console()),
                hits,
                similarity,
                terms,
                console());
    }

    private Matrix.Cells wanted(Format chosen) {
        if (top != null) {
            return new Matrix.Best(top, columnFile == null);
        }
        return columnFile == null && chosen != Format.TSV ? new Matrix.EachPairOnce() : new Matrix.All();
    }

    /** Says once for each cause why known terms have empty cells. A filter would have left those out anyway. */
    private void reportGaps(Similarity similarity, Axis rows, Axis columns, boolean filtered) {
        Collection<Integer> ofRows = onePerTaxonomy(similarity, rows);
        Collection<Integer> ofColumns = onePerTaxonomy(similarity, columns);
        ofRows.stream()
                .filter(term -> Double.isNaN(similarity.score(term, term)))
                .forEach(term -> console().warn(similarity.whyNoScore(term, term)));
        if (!filtered) {
            ofRows.stream()
                    .flatMap(a -> ofColumns.stream()
                            .filter(b -> !similarity.terms().hierarchy().related(a, b))
                            .limit(1)
                            .map(b -> similarity.whyNoScore(a, b)))
                    .findFirst()
                    .ifPresent(example -> console().warn("some pairs have no value; for one, " + example));
        }
    }

    private static Collection<Integer> onePerTaxonomy(Similarity similarity, Axis axis) {
        TreeMap<Integer, Integer> byRoot = new TreeMap<>();
        Arrays.stream(axis.terms())
                .filter(term -> term != TermIndex.NONE)
                .forEach(term -> byRoot.putIfAbsent(
                        similarity.terms().hierarchy().taxonomy(term).root(), term));
        return byRoot.values();
    }
}
