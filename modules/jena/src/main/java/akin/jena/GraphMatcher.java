package akin.jena;

import akin.api.Iris;
import akin.api.Relations;
import akin.api.TermIndex;
import akin.api.mapping.MatchRequest;
import akin.api.mapping.Matches;
import akin.core.WrongCallException;
import akin.ranking.mapping.MatchSettings;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.sparql.core.Var;
import org.apache.jena.vocabulary.RDF;
import org.apache.jena.vocabulary.RDFS;
import org.apache.jena.vocabulary.SKOS;

/**
 * Aligns the graphs that one query can see. Each alignment is built once, and shared with every query that sees the same
 * facts. It serves one thread, as its {@link GraphSource} does.
 */
public final class GraphMatcher {
    private record Ends(GraphSource source, GraphSource target) {}

    private static final IndexCache<MatchRequest, Matches> MATCHES = new IndexCache<>(
            (request, cancellation) ->
                    new Matches(request, Runtime.getRuntime().availableProcessors(), cancellation, warning -> {}),
            MatchRequest::estimateBytes);
    /** A graph that states one of these of a term defines it, where a set of mappings only mentions it. */
    private static final List<Node> DEFINING = List.of(
            RDF.Nodes.type,
            RDFS.Nodes.label,
            SKOS.prefLabel.asNode(),
            RDFS.Nodes.subClassOf,
            SKOS.broader.asNode(),
            RDFS.Nodes.domain,
            RDFS.Nodes.range);

    private final GraphSource active;
    private final MatchSettings settings;
    private final List<GraphSource> backgrounds;
    private final List<GraphSource> known;
    private final Map<Ends, Matches> aligned = new HashMap<>();
    private final List<Node> names;

    /** Throws a {@link WrongCallException} if one of the named graphs can't be seen. */
    public GraphMatcher(GraphSource active, MatchSettings settings, List<String> backgrounds, List<String> known) {
        this.active = active;
        this.settings = settings;
        names = active.graphNames();
        this.backgrounds = backgrounds.stream().map(iri -> require(active, iri)).toList();
        this.known = known.stream().map(iri -> require(active, iri)).toList();
    }

    /** A named graph. One that is hidden is refused as an absent one is, with a {@link WrongCallException}. */
    public static GraphSource require(GraphSource dataset, String iri) {
        GraphSource graph = dataset.graph(NodeFactory.createURI(Iris.withoutBrackets(iri)));
        if (graph.isEmpty()) {
            List<String> names =
                    dataset.graphNames().stream().map(Node::toString).toList();
            throw new WrongCallException("there is no named graph '" + iri + "'"
                    + (names.isEmpty()
                            ? ""
                            : "; use one of " + StringUtils.abbreviate(String.join(", ", names), 1000)));
        }
        return graph;
    }

    /** Empty for a graph that is hidden or absent. */
    public Optional<GraphSource> named(String iri) {
        return Optional.of(NodeFactory.createURI(Iris.withoutBrackets(iri)))
                .map(active::graph)
                .filter(graph -> !graph.isEmpty());
    }

    /** Empty unless this is one of the named graphs. */
    public Optional<String> nameOf(GraphSource graph) {
        return names.stream()
                .filter(name -> active.graph(name).equals(graph))
                .map(Node::toString)
                .findFirst();
    }

    /**
     * The ontology that a term belongs to: the named graph that defines it, else the active graph. Of several, it is the
     * active one, else the one that says most, else the first by name.
     */
    public Optional<GraphSource> home(String iri, Optional<GraphSource> except) {
        List<GraphSource> others = names.stream()
                .map(active::graph)
                .filter(graph -> !except.equals(Optional.of(graph)))
                .toList();
        Map<GraphSource, Long> defining = new LinkedHashMap<>();
        others.forEach(graph -> defining.put(graph, statements(graph, iri)));
        defining.values().removeIf(count -> count == 0);
        if (defining.size() > 1) {
            return defining.keySet().stream()
                    .max(Comparator.comparing(
                                    (GraphSource graph) -> terms(graph).equals(terms(active)))
                            .thenComparing(defining::get));
        }
        boolean isExcepted = except.filter(graph -> knows(graph, iri)).isPresent();
        return Stream.concat(
                        defining.keySet().stream(),
                        others.stream().filter(graph -> terms(graph).knows(iri)))
                .findFirst()
                .or(() -> Optional.of(active).filter(graph -> !isExcepted && knows(graph, iri)));
    }

    private static boolean knows(GraphSource graph, String iri) {
        return terms(graph).knows(iri) || statements(graph, iri) > 0;
    }

    private static long statements(GraphSource graph, String iri) {
        Var predicate = Var.alloc("p");
        Set<Node> stated = new HashSet<>();
        graph.triples()
                .match(NodeFactory.createURI(iri), predicate, Var.alloc("o"), row -> stated.add(row.get(predicate)));
        return DEFINING.stream().filter(stated::contains).count();
    }

    private static TermIndex terms(GraphSource graph) {
        return graph.terms(Relations.DEFAULT);
    }

    /** The successor of an obsolete term, and any other IRI as it is. */
    public static String live(GraphSource graph, String iri) {
        TermIndex terms = terms(graph);
        return terms.isLive(iri) || terms.term(iri) == TermIndex.NONE
                ? iri
                : terms.iri(terms.term(iri)).orElse(iri);
    }

    public Matches matches(GraphSource source, GraphSource target) {
        return aligned.computeIfAbsent(new Ends(source, target), unused -> {
            List<Optional<Tdb2.Snapshot>> snapshots = Stream.of(List.of(source, target), backgrounds, known)
                    .flatMap(List::stream)
                    .map(GraphSource::snapshot)
                    .toList();
            return MATCHES.get(
                    source.snapshot().filter(snapshot -> snapshots.stream().allMatch(Optional::isPresent)),
                    List.of(snapshots, backgrounds.size(), settings),
                    () -> new MatchRequest(
                            OntologyReader.read(source),
                            OntologyReader.read(target),
                            backgrounds.stream().map(OntologyReader::read).toList(),
                            known.stream()
                                    .flatMap(graph -> MappingReader.read(graph, warning -> {}).stream())
                                    .toList(),
                            settings),
                    active.cancellation());
        });
    }
}
