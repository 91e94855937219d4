package akin.app;

import picocli.AutoComplete;
import picocli.CommandLine.Command;

@Command(name = "completion", description = "Print a completion script for bash and zsh: source <(akin completion)")
final class CompletionCommand extends Subcommand {

    @Override
    public void run() {
        // Where the script has nothing to offer, the shell should still complete file names.
        console().print(AutoComplete.bash("akin", root()).replace("compopt +o default", ":"));
    }
}
