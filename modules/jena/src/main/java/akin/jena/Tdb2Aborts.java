package akin.jena;

import java.util.List;
import org.apache.jena.dboe.base.file.BinaryDataFile;
import org.apache.jena.dboe.transaction.txn.Transaction;
import org.apache.jena.dboe.transaction.txn.TransactionCoordinator;
import org.apache.jena.dboe.transaction.txn.TransactionListener;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.util.Symbol;
import org.apache.jena.tdb2.store.DatasetGraphTDB;
import org.apache.jena.tdb2.store.StoragePrefixesTDB;
import org.apache.jena.tdb2.store.nodetable.NodeTableTRDF;
import org.apache.jena.tdb2.store.nodetupletable.NodeTupleTable;
import org.apache.jena.tdb2.sys.TDBInternal;

/**
 * Keeps an aborted write from ruining the next one. Jena 5.6 cuts the files of nodes back, but goes on writing where they
 * had ended, so new ids point into a hole. TDB2's cache hides that until the store is next opened (Jena's GH-3877).
 */
public final class Tdb2Aborts implements TransactionListener {
    private static final Symbol GUARDED = Symbol.create("urn:akin:abortsGuarded");

    private final DatasetGraphTDB storage;
    private volatile boolean cutBack;

    private Tdb2Aborts(DatasetGraphTDB storage) {
        this.storage = storage;
    }

    /** Comes before a store's first write, and again after compaction, which replaces its files. */
    public static synchronized void guard(DatasetGraph store) {
        DatasetGraphTDB storage = TDBInternal.requireStorage(store);
        TransactionCoordinator transactions = storage.getTxnSystem().getTxnMgr();
        if (!transactions.equals(store.getContext().get(GUARDED))) {
            transactions.modifyConfig(() -> transactions.addListener(new Tdb2Aborts(storage)));
            store.getContext().set(GUARDED, transactions);
        }
    }

    @Override
    public void notifyAbortStart(Transaction transaction) {
        if (transaction.isWriteTxn()) {
            cutBack = true;
        }
    }

    @Override
    public void notifyTxnStart(Transaction transaction) {
        if (transaction.isWriteTxn() && cutBack) {
            for (NodeTupleTable table : List.of(
                    storage.getQuadTable().getNodeTupleTable(),
                    ((StoragePrefixesTDB) storage.getStoragePrefixes()).getNodeTupleTable())) {
                if (table.getNodeTable().baseNodeTable() instanceof NodeTableTRDF nodes) {
                    lengthen(nodes.getData());
                }
            }
            cutBack = false;
        }
    }

    @Override
    public void notifyPromoteFinish(Transaction transaction) {
        notifyTxnStart(transaction);
    }

    /** A write after a read goes to the old end, and a read flushes it. The file then ends where Jena takes it to. */
    private static void lengthen(BinaryDataFile file) {
        file.read(0, new byte[1]);
        file.write(new byte[1]);
        file.read(0, new byte[1]);
    }
}
