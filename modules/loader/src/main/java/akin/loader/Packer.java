package akin.loader;

import akin.core.CountingSort;
import akin.core.Reporter;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.jena.dboe.base.file.Location;
import org.apache.jena.dboe.base.record.Record;
import org.apache.jena.dboe.trans.bplustree.BPlusTree;
import org.apache.jena.dboe.trans.bplustree.rewriter.BPlusTreeRewriter;
import org.apache.jena.graph.Node;
import org.apache.jena.riot.thrift.ThriftConvert;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.tdb2.DatabaseMgr;
import org.apache.jena.tdb2.lib.NodeLib;
import org.apache.jena.tdb2.loader.base.CoLib;
import org.apache.jena.tdb2.store.NodeId;
import org.apache.jena.tdb2.store.NodeIdFactory;
import org.apache.jena.tdb2.store.nodetable.NodeTableTRDF;
import org.apache.jena.tdb2.store.nodetupletable.NodeTupleTable;
import org.apache.jena.tdb2.store.tupletable.TupleIndexRecord;
import org.apache.jena.tdb2.sys.TDBInternal;
import org.apache.thrift.TException;
import org.apache.thrift.TSerializer;
import org.apache.thrift.protocol.TCompactProtocol;

/**
 * Writes a dataset as a new TDB2 database. Each B+tree is packed from sorted records, as by Jena's xloader, which is many
 * times faster than inserting them. It is no transaction, so nobody may see the folder until this is done.
 */
final class Packer {
    private static final int WIDTH = 4;
    private static final int WRITE_BYTES = 1 << 16;

    /** Each node once, in the order of first use. Quads hold places in this list. */
    private final List<Node> nodes = new ArrayList<>();

    private final Map<Node, Integer> places = new HashMap<>();

    /** Graph, subject, predicate and object of each quad, end to end. */
    private final int[] quads;

    private Packer(DatasetGraph dataset) {
        IntStream.Builder all = IntStream.builder();
        dataset.findNG(Node.ANY, Node.ANY, Node.ANY, Node.ANY)
                .forEachRemaining(quad -> all.add(place(quad.getGraph()))
                        .add(place(quad.getSubject()))
                        .add(place(quad.getPredicate()))
                        .add(place(quad.getObject())));
        quads = all.build().toArray();
    }

    static void pack(DatasetGraph dataset, Path folder, Reporter reporter) {
        try (Reporter.Task task = reporter.begin("Storing", Reporter.UNKNOWN)) {
            Packer packer = new Packer(dataset);
            inDatabase(folder, database -> packer.write(database, task));
            // A database knows its packed trees only once it is opened again.
            inDatabase(
                    folder,
                    database -> database.executeWrite(() -> {
                        dataset.getDefaultGraph().find().forEach(database.getDefaultGraph()::add);
                        database.prefixes().putAll(dataset.prefixes());
                    }));
        }
    }

    private static void inDatabase(Path folder, Consumer<DatasetGraph> action) {
        DatasetGraph database = DatabaseMgr.connectDatasetGraph(Location.create(folder));
        try {
            action.accept(database);
        } finally {
            TDBInternal.expel(database, true);
        }
    }

    private int place(Node node) {
        return places.computeIfAbsent(node, unused -> {
            nodes.add(node);
            return nodes.size() - 1;
        });
    }

    private void write(DatasetGraph database, Reporter.Task task) {
        NodeTupleTable table =
                TDBInternal.getDatasetGraphTDB(database).getQuadTable().getNodeTupleTable();
        long[] ids = database.calculateWrite(
                () -> writeNodes((NodeTableTRDF) table.getNodeTable().baseNodeTable()));
        // Trees order ids as unsigned bytes. Two spellings of a number may share one, and then find one rank.
        long[] sorted =
                Arrays.stream(ids).map(id -> id ^ Long.MIN_VALUE).sorted().toArray();
        int[] ranks = Arrays.stream(ids)
                .mapToInt(id -> Arrays.binarySearch(sorted, id ^ Long.MIN_VALUE))
                .toArray();
        Arrays.setAll(quads, i -> ranks[quads[i]]);
        Arrays.setAll(sorted, rank -> sorted[rank] ^ Long.MIN_VALUE);
        Stream.of(table.getTupleTable().getIndexes()).parallel().forEach(index -> {
            int[] columns = index.getName().chars().map("GSPO"::indexOf).toArray();
            BPlusTree tree = (BPlusTree) ((TupleIndexRecord) index.baseTupleIndex()).getRangeIndex();
            CoLib.executeWrite(index, () -> pack(records(columns, sorted), tree));
        });
        task.advance(quads.length / WIDTH);
    }

