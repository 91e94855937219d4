package akin.jena;

import akin.api.Iris;
import akin.api.Relations;
import akin.api.Source;
import akin.api.TermIndex;
import akin.api.ranking.Membership;
import akin.api.ranking.RankModel;
import akin.api.ranking.RankSettings;
import akin.api.ranking.RankSource;
import akin.api.ranking.Scores;
import akin.api.ranking.VertexFacts;
import akin.api.ranking.Vertices;
import akin.core.Cancellation;
import akin.core.WrongCallException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.sparql.core.Quad;

/** The vectors of one graph's terms, and the models and ontologies that can be seen from it. */
public final class RankGraphs implements RankSource {
    private record VertexQuestion(TermIndex terms, int length) {}

    private record ScoreFacts(Vertices vertices, RankModel model) {}

    /** A score keeps its term's vector in memory. */
    private static final int BYTES_PER_SCORED_COORDINATE = Float.BYTES + 1;

    private static final IndexCache<VertexFacts, Vertices> VERTICES =
            new IndexCache<>((facts, cancellation) -> new Vertices(facts), VertexFacts::estimateBytes);
    private static final IndexCache<ModelReader, RankModel> MODELS =
            new IndexCache<>((stated, cancellation) -> stated.model(), ModelReader::estimateBytes);
    private static final IndexCache<ScoreFacts, Scores> SCORES = new IndexCache<>(
            (facts, cancellation) -> new Scores(facts.vertices(), facts.model()),
            facts -> (long) BYTES_PER_SCORED_COORDINATE
                    * facts.model().settings().transform().length()
                    * facts.vertices().terms().hierarchy().size());
    private static final IndexCache<Membership, List<Membership.Members>> ONTOLOGIES =
            new IndexCache<>((membership, cancellation) -> membership.ontologies(), Membership::estimateBytes);

    private final GraphSource source;
    private final Map<VertexQuestion, Vertices> vertices = new HashMap<>();
    private final Map<String, RankSource> graphs = new HashMap<>();

    public RankGraphs(GraphSource source) {
        this.source = source;
    }

    /**
     * The model in the named graph with this IRI.
     *
     * @throws WrongCallException if none can be seen
     * @throws akin.core.BadDataException if it is damaged, or of a newer format
     */
    public RankModel model(String iri) {
        Node name = NodeFactory.createURI(Iris.withoutBrackets(iri));
        GraphSource graph = source.graph(name);
        if (!ModelReader.isModel(graph.triples(), name)) {
            List<String> models = source.graphNames().stream()
                    .filter(other -> ModelReader.isModel(source.graph(other).triples(), other))
                    .map(Node::toString)
                    .toList();
            throw new WrongCallException("no named graph holds the model '" + iri + "'; "
                    + (models.isEmpty() ? "" : "use one of " + String.join(", ", models) + ", or ")
                    + "make it with 'akin rank train'");
        }
        return MODELS.get(graph, name, () -> ModelReader.read(graph.triples(), name));
    }

    @Override
    public Source source() {
        return source;
    }

    @Override
    public Cancellation cancellation() {
        return source.cancellation();
    }

    @Override
    public Vertices vertices(RankSettings settings) {
        return vertices.computeIfAbsent(
                new VertexQuestion(
                        source.terms(settings.relations()), settings.transform().length()),
                question -> VERTICES.get(
                        source,
                        List.of(settings.relations(), question.length()),
                        () -> VertexReader.read(source.triples(), question.terms(), question.length())));
    }

    @Override
    public Scores scores(RankModel model) {
        ScoreFacts facts = new ScoreFacts(vertices(model.settings()), model);
        return SCORES.get(Optional.empty(), facts, () -> facts, cancellation());
    }

    @Override
    public List<Membership.Members> ontologies(Relations relations) {
        SortedMap<String, TermIndex> indexes = new TreeMap<>();
        List<Node> names = source.graphNames().stream()
                .filter(name -> !isBareModel(name, relations))
                .toList();
        // The union of one ontology and some models has that ontology's hierarchy, which so needs no second reading.
        boolean isAlone = names.size() == 1 && isStoredUnion();
        for (Node name : names) {
            graphs.computeIfAbsent(name.toString(), unused -> new RankGraphs(source.graph(name)));
            indexes.put(name.toString(), (isAlone ? source : source.graph(name)).terms(relations));
        }
        Membership membership = new Membership(source.terms(relations), indexes);
        return ONTOLOGIES.get(Optional.empty(), membership, () -> membership, cancellation());
    }

    private boolean isBareModel(Node name, Relations relations) {
        GraphSource graph = source.graph(name);
        return ModelReader.isModel(graph.triples(), name)
                && graph.terms(relations).iris().isEmpty();
    }

    private boolean isStoredUnion() {
        return source.triples().storage().isPresent()
                && source.snapshot()
                        .filter(whole -> whole.graphs().equals(Set.of(Quad.unionGraph)))
                        .isPresent();
    }

    @Override
    public RankSource graph(String name) {
        return Objects.requireNonNull(graphs.get(name), name);
    }
}
