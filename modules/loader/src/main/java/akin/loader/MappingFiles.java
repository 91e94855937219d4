package akin.loader;

import akin.api.mapping.Mapping;
import akin.core.Reporter;
import akin.jena.GraphSource;
import akin.jena.MappingReader;
import java.util.List;
import org.apache.jena.graph.Graph;
import org.apache.jena.sparql.core.DatasetGraphFactory;
import org.apache.jena.sparql.graph.GraphFactory;

/** Reads the mappings in an SSSOM table, an Alignment file, or any RDF. */
public final class MappingFiles {
    private MappingFiles() {}

    /** Sorted, and each once. */
    public static List<Mapping> read(Input input, Reporter reporter) {
        Graph graph = GraphFactory.createDefaultGraph();
        try (Parsed parsed = Parsed.read(input, reporter)) {
            parsed.forEach(quad -> graph.add(quad.asTriple()));
        }
        return MappingReader.read(
                GraphSource.of(DatasetGraphFactory.wrap(graph), graph),
                warning -> reporter.warn(input.name() + ": " + warning));
    }
}
