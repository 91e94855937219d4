package akin.app;

import akin.core.Reporter;
import akin.core.WrongCallException;
import akin.loader.Input;
import akin.loader.Table;
import akin.records.RecordScorer;
import akin.records.Vertex;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "compare",
        description = "Score two records, or each pair in a table.",
        customSynopsis = "akin records compare [OPTIONS] A B | --pairs FILE")
final class RecordsCompareCommand extends Subcommand {
    @Parameters(
            paramLabel = "A B",
            arity = "0..2",
            hideParamSyntax = true,
            description = "Two records, each " + RecordFlags.RECORD_HELP + ".")
    private List<String> pair = new ArrayList<>();

    @Option(names = "--pairs", paramLabel = "FILE", description = "A CSV or TSV table with the columns a and b.")
    private @Nullable String pairs;

    @Mixin
    private RecordFlags.OfScores flags;

    @Mixin
    private TermTable table;

    @Mixin
    private DataOptions data;

    @Override
    public void run() {
        if (pair.size() != (pairs == null ? 2 : 0)) {
            throw new WrongCallException("give two records, or --pairs FILE");
        }
        RecordArguments.open(data, flags, console(), this::compare);
    }

    private void compare(RecordArguments arguments) {
        RecordScorer scorer = arguments.records().scorer();
        if (pairs == null) {
            Optional<Vertex> g = arguments.record(pair.get(0));
            Optional<Vertex> h = arguments.record(pair.get(1));
            printHeader();
            printRow(scorer, pair, g, h);
            return;
        }
        Input input = console().input(pairs);
        List<TermTable.Row> rows = table.select(
                input,
                Table.read(input, console()),
                List.of("a", "b"),
                arguments.records().names()::recognises,
                console());
        printHeader();
        try (Reporter.Task task = console().beginPrinting("Comparing", rows.size())) {
            for (TermTable.Row row : rows) {
                printRow(scorer, row.cells(), arguments.cell(row, 0), arguments.cell(row, 1));
                task.advance(1);
            }
        }
    }

    private void printHeader() {
        console().printRow("a", "b", "structure", "weight", "similarity");
    }

    private void printRow(RecordScorer scorer, List<String> names, Optional<Vertex> g, Optional<Vertex> h) {
        boolean known = g.isPresent() && h.isPresent();
        double structure = known ? scorer.structure(g.get(), h.get()) : Double.NaN;
        double weight = known ? scorer.weight(g.get(), h.get()) : Double.NaN;
        console()
                .printRow(
                        Cells.text(names.get(0)),
                        Cells.text(names.get(1)),
                        Cells.number(structure),
                        Cells.number(weight),
                        Cells.number(structure * weight));
    }
}
