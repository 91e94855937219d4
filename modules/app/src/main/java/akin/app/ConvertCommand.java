package akin.app;

import akin.core.BadDataException;
import akin.loader.Batch;
import akin.loader.Input;
import akin.loader.Parsed;
import akin.loader.Reading;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.function.IntFunction;
import org.apache.jena.graph.Graph;
import org.apache.jena.riot.RDFDataMgr;
import org.apache.jena.riot.RDFFormat;
import org.apache.jena.riot.system.StreamRDF;
import org.apache.jena.riot.system.StreamRDFLib;
import org.apache.jena.riot.system.StreamRDFWriter;
import org.apache.jena.shared.JenaException;
import org.apache.jena.sparql.graph.GraphFactory;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "convert", description = "Print the triples that 'akin load' would store, for any other store.")
final class ConvertCommand extends Subcommand {
    /** The values of {@code --format}. */
    enum Format {
        TTL,
        NT,
        RDFXML;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    @Parameters(paramLabel = "FILE|URL", description = "Anything that 'akin load' reads.")
    private String file;

    @Option(names = "--format", paramLabel = "FORMAT", description = "One of ${COMPLETION-CANDIDATES}. Default: ttl.")
    private Format format = Format.TTL;

    @Option(names = "--reason", description = DataOptions.REASON_HELP)
    private boolean reason;

    @Override
    public void run() {
        Input input = console().input(file);
        // Blank nodes get labels that depend on the file's name alone.
        IntFunction<UUID> scope =
                place -> UUID.nameUUIDFromBytes((input.fileName() + place).getBytes(StandardCharsets.UTF_8));
        try (Batch batch = Batch.read(List.of(input), scope, new Reading(reason, false), console())) {
            batch.files().forEach(parsed -> parsed.reportImports(console(), batch.names()));
            if (batch.files().stream().anyMatch(parsed -> !parsed.ownGraphs().isEmpty())) {
                console().warn(file + ": its named graphs are merged, since " + format + " holds only triples");
            }
            if (format == Format.RDFXML) {
                Graph graph = GraphFactory.createDefaultGraph();
                send(batch, StreamRDFLib.graph(graph));
                if (graph.stream().anyMatch(triple -> triple.getObject().isTripleTerm())) {
                    throw new BadDataException(file
                            + ": RDF/XML can't hold the triple terms of RDF 1.2, as in {| ... |}; use --format ttl");
                }
                try {
                    RDFDataMgr.write(console().out(), graph, RDFFormat.RDFXML_PLAIN);
                } catch (JenaException e) {
                    throw new BadDataException(
                            file + ": RDF/XML can't hold " + e.getMessage() + "; use --format ttl", e);
                }
            } else {
                RDFFormat syntax = format == Format.TTL ? RDFFormat.TURTLE_BLOCKS : RDFFormat.NTRIPLES;
                send(batch, StreamRDFWriter.getWriterStream(console().out(), syntax));
            }
        }
    }

    private static void send(Batch batch, StreamRDF out) {
        out.start();
        for (Parsed parsed : batch.files()) {
            parsed.prefixes().forEach(out::prefix);
            parsed.forEach(quad -> out.triple(quad.asTriple()));
        }
        out.finish();
    }
}
