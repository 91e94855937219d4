package akin.app;

import akin.api.Iris;
import akin.api.mapping.Accuracy;
import akin.api.mapping.Mapping;
import akin.api.mapping.MatchOptions;
import akin.api.mapping.MatchRequest;
import akin.api.mapping.Matches;
import akin.api.mapping.Proposal;
import akin.core.BadDataException;
import akin.core.Cancellation;
import akin.core.Lazy;
import akin.core.WrongCallException;
import akin.jena.GraphMatcher;
import akin.jena.GraphSource;
import akin.jena.MappingReader;
import akin.jena.MappingVocabulary;
import akin.jena.OntologyReader;
import akin.loader.Loader;
import akin.loader.MappingFiles;
import akin.loader.Reading;
import akin.loader.Store;
import akin.ranking.mapping.MatchSettings;
import akin.ranking.mapping.Ontology;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.system.Txn;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "map", description = "Find the equivalent classes, concepts and properties of two ontologies.")
final class MapCommand extends Subcommand {
    /** The values of {@code --format}. */
    enum Format {
        SSSOM,
        ALIGNMENT,
        TTL;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private record Loaded(Ontology ontology, String iri, Map<String, String> prefixes) {}

    @Parameters(index = "0", paramLabel = "SOURCE", description = "A file or a URL, or the IRI of a graph of the data.")
    private String source;

    @Parameters(index = "1", paramLabel = "TARGET", description = "The same.")
    private String target;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            order = 1,
            description = "sssom (the default), alignment, or ttl for SKOS.")
    private Format format = Format.SSSOM;

    @Option(
            names = "--known",
            paramLabel = "FILE",
            order = 2,
            description = "Mappings that a curator has accepted or rejected; repeatable.")
    private List<String> known = new ArrayList<>();

    @Option(
            names = "--background",
            paramLabel = "FILE",
            order = 3,
            description = "An ontology that lends its synonyms; repeatable.")
    private List<String> backgrounds = new ArrayList<>();

    @Option(
            names = "--reference",
            paramLabel = "FILE",
            order = 4,
            description = "Report precision, recall and F1 against these mappings, on standard error.")
    private @Nullable String reference;

    @Option(
            names = "--license",
            paramLabel = "IRI",
            order = 20,
            description = "For the SSSOM header. Default: unspecified.")
    private String license = MappingVocabulary.SSSOM + "license/unspecified";

    @Mixin
    private ThreadsOption threads;

    @Mixin
    private DataOptions data;

    private final Map<String, String> settings = new HashMap<>();
    private final Lazy<DatasetGraph> graphs = new Lazy<>(cancellation -> data.open(console()));

    @Option(
            names = "--threshold",
            paramLabel = "X",
            order = 10,
            description = "The least confidence of a mapping. Default: 0.65.")
    void threshold(String value) {
        settings.put("threshold", value);
    }

    @Option(
            names = "--scoring",
            paramLabel = "HOW",
            order = 11,
            description = "blended (the default), learned or fixed.")
    void scoring(String value) {
        settings.put("scoring", value);
    }

    @Option(names = "--seed", paramLabel = "N", order = 12, description = "Of the learner. Default: 1.")
    void seed(String value) {
        settings.put("seed", value);
    }

