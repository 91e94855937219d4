package akin.app;

import akin.core.BadDataException;
import akin.core.WrongCallException;
import akin.jena.GraphRecords;
import akin.loader.RuleMlWriter;
import akin.records.Vertex;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.jena.graph.Node;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "export", description = "Print records as Weighted Object Oriented RuleML.")
final class RecordsExportCommand extends Subcommand {
    @Parameters(paramLabel = "RECORD", description = "Each " + RecordFlags.RECORD_HELP + ".")
    private List<String> names = new ArrayList<>();

    @Option(names = "--class", paramLabel = "CLASS", order = 10, description = "All records of this class; repeatable.")
    private List<String> types = new ArrayList<>();

    @Mixin
    private RecordFlags flags;

    @Mixin
    private DataOptions data;

    @Override
    public void run() {
        if (names.isEmpty() && types.isEmpty()) {
            throw new WrongCallException("give some records, or --class CLASS");
        }
        RecordArguments.open(data, flags, console(), this::export);
    }

    /** All are read before any is printed. */
    private void export(RecordArguments arguments) {
        GraphRecords records = arguments.records();
        Map<Node, Vertex> read = new LinkedHashMap<>();
        Stream.concat(
                        names.stream()
                                .map(name -> records.names()
                                        .record(name)
                                        .orElseThrow(() -> new BadDataException(RecordArguments.unknown(name)))),
                        types.stream().flatMap(type -> records.instancesOf(arguments.type(type)).stream()))
                .forEach(root -> read.put(root, records.record(root).orElseThrow()));
        RuleMlWriter.write(read, records::notes, console()::print);
    }
}
