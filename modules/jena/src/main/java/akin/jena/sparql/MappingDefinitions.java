package akin.jena.sparql;

import static akin.jena.sparql.Definition.table;
import static akin.jena.sparql.Krank.NAMESPACE;

import akin.api.Explanation;
import akin.api.Options;
import akin.api.Resolution;
import akin.api.Resolver;
import akin.api.Similarity;
import akin.api.TermIndex;
import akin.api.mapping.MatchExplanation;
import akin.api.mapping.MatchOptions;
import akin.core.Lazy;
import akin.core.WrongCallException;
import akin.jena.GraphMatcher;
import akin.jena.GraphSource;
import akin.jena.PropertyNames;
import akin.ranking.mapping.MatchSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.jena.graph.Node;
import org.apache.jena.sparql.util.FmtUtils;

/** The {@code krank:} names that match one ontology with another. */
final class MappingDefinitions {
    private static final String SOURCE = "source";
    private static final String TARGET = "target";
    private static final String KNOWN = "known";
    private static final String BACKGROUND = "background";
    private static final String MIN = "min";
    private static final String KEPT = "kept";

    /** A call's options, applied to a graph. */
    private static final class Worker {
        final GraphSource active;
        final GraphMatcher matcher;
        final Optional<GraphSource> source;
        final Optional<GraphSource> target;
        final boolean onlyKept;
        final double min;
        final Lazy<Resolver> resolver;
        final Lazy<PropertyNames> properties;

        Worker(GraphSource active, MatchSettings settings, boolean onlyKept, double min, Map<String, String> texts) {
            this.min = min;
            this.active = active;
            this.onlyKept = onlyKept;
            matcher = new GraphMatcher(active, settings, iris(texts, BACKGROUND), iris(texts, KNOWN));
            source = Optional.ofNullable(texts.get(SOURCE)).map(iri -> GraphMatcher.require(active, iri.strip()));
            target = Optional.ofNullable(texts.get(TARGET)).map(iri -> GraphMatcher.require(active, iri.strip()));
            resolver = new Lazy<>(cancellation -> new Similarity(active, Options.DEFAULT, cancellation).resolver());
            properties = new Lazy<>(cancellation -> new PropertyNames(active));
        }

        private static List<String> iris(Map<String, String> texts, String key) {
            return texts.containsKey(key)
                    ? Stream.of(texts.get(key).strip().split("\\s+")).distinct().toList()
                    : List.of();
        }

        /** An IRI is taken as it is, since its ontology may lie outside the active graph. */
        Resolution resolve(Node value) {
            if (value.isURI()) {
                return found(value.getURI());
            }
            if (!Arguments.isText(value)) {
                return new Resolution.Missing("an input is unbound, or neither an IRI nor a string");
            }
            String name = value.getLiteralLexicalForm().strip();
            Resolution term = resolver.get(active.cancellation()).resolve(name);
            List<String> iris = term instanceof Resolution.Missing
                    ? properties.get(active.cancellation()).find(name)
                    : List.of();
            if (iris.size() > 1) {
                return new Resolution.Ambiguous("'" + name + "' matches " + iris.size()
                        + " properties; give the IRI of the one you mean: " + String.join(" ", iris));
            }
            return iris.isEmpty() ? term : found(iris.get(0));
        }

        private static Resolution found(String iri) {
            return new Resolution.Found(TermIndex.NONE, iri, Optional.empty());
        }

        /** @throws NoValueException if it names no one term */
        String iri(Node value) {
            Resolution resolution = resolve(value);
            if (resolution instanceof Resolution.Found found) {
                return found.iri();
            }
            throw new NoValueException(resolution.remark().orElse(""));
        }

        GraphSource home(String iri, Optional<GraphSource> chosen, Optional<GraphSource> other) {
            return chosen.or(() -> matcher.home(iri, other))
                    .orElseThrow(() -> new NoValueException(
                            iri + " is no term of any graph" + (other.isPresent() ? " but the other term's" : "")));
        }
    }

    private MappingDefinitions() {}

