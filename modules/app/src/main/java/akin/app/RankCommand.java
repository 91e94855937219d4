package akin.app;

import akin.core.WrongCallException;
import picocli.CommandLine.Command;

@Command(name = "rank", description = "Train and use k-partite ranking models.")
final class RankCommand extends Subcommand {
    @Override
    public void run() {
        throw new WrongCallException("this command is not built yet");
    }
}
