package akin.jena;

import akin.api.records.PartialLabels;
import akin.api.records.RecordOptions;
import akin.core.BadDataException;
import akin.core.Reporter;
import akin.core.WrongCallException;
import akin.records.PartialMatch;
import akin.records.Ranking;
import akin.records.RecordClusters;
import akin.records.RecordList;
import akin.records.RecordScorer;
import akin.records.Vertex;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.apache.jena.riot.out.NodeFmtLib;
import org.apache.jena.vocabulary.RDF;

/**
 * The records of one graph under some options: reads, compares, ranks and clusters them. Like its {@link GraphSource},
 * it serves one thread, and only until the graph next changes.
 */
public final class GraphRecords {
    /** One of the nearest records. Ranks count from 1. */
    public record Hit(Node record, int rank, double structure, double weight) {}

    /** A record, and the medoid of its cluster. */
    public record Member(Node record, Node cluster) {}

    private record Question(Node type, Set<String> ignored) {}

    private static final IndexCache<Instances, Instances> INSTANCES =
            new IndexCache<>((read, cancellation) -> read, Instances::estimateBytes);

    private static final String ANNOTATIONS =
            "annotated entities are scored as records here, with their annotations and evidence for edges;"
                    + " 'akin compare' and 'akin search' compare their sets, and a table of records has its ids in a column 'record'";

    private final GraphSource source;
    private final RecordOptions options;
    private final Reporter reporter;
    private final RecordNames names;
    private final Set<String> ignored;
    private final RecordReader reader;
    private final RecordScorer scorer;
    private final Map<Node, Supplier<Optional<Vertex>>> records = new HashMap<>();
    private final Map<Node, Instances> instances = new HashMap<>();

    /** Refuses options that can't be used in this graph. */
    public GraphRecords(GraphSource source, RecordOptions options, Reporter reporter) {
        this.source = source;
        this.options = options;
        this.reporter = reporter;
        names = new RecordNames(source);
        ignored = names.predicates(options.ignored());
        reader = new RecordReader(source, ignored);
        PartialMatch partial =
                PartialLabels.of(source, options, new RangeReader(source), reporter, source.cancellation());
        scorer = new RecordScorer(options.parameters(), partial, source.cancellation());
    }

    public RecordNames names() {
        return names;
    }

    public RecordScorer scorer() {
        return scorer;
    }

    /**
     * Empty for a root that is the subject of no triple.
     *
     * @throws BadDataException naming the record and the place, if it has a cycle or a bad weight
     */
    public Optional<Vertex> record(Node root) {
        return records.computeIfAbsent(root, this::attempt).get();
    }

    private Supplier<Optional<Vertex>> attempt(Node root) {
        if (source.triples().has(root, RDF.Nodes.type, EntityVocabulary.ENTITY)) {
            reporter.warn(ANNOTATIONS);
        }
        try {
            Optional<Vertex> read = reader.read(root);
            return () -> read;
        } catch (BadDataException e) {
            return () -> {
                throw e;
            };
        }
    }

    /** A root's label, comment and link to its full record. */
    public List<Triple> notes(Node root) {
        return new QueriedDescriptions(source.triples())
                .describe(root).links().stream()
                        .map(link -> Triple.create(
                                root, link.predicate(), link.object().node()))
                        .filter(triple -> RecordVocabulary.NOTES.contains(triple.getPredicate()))
                        .sorted(Comparator.comparing(Triple::toString))
                        .toList();
    }

    /** The instances of a class, in the order of their IRIs. */
    public List<Node> instancesOf(Node type) {
        return Instances.roots(source.triples(), type);
    }

    /**
     * The other records with the query's root label, best first. An unknown query has none.
     *
     * @throws WrongCallException if the query has no type
     * @throws BadDataException if any record of that type is broken
     */
    public List<Hit> nearest(Node query, int count) {
        Optional<Instances> candidates = candidates(query);
        if (candidates.isEmpty()) {
            return List.of();
        }
        RecordList all = candidates.get().list();
        int own = candidates.get().placeOf(query);
        Vertex record = own >= 0 ? all.records().get(own) : record(query).orElseThrow();
        List<Hit> hits = new ArrayList<>();
        for (Ranking.Hit hit : Ranking.nearest(scorer, record, own, all, count, options.threshold(), options.min())) {
            hits.add(new Hit(
                    candidates.get().roots().get(hit.record()), hits.size() + 1, hit.structure(), hit.weight()));
        }
        return hits;
    }

    /** Makes all the checks of {@link #nearest}. */
    public void checkQuery(Node query) {
        candidates(query);
    }

    private Optional<Instances> candidates(Node query) {
        if (record(query).isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(instances(reader.classes(query).stream()
                .min(Comparator.comparing(Node::getURI))
                .orElseThrow(() -> new WrongCallException("the query " + NodeFmtLib.strNT(query)
                        + " has no rdf:type, so there is no telling which records to rank; give it their type"))));
    }

    /**
     * The instances of a class, in the order of their IRIs, each with its cluster.
     *
     * @throws BadDataException if one is broken
     */
    public List<Member> cluster(Node type, double least) {
        if (type.equals(EntityVocabulary.ENTITY)) {
            reporter.warn(ANNOTATIONS);
        }
        Instances all = instances(type);
        int[] medoids = RecordClusters.medoids(scorer, all.list().records(), options.linkage(), least);
        return IntStream.range(0, medoids.length)
                .mapToObj(
                        place -> new Member(all.roots().get(place), all.roots().get(medoids[place])))
                .toList();
    }

    /** Makes all the checks of {@link #cluster}. */
    public void checkInstances(Node type) {
        instances(type);
    }

    /** Reading is all the work there is, so only what TDB2 vouches for is worth keeping. */
    private Instances instances(Node type) {
        Supplier<Instances> read = () -> {
            // A record may go on through any triple.
            source.triples().footprint().note(Node.ANY, Node.ANY, Node.ANY);
            return new Instances(type, new RecordReader(source, ignored));
        };
        return instances.computeIfAbsent(
                type,
                unused -> source.snapshot().isEmpty()
                        ? read.get()
                        : INSTANCES.get(source, new Question(type, ignored), read));
    }
}
