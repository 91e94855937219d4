package akin.app;

import picocli.CommandLine.ParentCommand;

/** What every command has. */
abstract class Subcommand implements Runnable {
    @ParentCommand
    private Akin akin;

    final boolean isStrict() {
        return akin.isStrict();
    }

    final Console console() {
        return akin.console();
    }
}