    /** Returns each node's id. Numbers, dates and the like lie inside theirs. */
    private long[] writeNodes(NodeTableTRDF table) {
        long[] ids = new long[nodes.size()];
        List<Record> byHash = new ArrayList<>();
        // Each write to the table's file makes a system call, to ask for its length.
        ByteArrayOutputStream pending = new ByteArrayOutputStream();
        long written = table.getData().length();
        try {
            TSerializer thrift = new TSerializer(new TCompactProtocol.Factory());
            for (int place = 0; place < ids.length; place++) {
                Node node = nodes.get(place);
                byte[] id = new byte[NodeId.SIZE];
                NodeId inline = NodeId.inline(node);
                if (inline == null) {
                    // As text: by value, which is TDB2's own way, an integer would lose all but its last 64 bits.
                    byte[] term = thrift.serialize(ThriftConvert.convert(node, false));
                    NodeIdFactory.set(NodeIdFactory.createPtr(written + pending.size()), id);
                    pending.writeBytes(term);
                    if (pending.size() > WRITE_BYTES) {
                        written += flush(pending, table);
                    }
                    byHash.add(new Record(NodeLib.hash(node).getBytes(), id));
                } else {
                    NodeIdFactory.set(inline, id);
                }
                ids[place] = ByteBuffer.wrap(id).getLong();
            }
        } catch (TException e) {
            throw new IllegalStateException(e);
        }
        flush(pending, table);
        Record[] records = byHash.toArray(Record[]::new);
        Arrays.parallelSort(records, Comparator.comparing(Record::getKey, Arrays::compareUnsigned));
        // Texts that differ only in their direction share a hash, and so an id in TDB2.
        pack(
                IntStream.range(0, records.length)
                        .filter(i -> i == 0 || !Record.keyEQ(records[i - 1], records[i]))
                        .mapToObj(i -> records[i])
                        .iterator(),
                (BPlusTree) table.getIndex());
        table.getData().sync();
        return ids;
    }

    private static int flush(ByteArrayOutputStream pending, NodeTableTRDF table) {
        int size = pending.size();
        table.getData().write(pending.toByteArray());
        pending.reset();
        return size;
    }

    /** Each distinct quad, with its columns in this order, sorted. */
    private Iterator<Record> records(int[] columns, long[] ids) {
        int[] order = sort(columns, ids.length);
        return IntStream.range(0, order.length)
                .filter(i -> i == 0
                        || !Arrays.equals(quads, order[i - 1], order[i - 1] + WIDTH, quads, order[i], order[i] + WIDTH))
                .mapToObj(i -> {
                    ByteBuffer key = ByteBuffer.allocate(WIDTH * NodeId.SIZE);
                    for (int column : columns) {
                        key.putLong(ids[quads[order[i] + column]]);
                    }
                    return new Record(key.array(), null);
                })
                .iterator();
    }

    /** Where each quad starts, after one counting sort for each column, from the last. */
    private int[] sort(int[] columns, int ranks) {
        int[] order = IntStream.range(0, quads.length / WIDTH).toArray();
        for (int c = WIDTH - 1; c >= 0; c--) {
            int column = columns[c];
            order = CountingSort.sorted(order, ranks, quad -> quads[quad * WIDTH + column]);
        }
        return Arrays.stream(order).map(quad -> quad * WIDTH).toArray();
    }

    private static void pack(Iterator<Record> records, BPlusTree tree) {
        if (records.hasNext()) {
            BPlusTreeRewriter.packIntoBPlusTree(
                    records,
                    tree.getParams(),
                    tree.getRecordFactory(),
                    tree.getStateManager().getBufferChannel(),
                    tree.getNodeManager().getBlockMgr(),
                    tree.getRecordsMgr().getBlockMgr());
        }
    }
}
