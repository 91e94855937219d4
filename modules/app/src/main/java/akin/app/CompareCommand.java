package akin.app;

import akin.core.WrongCallException;
import picocli.CommandLine.Command;

@Command(name = "compare", description = "Score two entities or sets of terms.")
final class CompareCommand extends Subcommand {
    @Override
    public void run() {
        throw new WrongCallException("this command is not built yet");
    }
}
