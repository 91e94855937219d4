package akin.app;

import akin.core.WrongCallException;
import picocli.CommandLine.Command;

@Command(name = "map", description = "Match the terms of two ontologies.")
final class MapCommand extends Subcommand {
    @Override
    public void run() {
        throw new WrongCallException("this command is not built yet");
    }
}