    static List<Definition<?>> all() {
        Input<Worker> graph = new Input<>(
                "?targetGraph",
                MappingDefinitions::graphName,
                (worker, name) -> GraphMatcher.require(worker.active, graphName(name)));
        return List.of(
                table(
                        NAMESPACE + "match",
                        "?hit ?confidence",
                        List.of(term("?term"), graph, Input.count("5")),
                        setup(KEPT, MIN),
                        MappingDefinitions::match),
                table(
                        NAMESPACE + "explain",
                        "?key ?value",
                        List.of(term("?term"), term("?hit")),
                        setup(TARGET),
                        MappingDefinitions::explain));
    }

    private static Input<Worker> term(String example) {
        Input<Worker> usual = Input.term(example, worker -> worker.resolver.get(worker.active.cancellation()));
        return new Input<>(example, usual.checkForm(), (worker, value) -> {
            if (worker.resolve(value) instanceof Resolution.Ambiguous several) {
                throw new WrongCallException(several.reason());
            }
        });
    }

    private static String graphName(Node graph) {
        if (!graph.isURI() && !Arguments.isText(graph)) {
            throw new WrongCallException(FmtUtils.stringForNode(graph) + " can't be a graph; give the IRI of one");
        }
        return graph.isURI() ? graph.getURI() : graph.getLiteralLexicalForm();
    }

    private static Setup<Worker> setup(String... ownKeys) {
        List<String> keys = Stream.of(List.of(SOURCE), List.of(ownKeys), List.of(KNOWN, BACKGROUND), MatchOptions.KEYS)
                .flatMap(List::stream)
                .toList();
        return new Setup<>(keys, "threshold=0.8", texts -> {
            MatchSettings settings = MatchOptions.parse(texts);
            String kept = texts.getOrDefault(KEPT, "false").strip();
            if (!Set.of("true", "false").contains(kept)) {
                throw new WrongCallException(KEPT + " must be true or false, not '" + kept + "'");
            }
            double min = Options.number(MIN, texts.getOrDefault(MIN, "0").strip());
            return source -> new Worker(source, settings, kept.equals("true"), min, texts);
        });
    }

    private static List<List<Node>> match(Arguments<Worker> call) {
        Worker worker = call.worker();
        Node name = call.value(1);
        Optional<GraphSource> target =
                name.isURI() || Arguments.isText(name) ? worker.matcher.named(graphName(name)) : Optional.empty();
        OptionalInt count = call.count(2);
        if (target.isEmpty() || count.isEmpty()) {
            return List.of();
        }
        String term = worker.iri(call.value(0));
        GraphSource source = worker.home(term, worker.source, target);
        return worker.matcher.matches(source, target.get()).candidates(GraphMatcher.live(source, term)).stream()
                .filter(proposal ->
                        !worker.onlyKept || proposal.candidate().outcome().isKept())
                .filter(proposal -> proposal.confidence() >= worker.min)
                .limit(count.getAsInt())
                .map(proposal -> Values.row(Values.iri(proposal.target().iri()), Values.real(proposal.confidence())))
                .toList();
    }

    private static List<List<Node>> explain(Arguments<Worker> call) {
        try {
            Worker worker = call.worker();
            String term = worker.iri(call.value(0));
            String hit = worker.iri(call.value(1));
            GraphSource source = worker.home(term, worker.source, worker.target);
            GraphSource target = worker.home(hit, worker.target, Optional.of(source));
            List<Explanation.Line> lines = new ArrayList<>(MatchExplanation.of(
                    worker.matcher.matches(source, target),
                    GraphMatcher.live(source, term),
                    GraphMatcher.live(target, hit)));
            worker.matcher.nameOf(source).ifPresent(iri -> lines.add(new Explanation.Term(SOURCE, iri)));
            worker.matcher.nameOf(target).ifPresent(iri -> lines.add(new Explanation.Term(TARGET, iri)));
            return Values.rows(lines);
        } catch (NoValueException e) {
            return Values.rows(MatchExplanation.reason(e.reason()));
        }
    }
}
