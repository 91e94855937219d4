package akin.jena;

import akin.api.Corpus;
import akin.api.EntityFacts;
import akin.api.EntityIndex;
import akin.api.GivenIc;
import akin.api.NameFacts;
import akin.api.NameIndex;
import akin.api.Relations;
import akin.api.Source;
import akin.api.TermFacts;
import akin.api.TermIndex;
import akin.core.Cancellation;
import akin.taxonomy.InformationContent;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.jena.atlas.iterator.Iter;
import org.apache.jena.graph.Graph;
import org.apache.jena.graph.Node;
import org.apache.jena.query.ARQ;
import org.apache.jena.query.Query;
import org.apache.jena.sparql.ARQConstants;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.DatasetGraphFilteredView;
import org.apache.jena.sparql.core.DynamicDatasets.DynamicDatasetGraph;
import org.apache.jena.sparql.engine.ExecutionContext;
import org.apache.jena.sparql.util.Context;

/**
 * The ontologies in one graph, as one query or one transaction sees them. It serves one thread, and only until the graph
 * next changes. The indexes that it returns are immutable, and may be kept.
 */
public final class GraphSource implements Source {
    private record IcQuestion(Relations relations, String property) {}

    /** Access control decides which prefixes count, even where it leaves the triples alone. */
    private record EntityQuestion(Relations relations, Corpus corpus, boolean filtered) {}

    private static final int BYTES_PER_IC_VALUE = 500;

    private static final IndexCache<TermFacts, TermIndex> TERMS =
            new IndexCache<>(TermIndex::new, TermFacts::estimateBytes);
    private static final IndexCache<NameFacts, NameIndex> NAMES =
            new IndexCache<>((facts, cancellation) -> new NameIndex(facts), NameFacts::estimateBytes);
    private static final IndexCache<GivenIc, InformationContent> GIVEN_IC = new IndexCache<>(
            (facts, cancellation) -> facts.check(),
            facts -> (long) BYTES_PER_IC_VALUE * facts.terms().iris().size());

    private static final IndexCache<EntityFacts, EntityIndex> ENTITIES =
            new IndexCache<>((facts, cancellation) -> new EntityIndex(facts), EntityFacts::estimateBytes);

    private final ExecutionContext context;
    private final Triples triples;
    private final Optional<Tdb2.Snapshot> snapshot;
    private final Map<Relations, TermIndex> terms = new HashMap<>();
    private final Map<TermIndex, NameIndex> names = new HashMap<>();
    private final Map<EntityQuestion, EntityIndex> entities = new HashMap<>();
    private final Map<String, List<String>> namespaces = new HashMap<>();
    private final Map<Node, GraphSource> named = new HashMap<>();

    /** The active graph of a query, with its access rights and its time-out. */
    public GraphSource(ExecutionContext context) {
        this(context, new Triples(context));
    }

    private GraphSource(ExecutionContext context, Triples triples) {
        this.context = context;
        this.triples = triples;
        this.snapshot = Tdb2.snapshot(context);
    }

    /** One of a dataset's graphs, or their union, outside any query. */
    public static GraphSource of(DatasetGraph dataset, Graph graph) {
        return new GraphSource(
                ExecutionContext.create(dataset, graph, Context.setupContextForDataset(ARQ.getContext(), dataset)));
    }

    /** Throws Jena's own exception once the query is cancelled or out of time. */
    public Cancellation cancellation() {
        return triples;
    }

    Triples triples() {
        return triples;
    }

    /** Empty unless TDB2 can vouch for the graph's content. */
    Optional<Tdb2.Snapshot> snapshot() {
        return snapshot;
    }

    /** A named graph of the same dataset, with the same rights. One that is hidden or absent is empty. */
    public GraphSource graph(Node name) {
        DatasetGraph dataset = context.getDataset();
        return named.computeIfAbsent(
                name,
                unused -> new GraphSource(ExecutionContext.create(
                        dataset,
                        dataset.containsGraph(name) ? dataset.getGraph(name) : Graph.emptyGraph,
                        context.getContext())));
    }

    /** The named graphs that have a visible triple, in the order of their names. */
    public List<Node> graphNames() {
        return Iter.asStream(context.getDataset().listGraphNodes())
                .filter(name -> !graph(name).isEmpty())
                .sorted(Comparator.comparing(Node::toString))
                .toList();
    }

    /** Whether no triple is visible. */
    public boolean isEmpty() {
        return triples.isEmpty();
    }

    /** What the graph states, read afresh. */
    public TermFacts facts(Relations relations) {
        return TermReader.read(triples, relations);
    }

    @Override
    public TermIndex terms(Relations relations) {
        return terms.computeIfAbsent(relations, unused -> TERMS.get(this, relations, () -> facts(relations)));
    }

    @Override
    public NameIndex names(Relations relations) {
        TermIndex named = terms(relations);
        return names.computeIfAbsent(
                named, unused -> NAMES.get(this, relations, () -> NameReader.read(triples, named)));
    }

    @Override
    public InformationContent givenIc(Relations relations, String property) {
        TermIndex valued = terms(relations);
        return GIVEN_IC.get(this, new IcQuestion(relations, property), () -> IcReader.read(triples, valued, property));
    }

    @Override
    public EntityIndex entities(Relations relations, Corpus corpus) {
        return entities.computeIfAbsent(
                new EntityQuestion(relations, corpus, Tdb2.isFiltered(context.getContext())),
                question -> ENTITIES.get(
                        this,
                        question,
                        () -> EntityReader.read(
                                triples, corpus, new EntityFacts.Builder(withoutQuery(), relations, triples))));
    }

    /** The same graph and indexes, in which a CURIE means only what the data says, whatever the query's PREFIX. */
    private GraphSource withoutQuery() {
        Context own = context.getContext().copy();
        own.remove(ARQConstants.sysCurrentQuery);
        GraphSource source =
                new GraphSource(ExecutionContext.create(context.getDataset(), context.getActiveGraph(), own), triples);
        source.terms.putAll(terms);
        source.names.putAll(names);
        return source;
    }

    /** The query's own PREFIX comes before those of the data. */
    @Override
    public List<String> namespaces(String prefix) {
        return namespaces.computeIfAbsent(prefix, unused -> {
            Query query = context.getContext().get(ARQConstants.sysCurrentQuery);
            String declared = query == null ? null : query.getPrefix(prefix);
            return declared != null ? List.of(declared) : namespacesInData(context.getDataset(), prefix);
        });
    }

    /** A dataset doesn't record which graph a prefix came with, so under access control none counts. */
    private List<String> namespacesInData(DatasetGraph dataset, String prefix) {
        if (dataset instanceof DatasetGraphFilteredView || Tdb2.isFiltered(context.getContext())) {
            return List.of();
        }
        return dataset instanceof DynamicDatasetGraph from
                ? namespacesInData(from.getOriginal(), prefix)
                : Prefixes.namespaces(dataset.prefixes(), prefix);
    }
}
