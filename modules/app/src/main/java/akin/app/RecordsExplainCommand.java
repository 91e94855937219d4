package akin.app;

import akin.api.records.PathRow;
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
    private DataOptions data;

    @Override
    public void run() {
        RecordArguments.open(data, flags, console(), arguments -> {
            Optional<Vertex> g = arguments.record(a);
            Optional<Vertex> h = arguments.record(b);
            List<PathRow> rows = g.isPresent() && h.isPresent()
                    ? PathRow.of(arguments.records().scorer().explain(g.get(), h.get()))
                    : List.of();
            console().printRow("path", "weightA", "weightB", "contribution");
            for (PathRow row : rows) {
                console()
                        .printRow(
                                Cells.text(row.path()),
                                Cells.number(row.weightA()),
                                Cells.number(row.weightB()),
                                Cells.number(row.contribution()));
            }
        });
    }
}