    @Override
    public void run() {
        MatchSettings parsed = MatchOptions.parse(settings);
        if (!Iris.isAbsolute(license)) {
            throw new WrongCallException("--license must be an IRI, not '" + license + "'");
        }
        // The small files come first, so that a fault in one costs no wait.
        Optional<List<Mapping>> expected = Optional.ofNullable(reference).map(this::reference);
        List<Mapping> judged =
                known.stream().flatMap(file -> known(file).stream()).toList();
        Loaded from = ontology(source);
        Loaded to = ontology(target);
        List<Ontology> lenders =
                backgrounds.stream().map(file -> ontology(file).ontology()).toList();
        Matches matches = new Matches(
                new MatchRequest(from.ontology(), to.ontology(), lenders, judged, parsed),
                threads.count(),
                Cancellation.NEVER,
                console());
        List<Proposal> kept = matches.kept();
        MappingText text = new MappingText(
                kept, from.iri(), to.iri(), new Curies(List.of(from.prefixes(), to.prefixes())), license);
        switch (format) {
            case SSSOM -> text.sssom(console());
            case ALIGNMENT -> text.alignment(console());
            case TTL -> text.skos(console());
        }
        console().flush();
        if (judged.stream().anyMatch(mapping -> mapping.verdict() != Mapping.Verdict.EQUIVALENT)) {
            console().say("the output has only equivalences; to keep other decisions, give --known again");
        }
        if (kept.isEmpty()) {
            console().say("no pair reaches the threshold of " + parsed.threshold());
        }
        expected.ifPresent(mappings -> report(matches.accuracy(mappings, console())));
    }

    private void report(Accuracy accuracy) {
        console()
                .say(String.format(
                        Locale.ROOT,
                        "precision %s, recall %.3f, F1 %.3f (%d found, %d in the reference, %d in both)",
                        accuracy.found() == 0 ? "undefined" : String.format(Locale.ROOT, "%.3f", accuracy.precision()),
                        accuracy.recall(),
                        accuracy.f1(),
                        accuracy.found(),
                        accuracy.expected(),
                        accuracy.correct()));
    }

    private List<Mapping> reference(String argument) {
        List<Mapping> mappings = mappings(argument);
        if (mappings.stream().noneMatch(mapping -> mapping.verdict() == Mapping.Verdict.EQUIVALENT)) {
            throw new BadDataException(argument + ": a reference needs equivalences, and this has none");
        }
        return mappings;
    }

    private List<Mapping> known(String argument) {
        List<Mapping> mappings = mappings(argument);
        if (mappings.isEmpty()) {
            console().warn(argument + ": it holds no mappings");
        }
        return mappings;
    }

    private List<Mapping> mappings(String argument) {
        return inGraph(
                        argument,
                        (dataset, graph) ->
                                MappingReader.read(graph, warning -> console().warn(argument + ": " + warning)))
                .orElseGet(() -> MappingFiles.read(console().input(argument), console()));
    }

    private Loaded ontology(String argument) {
        Loaded loaded = inGraph(argument, (dataset, graph) -> loaded(dataset, graph, Iris.withoutBrackets(argument)))
                .orElseGet(() -> {
                    DatasetGraph dataset = Store.inMemory();
                    Loader.fill(List.of(console().input(argument)), dataset, Reading.WHOLE, console());
                    GraphSource all = GraphSource.of(dataset, dataset.getUnionGraph());
                    return loaded(dataset, all, all.graphNames().get(0).toString());
                });
        if (loaded.ontology().terms().isEmpty()) {
            throw new BadDataException(loaded.iri() + ": it has no class, concept or property to match");
        }
        return loaded;
    }

    private static Loaded loaded(DatasetGraph dataset, GraphSource graph, String iri) {
        return new Loaded(OntologyReader.read(graph), iri, dataset.prefixes().getMappingCopy());
    }

    /** Empty for a file. An IRI is a URL to fetch only where it names no bundled graph, and no other data is given. */
    private <T> Optional<T> inGraph(String argument, BiFunction<DatasetGraph, GraphSource, T> reader) {
        String iri = Iris.withoutBrackets(argument);
        if (!Iris.isAbsolute(iri)) {
            return Optional.empty();
        }
        DatasetGraph dataset = graphs.get(Cancellation.NEVER);
        boolean hasData =
                data.hasStore() || root().getParseResult().subcommand().hasMatchedOption("--data");
        return Txn.calculateRead(
                dataset,
                () -> !hasData && iri.startsWith("http") && !dataset.containsGraph(NodeFactory.createURI(iri))
                        ? Optional.empty()
                        : Optional.of(reader.apply(
                                dataset, GraphMatcher.require(GraphSource.of(dataset, dataset.getUnionGraph()), iri))));
    }
}
