package akin.app;

import akin.api.Options;
import akin.api.records.RecordOptions;
import akin.jena.GraphRecords;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "cluster", description = "Group the records of a class, and name each group by its medoid.")
final class RecordsClusterCommand extends Subcommand {
    @Parameters(
            paramLabel = "CLASS",
            description = "The records' class: " + RecordFlags.RECORD_HELP + ". That of a table's rows is Record.")
    private String type;

    @Option(
            names = "--min",
            paramLabel = "X",
            order = 10,
            description = "The least similarity at which clusters are joined. Default: 0.8.")
    private String min = "0.8";

    @Option(
            names = "--linkage",
            paramLabel = "NAME",
            order = 11,
            description = "One of complete, average, single. Default: complete.")
    private String linkage = "complete";

    @Mixin
    private RecordFlags.OfScores flags;

    @Mixin
    private DataOptions data;

    @Override
    public void run() {
        double least = RecordOptions.requireFraction("min", Options.number("min", min));
        flags.set(RecordOptions.LINKAGE, linkage);
        RecordArguments.open(data, flags, console(), arguments -> {
            List<GraphRecords.Member> members = arguments.records().cluster(arguments.type(type), least);
            console().printRow("record", "cluster");
            members.forEach(member -> console()
                    .printRow(RecordArguments.cellOf(member.record()), RecordArguments.cellOf(member.cluster())));
        });
    }
}
