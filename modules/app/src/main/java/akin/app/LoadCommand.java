package akin.app;

import akin.api.Iris;
import akin.core.WrongCallException;
import akin.loader.Loader;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.irix.IRIs;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "load", description = "Put ontologies into a store, each in its own graph: all of them, or none.")
final class LoadCommand extends Subcommand {
    @Parameters(
            paramLabel = "FILE|URL",
            arity = "1..*",
            description = "Ontologies, annotations, records or mappings, gzipped or not; - is standard input.")
    private List<String> files;

    @Option(
            names = "--store",
            paramLabel = "DIR",
            required = true,
            description = "The TDB2 store, which is made if need be.")
    private Path store = Path.of("");

    @Option(
            names = "--graph",
            paramLabel = "IRI",
            description = "Replace this graph with the files, with or without --merge.")
    private @Nullable String graph;

    @Option(names = "--merge", description = "Let a file give parents to terms that another graph defines.")
    private boolean merge;

    @Option(names = "--reason", description = DataOptions.REASON_HELP)
    private boolean reason;

    @Override
    public void run() {
        Optional<Node> named = Optional.ofNullable(graph).map(text -> graphName("--graph", text));
        List<Loader.Loaded> loaded = Loader.load(
                files.stream().map(console()::input).toList(),
                store,
                new Loader.Settings(named, merge, isStrict(), reason),
                console());
        console().printRow("graph", "triples", "status");
        for (Loader.Loaded each : loaded) {
            console()
                    .printRow(
                            Cells.text(each.graph().toString()),
                            Long.toString(each.triples()),
                            each.status().name().toLowerCase(Locale.ROOT));
        }
    }

    /** Jena's own urn:x-arq: names stand for the default graph and the union. */
    static Node graphName(String flag, String text) {
        String iri = Iris.withoutBrackets(text);
        if (!Iris.isAbsolute(iri) || !IRIs.check(iri) || iri.startsWith("urn:x-arq:")) {
            throw new WrongCallException(
                    flag + " must be a full IRI, such as https://example.org/go, not '" + text + "'");
        }
        return NodeFactory.createURI(iri);
    }
}
