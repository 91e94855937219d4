package akin.app;

import akin.core.WrongCallException;
import picocli.CommandLine.Command;

@Command(name = "search", description = "Find the entities most like a set of terms.")
final class SearchCommand extends Subcommand {
    @Override
    public void run() {
        throw new WrongCallException("this command is not built yet");
    }
}
