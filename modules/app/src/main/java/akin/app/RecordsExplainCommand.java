package akin.app;

import akin.api.records.PathRow;
import akin.app.plot.OverlayPlot;
import akin.records.Comparison;
import akin.records.Vertex;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "explain", description = "Show each edge of two records, with its part in their structure similarity.")
final class RecordsExplainCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "A", description = "A record: " + RecordFlags.RECORD_HELP + ".")
    private String a;

    @Parameters(index = "1", paramLabel = "B", description = "Another.")
    private String b;

    @Mixin
    private RecordFlags.OfScores flags;

    @Mixin
    private PlotOption plot;

    @Mixin
    private DataOptions data;

    @Override
    public void run() {
        RecordArguments.open(data, flags, console(), arguments -> {
            Optional<Vertex> g = arguments.record(a);
            Optional<Vertex> h = arguments.record(b);
            Optional<Comparison> comparison = g.flatMap(
                    first -> h.map(second -> arguments.records().scorer().explain(first, second)));
            List<PathRow> rows = comparison.map(PathRow::of).orElse(List.of());
            console().printRow("path", "weightA", "weightB", "contribution");
            for (PathRow row : rows) {
                console()
                        .printRow(
                                Cells.text(row.path()),
                                Cells.number(row.weightA()),
                                Cells.number(row.weightB()),
                                Cells.number(row.contribution()));
            }
            comparison.ifPresentOrElse(
                    both -> plot.write(() -> OverlayPlot.draw(both, a, b)),
                    () -> plot.skip(console(), "a record is unknown"));
        });
    }
}
