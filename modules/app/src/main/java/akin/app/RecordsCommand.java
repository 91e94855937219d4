package akin.app;

import picocli.CommandLine.Command;

@Command(
        name = "records",
        description = "Compare, rank and cluster weighted records.",
        subcommands = {
            RecordsCompareCommand.class,
            RecordsNearestCommand.class,
            RecordsClusterCommand.class,
            RecordsExplainCommand.class,
            RecordsExportCommand.class
        })
final class RecordsCommand {}
