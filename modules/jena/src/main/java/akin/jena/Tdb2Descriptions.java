package akin.jena;

import akin.jena.Description.Link;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.apache.jena.graph.Node;
import org.apache.jena.tdb2.store.NodeId;
import org.apache.jena.tdb2.store.NodeIdType;
import org.apache.jena.vocabulary.RDF;
import org.jspecify.annotations.Nullable;

/**
 * Describes nodes straight from TDB2. It reads ahead of the walk: many roots at once, a level at a time, and in the order
 * of their ids, since the nodes of one file lie side by side.
 */
final class Tdb2Descriptions implements Descriptions {

    private static final Comparator<Stored> BY_ID = Comparator.comparingLong(each -> each.id.getPtrLocation());
    private static final int ROOTS_AT_ONCE = 1_000;

    /** The walk gives up on a record that is too deep, so none is read to its end in advance. */
    private static final int LEVELS_AHEAD = 32;

    /** Nor is the whole graph, where links lead back and forth. */
    private static final int ROWS_AHEAD = 200_000;

    private final class Stored extends Description {
        private final NodeId id;
        private @Nullable Node node;
        private @Nullable List<Link> links;

        Stored(NodeId id) {
            this.id = id;
        }

        @Override
        Node node() {
            if (node == null) {
                node = nodes.apply(id);
            }
            return node;
        }

        @Override
        List<Link> links() {
            if (links == null) {
                readFrom(List.of(this));
            }
            return Objects.requireNonNullElse(links, List.of());
        }

        @Override
        void release() {
            links = null;
        }

        /** Joins a level that is about to be read, unless there is nothing left to read. */
        void join(List<Stored> level) {
            if (links == null && canHaveLinks()) {
                links = new ArrayList<>();
                level.add(this);
            }
        }
    }

    /** {@link NodeId#equals} overlooks the type, and so takes 1 for true, and for the node at byte 1 of the file. */
    private record Key(NodeIdType type, NodeId id) {}

    private record Row(Stored subject, Stored predicate, Stored object) {}

    private final Triples triples;
    private final Tdb2Subjects index;
    private final Predicate<Link> leadsOn;
    private final Encounters<Key, Stored> met = new Encounters<>();

    /** It keeps all that it reads, so it is replaced when nodes are forgotten. */
    private Function<NodeId, Node> nodes;

    Tdb2Descriptions(Triples triples, Tdb2Subjects index, Predicate<Link> leadsOn) {
        this.triples = triples;
        this.index = index;
        this.leadsOn = leadsOn;
        nodes = newNodeReader();
    }

    @Override
    public Description describe(Node root) {
        prepareFor(1);
        NodeId id = index.nodes().getNodeIdForNode(root);
        return id.isPtr() ? meet(id) : new QueriedDescriptions(triples).describe(root);
    }

    @Override
    public void forEachInstance(Node type, Consumer<Description> action) {
        List<NodeId> all = index.subjects(RDF.Nodes.type, type);
        for (int first = 0; first < all.size(); first += ROOTS_AT_ONCE) {
            prepareFor(ROOTS_AT_ONCE);
            List<Stored> roots = all.subList(first, Math.min(all.size(), first + ROOTS_AT_ONCE)).stream()
                    .map(this::meet)
                    .toList();
            readFrom(roots);
            roots.forEach(action);
        }
    }

    private void prepareFor(int roots) {
        if (met.prepareFor(roots)) {
            nodes = newNodeReader();
        }
    }

    private Function<NodeId, Node> newNodeReader() {
        return triples.storage()
                .flatMap(Tdb2Nodes::of)
                .<Function<NodeId, Node>>map(bulk -> bulk::get)
                .orElse(index.nodes()::getNodeForNodeId);
    }

    private void readFrom(List<Stored> roots) {
        List<Stored> level = new ArrayList<>();
        roots.forEach(root -> root.join(level));
        long rowsLeft = ROWS_AHEAD;
        for (int ahead = LEVELS_AHEAD; !level.isEmpty(); ahead--) {
            List<Row> rows = rows(level);
            level.clear();
            rowsLeft -= rows.size();
            for (Row row : rows) {
                Link link = new Link(row.predicate().node(), row.object());
                row.subject().links().add(link);
                if (ahead > 0 && rowsLeft > 0 && leadsOn.test(link)) {
                    row.object().join(level);
                }
            }
        }
    }

    private List<Row> rows(List<Stored> level) {
        List<Row> rows = new ArrayList<>();
        level.sort(BY_ID);
        index.forEach(level.stream().map(subject -> subject.id).toList(), (subject, predicate, object) -> {
            triples.check();
            rows.add(new Row(level.get(subject), meet(predicate), meet(object)));
        });
        rows.stream()
                .map(Row::object)
                .filter(object -> object.node == null)
                .sorted(BY_ID)
                .forEach(Stored::node);
        return rows;
    }

    private Stored meet(NodeId id) {
        return met.meet(new Key(id.type(), id), key -> new Stored(key.id()));
    }
}
