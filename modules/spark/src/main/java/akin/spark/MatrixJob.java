package akin.spark;

import akin.core.AkinException;
import akin.core.BadDataException;
import akin.core.WrongCallException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.spark.SparkConf;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;

/** The entry point for {@code spark-submit}: reads the call, runs it, and turns its outcome into an exit status. */
@Command(
        name = "akin-spark.jar",
        sortOptions = false,
        abbreviateSynopsis = true,
        description = "Find the best matches, or all pairs above a least score, among entities or weighted records.")
public final class MatrixJob {
    private static final int BAD_DATA = 1;
    private static final int WRONG_CALL = 2;

    @CommandLine.Mixin
    private MatrixCall call;

    @Option(names = "--strict", description = "Score nothing after any warning.")
    private boolean strict;

    @Option(names = "--debug", description = "Show stack traces.")
    private boolean debug;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    private boolean warned;

    private MatrixJob() {}

    public static void main(String[] arguments) {
        int status = run(MatrixJob::newSession, new PrintWriter(System.err, true, StandardCharsets.UTF_8), arguments);
        SparkSession.getDefaultSession().foreach(session -> {
            session.sparkContext().stop(status);
            return session;
        });
        if (status != ExitCode.OK) {
            System.exit(status);
        }
    }

    /** Spark's own reports of progress would bury the warnings. */
    private static SparkSession newSession() {
        return SparkSession.builder()
                .config(new SparkConf().setIfMissing("spark.log.level", "WARN"))
                .getOrCreate();
    }

    /** Asks for the session only once the call is known to be right. */
    static int run(Supplier<SparkSession> session, PrintWriter err, String... arguments) {
        MatrixJob job = new MatrixJob();
        CommandLine line = new CommandLine(job).setExpandAtFiles(false).setErr(err);
        MatrixCall.scoringOptions()
                .forEach(name -> line.getCommandSpec()
                        .addOption(OptionSpec.builder("--" + name)
                                .paramLabel("VALUE")
                                .type(String.class)
                                .description("As on Akin's command line.")
                                .build()));
        return line.setExecutionStrategy(parsed ->
                        CommandLine.printHelpIfRequested(parsed) ? ExitCode.OK : job.execute(session, parsed, err))
                .execute(arguments);
    }

    private int execute(Supplier<SparkSession> session, CommandLine.ParseResult parsed, PrintWriter err) {
        try {
            Settings settings = call.check(MatrixCall.scoringOptions().stream()
                    .filter(name -> parsed.hasMatchedOption("--" + name))
                    .collect(Collectors.toMap(name -> name, name -> parsed.matchedOptionValue("--" + name, ""))));
            Dataset<Row> pairs = call.pairs(session.get(), settings, warning -> {
                warned = true;
                err.println("akin: warning: " + warning);
            });
            if (strict && warned) {
                throw new BadDataException("nothing is scored, since --strict allows no warning");
            }
            call.write(pairs);
            return ExitCode.OK;
        } catch (Exception e) { // Spark throws checked exceptions without declaring them.
            AkinException refusal = ExceptionUtils.throwableOfType(e, AkinException.class);
            err.println("akin: "
                    + (refusal != null
                            ? refusal.getMessage()
                            : ExceptionUtils.getRootCauseMessage(e) + (debug ? "" : " (--debug shows where)")));
            if (debug) {
                e.printStackTrace(err);
            }
            return refusal instanceof WrongCallException ? WRONG_CALL : BAD_DATA;
        }
    }
}
