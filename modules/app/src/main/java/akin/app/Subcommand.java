package akin.app;

import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** What every command has. */
abstract class Subcommand implements Runnable {
    @Spec
    private CommandSpec spec;

    final boolean isStrict() {
        return akin().isStrict();
    }

    final Console console() {
        return akin().console();
    }

    final CommandLine root() {
        return spec.root().commandLine();
    }

    private Akin akin() {
        return root().getCommand();
    }
}
