package akin.app;

import akin.api.Options;
import akin.api.Similarity;
import akin.core.Reporter;
import akin.core.WrongCallException;
import akin.taxonomy.TermMeasure;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "score",
        description = "Score two terms, or each pair in a table.",
        customSynopsis = "akin score [OPTIONS] A B | --pairs FILE")
final class ScoreCommand extends Subcommand {
    @Parameters(
            paramLabel = "A B",
            arity = "0..2",
            hideParamSyntax = true,
            description = "Two terms, each an IRI, an id, a code or a label.")
    private List<String> pair = new ArrayList<>();

    @Option(names = "--pairs", paramLabel = "FILE", description = "A CSV or TSV table with the columns a and b.")
    private @Nullable String pairs;

    @Option(
            names = "--measure",
            paramLabel = "NAME",
            split = ",",
            order = 20,
            completionCandidates = MeasureOptions.Measures.class,
            description = "Any of ${COMPLETION-CANDIDATES}; each gets a column. Default: lin.")
    private List<String> measureNames = new ArrayList<>();

    @Mixin
    private MeasureOptions measureOptions;

    @Mixin
    private TermTable table;

    @Mixin
    private DataOptions data;

    @Override
    public void run() {
        if (pair.size() != (pairs == null ? 2 : 0)) {
            throw new WrongCallException("give two terms, or --pairs FILE");
        }
        Options options = measureOptions.parse();
        List<TermMeasure> measures = measureNames.isEmpty()
                ? List.of(options.measure())
                : measureNames.stream().map(Options::parseMeasure).toList();
        data.read(
                console(),
                options,
                source -> score(measures.stream()
                        .map(measure -> new Similarity(source, options.with(measure), source.cancellation()))
                        .toList()));
    }

    private void score(List<Similarity> columns) {
        Terms terms = new Terms(columns.get(0), console());
        if (pairs == null) {
            int a = terms.argument(pair.get(0)).term();
            int b = terms.argument(pair.get(1)).term();
            printHeader(columns);
            printRow(terms, columns, pair, a, b);
            return;
        }
        List<TermTable.Row> rows = table.read(console().input(pairs), List.of("a", "b"), terms, console());
        printHeader(columns);
        try (Reporter.Task task = console().beginPrinting("Scoring", rows.size())) {
            for (TermTable.Row row : rows) {
                printRow(
                        terms,
                        columns,
                        row.cells(),
                        terms.cell(row, 0).term(),
                        terms.cell(row, 1).term());
                task.advance(1);
            }
        }
    }

    private void printHeader(List<Similarity> columns) {
        console()
                .printRow(
                        "a",
                        "b",
                        columns.stream()
                                .map(column -> column.options().measure().key())
                                .collect(Collectors.joining("\t")));
    }

    private void printRow(Terms terms, List<Similarity> columns, List<String> names, int a, int b) {
        StringBuilder line =
                new StringBuilder(Cells.text(names.get(0))).append('\t').append(Cells.text(names.get(1)));
        for (Similarity column : columns) {
            line.append('\t').append(Cells.number(terms.score(column, a, b)));
        }
        console().print(line.append('\n'));
    }
}
