package akin.jena;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.jena.dboe.base.file.Location;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.query.TxnType;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.Quad;
import org.apache.jena.system.Txn;
import org.apache.jena.tdb2.DatabaseMgr;
import org.apache.jena.tdb2.sys.TDBInternal;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class Tdb2AbortsTest {
    @ParameterizedTest
    @EnumSource(names = {"WRITE", "READ_PROMOTE"})
    void whatIsWrittenAfterAnAbortOutlastsTheProcess(TxnType type, @TempDir Path folder) {
        DatasetGraph store = DatabaseMgr.connectDatasetGraph(Location.create(folder));
        Tdb2Aborts.guard(store);
        store.executeWrite(() -> store.add(quad("before")));
        if (type == TxnType.READ_PROMOTE) {
            DatabaseMgr.compact(store, true);
            Tdb2Aborts.guard(store);
        }
        store.begin(type);
        store.add(quad("aborted"));
        readFromTheFile(store);
        store.abort();
        store.end();
        store.executeRead(() -> readFromTheFile(store));
        Txn.exec(store, type, () -> store.add(quad("after")));
        TDBInternal.expel(store);

        DatasetGraph reopened = DatabaseMgr.connectDatasetGraph(Location.create(folder));
        assertThat(reopened.calculateRead(() -> readFromTheFile(reopened)))
                .containsExactly(quad("before"), quad("after"));
        TDBInternal.expel(reopened);
    }

    private static List<Quad> readFromTheFile(DatasetGraph store) {
        List<Quad> quads = new ArrayList<>();
        Tdb2Quads.forEach(store, quads::add);
        return quads;
    }

    private static Quad quad(String name) {
        Node node = NodeFactory.createURI("urn:x:" + name);
        return Quad.create(node, node, node, node);
    }
}
