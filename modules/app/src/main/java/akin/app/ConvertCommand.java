package akin.app;

import akin.core.BadDataException;
import akin.loader.Parsed;
import java.util.Locale;
import java.util.Set;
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

    @Override
    public void run() {
        try (Parsed parsed = Parsed.read(console().input(file), console())) {
            parsed.reportImports(console(), Set.of());
            if (!parsed.ownGraphs().isEmpty()) {
                console().warn(file + ": its named graphs are merged, since " + format + " holds only triples");
            }
            if (format == Format.RDFXML) {
                Graph graph = GraphFactory.createDefaultGraph();
                send(parsed, StreamRDFLib.graph(graph));
                try {
                    RDFDataMgr.write(console().out(), graph, RDFFormat.RDFXML_PLAIN);
                } catch (JenaException e) {
                    throw new BadDataException(
                            file + ": RDF/XML can't hold " + e.getMessage() + "; use --format ttl", e);
                }
            } else {
                RDFFormat syntax = format == Format.TTL ? RDFFormat.TURTLE_BLOCKS : RDFFormat.NTRIPLES;
                send(parsed, StreamRDFWriter.getWriterStream(console().out(), syntax));
            }
        }
    }

    private static void send(Parsed parsed, StreamRDF out) {
        out.start();
        parsed.prefixes().forEach(out::prefix);
        parsed.forEach(quad -> out.triple(quad.asTriple()));
        out.finish();
    }
}
