package akin.jena;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.apache.jena.atlas.iterator.Iter;
import org.apache.jena.atlas.lib.tuple.Tuple;
import org.apache.jena.atlas.lib.tuple.TupleFactory;
import org.apache.jena.dboe.trans.bplustree.BPlusTree;
import org.apache.jena.dboe.transaction.txn.Transaction;
import org.apache.jena.graph.Graph;
import org.apache.jena.graph.Node;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.DatasetGraphFilteredView;
import org.apache.jena.sparql.core.DatasetGraphWrapper;
import org.apache.jena.sparql.core.DatasetGraphWrapperView;
import org.apache.jena.sparql.core.DynamicDatasets;
import org.apache.jena.sparql.core.DynamicDatasets.DynamicDatasetGraph;
import org.apache.jena.sparql.core.GraphView;
import org.apache.jena.sparql.core.Quad;
import org.apache.jena.sparql.engine.ExecutionContext;
import org.apache.jena.sparql.graph.GraphReadOnly;
import org.apache.jena.sparql.graph.GraphUnionRead;
import org.apache.jena.sparql.util.Context;
import org.apache.jena.tdb2.TDB2;
import org.apache.jena.tdb2.solver.QC2;
import org.apache.jena.tdb2.store.DatasetGraphTDB;
import org.apache.jena.tdb2.store.GraphTDB;
import org.apache.jena.tdb2.store.GraphViewSwitchable;
import org.apache.jena.tdb2.store.NodeId;
import org.apache.jena.tdb2.store.NodeIdFactory;
import org.apache.jena.tdb2.store.nodetable.NodeTable;
import org.apache.jena.tdb2.store.nodetupletable.NodeTupleTable;
import org.apache.jena.tdb2.store.tupletable.TupleIndex;
import org.apache.jena.tdb2.store.tupletable.TupleIndexRecord;
import org.apache.jena.tdb2.sys.SystemTDB;
import org.apache.jena.tdb2.sys.TDBInternal;
import org.jspecify.annotations.Nullable;

/** What TDB2's internals tell of a query's dataset: its snapshot, its hidden graphs and its predicates. */
public final class Tdb2 {
    /**
     * Names the content of some graphs.
     *
     * @param storage changes on compaction and on reopening
     * @param dataVersion changes with each commit, but not with a bulk load
     * @param indexRoots change with a bulk load
     * @param graphs the graphs that are merged
     */
    record Snapshot(Reference<DatasetGraphTDB> storage, long dataVersion, List<Integer> indexRoots, Set<Node> graphs) {
        /** For a thread that is reading this snapshot, and so holds the storage. */
        DatasetGraphTDB require() {
            return Objects.requireNonNull(storage.get());
        }
    }

    /** Stands in for each storage object, so that a cache key doesn't keep a closed one in memory. */
    private static final LoadingCache<DatasetGraphTDB, Reference<DatasetGraphTDB>> STORAGE_TOKENS =
            Caffeine.newBuilder().weakKeys().executor(Runnable::run).build(WeakReference::new);

    private Tdb2() {}

    /** Whether the query engine hides some of TDB2's triples, as it does for Fuseki's access control. */
    static boolean isFiltered(Context context) {
        return context.isDefined(SystemTDB.symTupleFilter);
    }

    /** Under Fuseki's access control, a dataset of only the graphs that the query may see. Otherwise, empty. */
    public static Optional<DatasetGraph> visibleGraphs(DatasetGraph dataset, Context context) {
        DatasetGraphTDB storage = TDBInternal.getDatasetGraphTDB(beneathViews(dataset));
        if (storage == null || !isFiltered(context)) {
            return Optional.empty();
        }
        Predicate<Tuple<NodeId>> filter = QC2.getFilter(context);
        NodeId any = NodeId.NodeIdAny;
        List<Node> named = Iter.asStream(storage.listGraphNodes())
                .filter(graph ->
                        filter.test(TupleFactory.create4(TDBInternal.getNodeId(storage, graph), any, any, any)))
                .toList();
        List<Node> stored =
                filter.test(TupleFactory.create3(any, any, any)) ? List.of(Quad.defaultGraphIRI) : List.of();
        boolean union = context.isTrue(TDB2.symUnionDefaultGraph1) || context.isTrue(TDB2.symUnionDefaultGraph2);
        return Optional.of(DynamicDatasets.dynamicDataset(union ? named : stored, named, storage, false));
    }

