package akin.app;

import akin.core.AkinException;
import akin.core.WrongCallException;
import akin.loader.Loader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.jena.sys.JenaSystem;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The entry point: runs one command, and turns its outcome into an exit status. */
@Command(
        name = "akin",
        description = "Semantic similarity for ontologies, SPARQL and Fuseki.",
        mixinStandardHelpOptions = true,
        versionProvider = Akin.Version.class,
        scope = ScopeType.INHERIT,
        sortOptions = false,
        sortSynopsis = false,
        abbreviateSynopsis = true)
public final class Akin {
    private static final List<Class<?>> COMMANDS = List.of(
            ScoreCommand.class,
            NearestCommand.class,
            MatrixCommand.class,
            ExplainCommand.class,
            CompareCommand.class,
            SearchCommand.class,
            ReduceCommand.class,
            RecordsCommand.class,
            RankCommand.class,
            MapCommand.class,
            EvaluateCommand.class,
            QueryCommand.class,
            ServeCommand.class,
            LoadCommand.class,
            ConvertCommand.class,
            InfoCommand.class,
            CompletionCommand.class);

    private static final int BAD_DATA = 1;
    private static final int WRONG_CALL = 2;

    private final Console console;

    @Option(
            names = "--strict",
            defaultValue = "false",
            order = 100,
            scope = ScopeType.INHERIT,
            description = "Exit with status 1 after any warning.")
    private boolean strict;

    @Option(
            names = "--debug",
            defaultValue = "false",
            order = 101,
            scope = ScopeType.INHERIT,
            description = "Show stack traces and the libraries' logs.")
    private boolean debug;

    private Akin(Console console) {
        this.console = console;
    }

    public static void main(String[] arguments) {
        Loader.allowLargeXml();
        Console console = new Console(
                System.in, new FileOutputStream(FileDescriptor.out), new FileOutputStream(FileDescriptor.err));
        System.exit(run(console, arguments));
    }

    static int run(Console console, String... arguments) {
        Akin akin = new Akin(console);
        CommandLine line = new CommandLine(akin);
        commandsFor(arguments).forEach(line::addSubcommand);
        return line.setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setOut(new PrintWriter(console.out(), true, StandardCharsets.UTF_8))
                .setErr(console.err())
                .setParameterExceptionHandler((error, unused) -> akin.refuse(error))
                .setExecutionExceptionHandler((error, command, parsed) -> akin.fail(error))
                .setExecutionStrategy(akin::execute)
                .execute(arguments);
    }

    /** Only the one that is named, if that will do: describing them all takes half a second. */
    private static List<Class<?>> commandsFor(String... arguments) {
        List<Class<?>> named = COMMANDS.stream()
                .filter(command -> arguments.length > 0
                        && command.getAnnotation(Command.class).name().equals(arguments[0]))
                .toList();
        return named.isEmpty() || named.contains(CompletionCommand.class) ? COMMANDS : named;
    }

    boolean isStrict() {
        return strict;
    }

    Console console() {
        return console;
    }

    private int execute(CommandLine.ParseResult parsed) {
        try {
            if (CommandLine.executeHelpRequest(parsed) != null) {
                return ExitCode.OK;
            }
            List<CommandLine> path = parsed.asCommandLineList();
            CommandLine command = path.get(path.size() - 1);
            if (!command.getSubcommands().isEmpty()) {
                command.usage(console.err());
                return WRONG_CALL;
            }
            if (debug) {
                System.setProperty("org.slf4j.simpleLogger.defaultLogLevel", "info");
            }
            JenaSystem.init();
            command.<Runnable>getCommand().run();
            console.flush();
            return strict && console.hasWarned() ? BAD_DATA : ExitCode.OK;
        } catch (RuntimeException | OutOfMemoryError | StackOverflowError e) {
            return fail(e);
        }
    }

    private int refuse(ParameterException error) {
        console.error(String.valueOf(error.getMessage()));
        UnmatchedArgumentException.printSuggestions(error, console.err());
        console.err().println("See '" + error.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
        return WRONG_CALL;
    }

    private int fail(Throwable error) {
        if (console.isOutputClosed()) {
            return ExitCode.OK;
        }
        AkinException refusal = ExceptionUtils.throwableOfType(error, AkinException.class);
        if (refusal != null) {
            console.error(String.valueOf(refusal.getMessage()));
        } else if (error instanceof OutOfMemoryError) {
            console.error("out of memory; give Java more, as in JAVA_OPTS=-Xmx8g");
        } else {
            console.error(ExceptionUtils.getRootCauseMessage(error) + (debug ? "" : " (--debug shows where)"));
        }
        if (debug) {
            error.printStackTrace(console.err());
        }
        return refusal instanceof WrongCallException ? WRONG_CALL : BAD_DATA;
    }

    /** Reads the version from the jar's manifest. */
    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"akin " + Akin.class.getPackage().getImplementationVersion()};
        }
    }
}
