package akin.app;

import akin.api.Matrix;
import akin.api.NameIndex;
import akin.api.Options;
import akin.api.SetResolver;
import akin.api.SetSimilarity;
import akin.api.Similarity;
import akin.api.Source;
import akin.api.TermIndex;
import akin.app.MatrixText.Format;
import akin.core.Reporter;
import akin.core.WrongCallException;
import akin.loader.Input;
import akin.loader.Table;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "matrix", description = "Score every pair of a list of terms or entities, or of two lists.")
final class MatrixCommand extends Subcommand {
    @Option(
            names = "--terms",
            paramLabel = "FILE",
            order = 1,
            description = "The rows: a list, or a table with the column term. Default: all terms.")
    private @Nullable String termFile;

    @Option(
            names = "--entities",
            paramLabel = "FILE",
            arity = "0..1",
            order = 1,
            description =
                    "The rows: a list of genes, diseases or other entities. With no FILE: all that are annotated.")
    private @Nullable String entityFile;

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

    @Mixin
    private ThreadsOption threads;

    @Mixin
    private MeasureOptions.WithHits measureOptions;

    @Mixin
    private MeasureOptions.Combine combine;

    @Mixin
    private TermTable table;

    @Mixin
    private PlotOption plot;

    @Mixin
    private DataOptions data;

    @Override
    public void run() {
        if (entityFile != null && termFile != null) {
            throw new WrongCallException("give --terms or --entities, not both");
        }
        if (entityFile == null && combine.isGiven()) {
            throw new WrongCallException("--combine scores sets of terms, so it needs --entities");
        }
        Options options = entityFile == null ? measureOptions.parse() : combine.parse(measureOptions);
        data.read(console(), options, source -> {
            if (entityFile == null) {
                printTerms(source, new Similarity(source, options, source.cancellation()));
            } else {
                printEntities(source, new SetSimilarity(source, options, source.cancellation()), entityFile);
            }
        });
    }

    private void printTerms(Source source, Similarity similarity) {
        Options options = similarity.options();
        Terms terms = new Terms(similarity, console());
        Axis rows =
                termFile == null ? Axis.ofAll(similarity) : readTerms(termFile, columnFile == null, similarity, terms);
        Axis columns = columnFile == null ? rows : readTerms(columnFile, true, similarity, terms);
        reportGaps(similarity, rows, columns, isFiltered(options));
        Function<Matrix.Cells, Matrix> matrix = cells -> new Matrix(similarity, rows.terms(), columns.terms(), cells);
        plot.write(() -> new MatrixPlot(rows, columns, source.names(options.relations())::label, options)
                .draw(matrix, threads.count()));
        print(
                matrix.apply(wanted(options)),
                rows.size(),
                new MatrixText(format(options), rows, columns, options, () -> {
                    NameIndex names = source.names(options.relations());
                    return new OakRows(similarity, names, names::label, rows, columns);
                }));
    }

    private void printEntities(Source source, SetSimilarity similarity, String file) {
        Options options = similarity.terms().options();
        SetResolver resolver = similarity.resolver();
        Sets sets = new Sets(similarity, console());
        Axis rows = file.isEmpty() ? Axis.ofAllEntities(resolver) : readEntities(file, resolver, sets);
        Axis columns = columnFile == null ? rows : readEntities(columnFile, resolver, sets);
        rows.entries().forEach(row -> sets.checkIc(row.terms()));
        if (rows.size() == 0) {
            console().warn("there is no annotated entity to score");
        }
        Function<Matrix.Cells, Matrix> matrix =
                cells -> new Matrix(similarity, rows.entities(), columns.entities(), cells);
        plot.write(
                () -> new MatrixPlot(rows, columns, resolver.entities()::label, options).draw(matrix, threads.count()));
        print(
                matrix.apply(wanted(options)),
                rows.size(),
                new MatrixText(
                        format(options),
                        rows,
                        columns,
                        options,
                        () -> new OakRows(
                                similarity.terms(),
                                source.names(options.relations()),
                                resolver.entities()::label,
                                rows,
                                columns)));
    }

    private void print(Matrix matrix, int rows, MatrixText text) {
        console().print(text.header());
        try (Reporter.Task task = console().beginPrinting("Scoring rows", rows)) {
            matrix.run(threads.count(), text::newBlock, block -> {
                console().print(block.text);
                task.advance(block.rowCount);
            });
        }
    }

    private Axis readTerms(String file, boolean hits, Similarity similarity, Terms terms) {
        List<String> column = List.of(Axis.Kind.TERM.column());
        return Axis.of(table.read(console().input(file), column, terms, console()), hits, similarity, terms, console());
    }

    private Axis readEntities(String file, SetResolver resolver, Sets sets) {
        Input input = console().input(file);
        List<String> column = List.of(Axis.Kind.ENTITY.column());
        return Axis.ofEntities(
                table.select(input, Table.read(input, console()), column, resolver::recognisesEntity, console()), sets);
    }

    private boolean isFiltered(Options options) {
        return top != null || options.min().isPresent();
    }

    private Format format(Options options) {
        return format != null ? format : isFiltered(options) ? Format.LONG : Format.TSV;
    }

    private Matrix.Cells wanted(Options options) {
        if (top != null) {
            return new Matrix.Best(top, columnFile == null);
        }
        boolean bothOrders = format(options) == Format.TSV || format(options) == Format.OAK;
        return columnFile == null && !bothOrders ? new Matrix.EachPairOnce() : new Matrix.All();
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
