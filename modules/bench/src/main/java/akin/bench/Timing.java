package akin.bench;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.commons.lang3.SystemUtils;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * Times methods with JMH, and whole processes. Each figure is the median of its runs, in seconds.
 *
 * @param workspace what the benchmarks read
 * @param runs how many timed runs there are
 * @param iterationMillis the least length of one of JMH's runs
 */
record Timing(Workspace workspace, int runs, int iterationMillis) {
    static final int RUNS = 3;
    static final int ITERATION_MILLIS = 1_000;

    private static final Path LAUNCHER = Path.of(System.getProperty("akin.root"), "akin");

    /** One call of a method, in a JVM of its own, after a warm-up. A lone run has neither, and only shows that it works. */
    double method(Class<?> benchmark, String method, String parameter, String value) throws RunnerException {
        System.setProperty(Workspace.PROPERTY, workspace.folder().toString());
        TimeValue iteration = TimeValue.milliseconds(iterationMillis);
        return new Runner(new OptionsBuilder()
                        .include(benchmark.getSimpleName() + "." + method)
                        .param(parameter, value)
                        .mode(Mode.AverageTime)
                        .timeUnit(TimeUnit.SECONDS)
                        .warmupIterations(runs - 1)
                        .warmupTime(iteration)
                        .measurementIterations(runs)
                        .measurementTime(iteration)
                        .forks(runs > 1 ? 1 : 0)
                        .jvmArgsAppend("-D" + Workspace.PROPERTY + "=" + workspace.folder())
                        .shouldFailOnError(true)
                        .verbosity(VerboseMode.SILENT)
                        .build())
                .runSingle()
                .getPrimaryResult()
                .getStatistics()
                .getPercentile(50);
    }

    /** The launcher, start-up included. */
    double akin(String javaOptions, String... arguments) throws IOException, InterruptedException {
        return process(launcher(javaOptions, arguments));
    }

    /** The same, with all of Java's threads confined to one core. Empty except on Linux. */
    OptionalDouble akinOnOneCore(String javaOptions, String... arguments) throws IOException, InterruptedException {
        if (!SystemUtils.IS_OS_LINUX) {
            return OptionalDouble.empty();
        }
        String firstCore = Files.readString(Path.of("/proc/self/status"))
                .replaceFirst("(?s).*Cpus_allowed_list:\\s*(\\d+).*", "$1");
        ProcessBuilder process = launcher(javaOptions, arguments);
        process.command().addAll(0, List.of("taskset", "-c", firstCore));
        return OptionalDouble.of(process(process));
    }

    private static ProcessBuilder launcher(String javaOptions, String... arguments) {
        ProcessBuilder process = new ProcessBuilder(LAUNCHER.toString());
        process.command().addAll(List.of(arguments));
        process.environment().put("JAVA_OPTS", javaOptions);
        return process;
    }

    /** A peer's whole process. */
    double main(Class<?> peer, Object... arguments) throws IOException, InterruptedException {
        ProcessBuilder process = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                peer.getName());
        Stream.of(arguments).map(String::valueOf).forEach(process.command()::add);
        return process(process);
    }

    /** What is in use after a full collection. */
    static long heapBytes() {
        ManagementFactory.getMemoryMXBean().gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }

    Timing once() {
        return new Timing(workspace, 1, iterationMillis);
    }

    double process(ProcessBuilder process) throws IOException, InterruptedException {
        process.redirectOutput(ProcessBuilder.Redirect.DISCARD).redirectError(ProcessBuilder.Redirect.INHERIT);
        List<Double> seconds = new ArrayList<>();
        for (int run = 0; run < runs; run++) {
            long start = System.nanoTime();
            if (process.start().waitFor() != 0) {
                throw new IOException("failed: " + process.command());
            }
            seconds.add((System.nanoTime() - start) / 1e9);
        }
        return seconds.stream().sorted().toList().get(runs / 2);
    }
}
