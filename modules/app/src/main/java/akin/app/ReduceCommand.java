package akin.app;

import akin.core.WrongCallException;
import picocli.CommandLine.Command;

@Command(name = "reduce", description = "Group similar terms under representatives.")
final class ReduceCommand extends Subcommand {
    @Override
    public void run() {
        throw new WrongCallException("this command is not built yet");
    }
}