    /** Empty unless the active graph is read whole, straight from TDB2, in a read transaction. */
    static Optional<Snapshot> snapshot(ExecutionContext context) {
        Graph active = context.getActiveGraph();
        // The filter doesn't reach through a wrapper. What it would hide there is hidden by the choice of graphs.
        if (isFiltered(context.getContext()) && !(active instanceof GraphReadOnly)) {
            return Optional.empty();
        }
        Graph graph = active instanceof GraphReadOnly readOnly ? readOnly.getWrapped() : active;
        if (graph instanceof GraphTDB || graph instanceof GraphViewSwitchable) {
            GraphView view = (GraphView) graph;
            Node name = view.getGraphName();
            return snapshot(view.getDataset(), Set.of(name == null ? Quad.defaultGraphIRI : name));
        }
        if (graph instanceof GraphUnionRead
                && context.getDataset() instanceof DynamicDatasetGraph from
                && active == from.getDefaultGraph()) {
            return snapshot(from.getOriginal(), Set.copyOf(from.getOriginalDefaultGraphs()));
        }
        return Optional.empty();
    }

    private static Optional<Snapshot> snapshot(DatasetGraph dataset, Set<Node> graphs) {
        DatasetGraphTDB storage = TDBInternal.getDatasetGraphTDB(dataset);
        Transaction transaction =
                storage == null ? null : storage.getTxnSystem().getThreadTransaction();
        if (storage == null || transaction == null || !transaction.isReadTxn()) {
            return Optional.empty();
        }
        return predicateIndexes(storage)
                .map(indexes -> new Snapshot(
                        STORAGE_TOKENS.get(storage),
                        transaction.getDataVersion(),
                        indexes.stream().map(BPlusTree::getRootId).toList(),
                        graphs));
    }

    /** Empty unless a graph is a plain view of TDB2. */
    static Optional<DatasetGraphTDB> storage(Graph graph) {
        return graph instanceof GraphTDB || graph instanceof GraphViewSwitchable
                ? Optional.ofNullable(TDBInternal.getDatasetGraphTDB(((GraphView) graph).getDataset()))
                : Optional.empty();
    }

    /** The predicates of all graphs, hidden ones too, found by skipping through an index. */
    static Optional<Set<Node>> predicates(DatasetGraph dataset) {
        DatasetGraphTDB storage = TDBInternal.getDatasetGraphTDB(beneathViews(dataset));
        if (storage == null) {
            return Optional.empty();
        }
        NodeTable nodes = storage.getQuadTable().getNodeTupleTable().getNodeTable();
        return predicateIndexes(storage).map(indexes -> {
            Set<Node> predicates = new HashSet<>();
            for (BPlusTree index : indexes) {
                index.distinctByKeyPrefix(NodeId.SIZE)
                        .forEachRemaining(
                                entry -> predicates.add(nodes.getNodeForNodeId(NodeIdFactory.get(entry.getKey(), 0))));
            }
            return predicates;
        });
    }

    /** Looks through the wrappers that are known to add no triples. */
    private static DatasetGraph beneathViews(DatasetGraph dataset) {
        if (dataset instanceof DynamicDatasetGraph from) {
            return beneathViews(from.getOriginal());
        }
        boolean addsNothing =
                dataset instanceof DatasetGraphFilteredView || !(dataset instanceof DatasetGraphWrapperView);
        return addsNothing && dataset instanceof DatasetGraphWrapper wrapper
                ? beneathViews(wrapper.getWrapped())
                : dataset;
    }

    /** For triples and for quads, the index that starts with the predicate. A store can be set up without them. */
    private static Optional<List<BPlusTree>> predicateIndexes(DatasetGraphTDB storage) {
        BPlusTree triples = predicateIndex(storage.getTripleTable().getNodeTupleTable());
        BPlusTree quads = predicateIndex(storage.getQuadTable().getNodeTupleTable());
        return triples == null || quads == null ? Optional.empty() : Optional.of(List.of(triples, quads));
    }

    private static @Nullable BPlusTree predicateIndex(NodeTupleTable table) {
        for (TupleIndex index : table.getTupleTable().getIndexes()) {
            if (index instanceof TupleIndexRecord records
                    && records.getName().startsWith("P")
                    && records.getRangeIndex() instanceof BPlusTree tree) {
                return tree;
            }
        }
        return null;
    }
}
