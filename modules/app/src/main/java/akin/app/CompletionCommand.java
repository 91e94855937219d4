package akin.app;

import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(name = "completion", description = "Print a completion script for bash and zsh: source <(akin completion)")
final class CompletionCommand extends Subcommand {
    @Spec
    private CommandSpec self;

    @Override
    public void run() {
        // Where the script has nothing to offer, the shell should still complete file names.
        console().print(AutoComplete.bash("akin", self.root().commandLine()).replace("compopt +o default", ":"));
    }
}
