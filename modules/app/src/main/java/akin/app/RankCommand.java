package akin.app;

import picocli.CommandLine.Command;

@Command(
        name = "rank",
        description = "Train and use k-partite ranking models.",
        subcommands = {
            RankInputsCommand.class,
            RankTrainCommand.class,
            RankScoreCommand.class,
            RankNearestCommand.class,
            RankEvaluateCommand.class
        })
final class RankCommand {}
