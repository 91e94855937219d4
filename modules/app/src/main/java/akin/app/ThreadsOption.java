package akin.app;

import picocli.CommandLine.Option;

/** The flag of the commands that work side by side. */
final class ThreadsOption {
    @Option(
            names = "--threads",
            paramLabel = "N",
            order = 40,
            converter = Count.class,
            description = "Default: one for each core.")
    private int count = Runtime.getRuntime().availableProcessors();

    int count() {
        return count;
    }
}
