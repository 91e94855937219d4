package akin.app;

import akin.api.records.RecordOptions;
import akin.jena.GraphRecords;
import java.util.List;
import java.util.Optional;
import org.apache.jena.graph.Node;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "nearest", description = "List the records that are most like a record: by structure, then by weight.")
final class RecordsNearestCommand extends Subcommand {
    @Parameters(paramLabel = "RECORD", description = "The query: " + RecordFlags.RECORD_HELP + ".")
    private String name;

    @Mixin
    private TopOption top;

    @Option(
            names = "--threshold",
            paramLabel = "X",
            order = 11,
            description = "Rank by weight where structure differs by no more than this. Default: 0.")
    private String threshold = "0";

    @Option(
            names = "--min",
            paramLabel = "X",
            order = 11,
            description = "Only hits whose structure times weight is at least this.")
    private String min = "0";

    @Mixin
    private RecordFlags.OfScores flags;

    @Mixin
    private DataOptions data;

    @Override
    public void run() {
        flags.set(RecordOptions.THRESHOLD, threshold);
        flags.set(RecordOptions.MIN, min);
        RecordArguments.open(data, flags, console(), arguments -> {
            Optional<Node> query = arguments.root(name);
            List<GraphRecords.Hit> hits = query.map(root -> arguments.records().nearest(root, top.count()))
                    .orElse(List.of());
            if (query.isPresent() && hits.isEmpty()) {
                console()
                        .warn("no other record has just the types of '" + name + "'"
                                + (min.equals("0") ? "" : " and reaches --min"));
            }
            console().printRow("record", "rank", "structure", "weight");
            for (GraphRecords.Hit hit : hits) {
                console()
                        .printRow(
                                RecordArguments.cellOf(hit.record()),
                                Integer.toString(hit.rank()),
                                Cells.number(hit.structure()),
                                Cells.number(hit.weight()));
            }
        });
    }
}
