package akin.app;

import akin.api.Corpus;
import akin.api.Relations;
import akin.api.records.RecordOptions;
import akin.core.AkinException;
import akin.jena.GraphRecords;
import akin.jena.GraphSource;
import akin.jena.MappingReader;
import akin.loader.Input;
import akin.loader.Loader;
import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.jena.graph.Node;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.system.G;
import org.apache.jena.vocabulary.RDF;

/**
 * How some work on odd input ended. It is sound if that was with a result or a clear refusal, and within the caps. Those
 * count the thread's own time and allocations, so a busy machine changes neither.
 */
record Trial(Optional<String> refusal, Optional<String> fault) {
    private static final Duration MOST_TIME = Duration.ofSeconds(8);
    private static final long MOST_BYTES = 1L << 30;
    private static final ThreadMXBean THREAD = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private static final Pattern UNCLEAR =
            Pattern.compile("^\\s*$|: (null|\\s*)$|[a-z](Exception|Error)\\b|java\\.[a-z]|--debug shows");

    static Trial of(Runnable work) {
        long time = THREAD.getCurrentThreadCpuTime();
        long bytes = THREAD.getCurrentThreadAllocatedBytes();
        Trial trial = run(work);
        time = THREAD.getCurrentThreadCpuTime() - time;
        bytes = THREAD.getCurrentThreadAllocatedBytes() - bytes;
        return time > MOST_TIME.toNanos() || bytes > MOST_BYTES
                ? new Trial(trial.refusal, Optional.of(time / 1_000_000 + " ms and " + bytes / 1_000_000 + " MB"))
                : trial;
    }

    private static Trial run(Runnable work) {
        try {
            work.run();
            return new Trial(Optional.empty(), Optional.empty());
        } catch (RuntimeException | StackOverflowError e) {
            Optional<String> refusal = Optional.ofNullable(ExceptionUtils.throwableOfType(e, AkinException.class))
                    .map(AkinException::getMessage);
            return new Trial(
                    refusal,
                    refusal.filter(UNCLEAR.asPredicate().negate()).isPresent()
                            ? Optional.empty()
                            : Optional.of(describe(e)));
        }
    }

    private static String describe(Throwable error) {
        return StringUtils.abbreviateMiddle(error.toString(), "...", 200) + " at "
                + Stream.of(error.getStackTrace())
                        .filter(frame -> frame.getClassName().startsWith("akin."))
                        .findFirst()
                        .map(StackTraceElement::toString)
                        .orElse("");
    }

    /** Loads a file, then reads its triples as terms, annotations, mappings and records. */
    static Trial ofLoading(Path file, DatasetGraph empty) {
        return of(() -> {
            Loader.fill(List.of(Input.of(file)), empty, warning -> {});
            empty.executeRead(() -> {
                GraphSource source = GraphSource.of(empty, empty.getUnionGraph());
                source.names(Relations.DEFAULT);
                source.entities(Relations.DEFAULT, Corpus.DEFAULT);
                MappingReader.read(source, warning -> {});
                GraphRecords records = new GraphRecords(source, RecordOptions.DEFAULT, warning -> {});
                G.allPO(empty.getUnionGraph(), RDF.Nodes.type, Node.ANY).stream()
                        .filter(root -> root.isURI() && root.getURI().matches("urn:(akin:record|x):.*"))
                        .forEach(root -> records.record(root)
                                .ifPresent(record -> records.scorer().similarity(record, record)));
            });
        });
    }
}
