package akin.app;

import akin.core.WrongCallException;
import picocli.CommandLine.Command;

@Command(name = "records", description = "Compare, rank and cluster weighted records.")
final class RecordsCommand extends Subcommand {
    @Override
    public void run() {
        throw new WrongCallException("this command is not built yet");
    }
}
