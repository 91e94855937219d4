package akin.app;

import picocli.CommandLine.Option;

/** The flag of the commands that list the best hits. */
final class TopOption {
    @Option(
            names = "--top",
            paramLabel = "K",
            order = 10,
            converter = Count.class,
            description = "How many. Default: 10.")
    private int count = 10;

    int count() {
        return count;
    }
}
