package akin.jena;

import akin.core.Cancellation;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.apache.jena.query.QueryCancelledException;
import org.apache.jena.sparql.algebra.op.OpBGP;
import org.apache.jena.sparql.core.BasicPattern;
import org.apache.jena.sparql.core.Var;
import org.apache.jena.sparql.engine.ExecutionContext;
import org.apache.jena.sparql.engine.QueryIterator;
import org.apache.jena.sparql.engine.binding.Binding;
import org.apache.jena.sparql.engine.iterator.QueryIterRoot;
import org.apache.jena.sparql.engine.main.QC;
import org.apache.jena.tdb2.store.DatasetGraphTDB;
import org.jspecify.annotations.Nullable;

/**
 * The triples of an active graph, read as a query reads them. {@code Graph.find} would not do: on TDB2, access control
 * is a filter that only the query engine applies.
 */
final class Triples implements Cancellation {
    private static final Var S = Var.alloc("s");
    private static final Var P = Var.alloc("p");
    private static final Var O = Var.alloc("o");

    /** Up to here, TDB2's own cache of nodes is the cheaper way. */
    private static final int FEW_NODES = 2_000;

    private final ExecutionContext context;
    private final Footprint footprint = new Footprint();
    private long nodesRead;
    private @Nullable Tdb2Nodes bulk;

    Triples(ExecutionContext context) {
        this.context = context;
    }

    @Override
    public void check() {
        AtomicBoolean signal = context.getCancelSignal();
        if (signal != null && signal.get()) {
            throw new QueryCancelledException();
        }
    }

    Footprint footprint() {
        return footprint;
    }

    void forEach(Node predicate, BiConsumer<Node, Node> subjectAndObject) {
        match(S, predicate, O, row -> subjectAndObject.accept(node(row, S), node(row, O)));
    }

    void forEachSubject(Node predicate, Node object, Consumer<Node> subject) {
        match(S, predicate, object, row -> subject.accept(node(row, S)));
    }

    List<Node> objects(Node subject, Node predicate) {
        List<Node> objects = new ArrayList<>();
        match(subject, predicate, O, row -> objects.add(node(row, O)));
        return objects;
    }

    /** Every predicate of this graph, and perhaps others of its dataset. */
    Set<Node> possiblePredicates() {
        if (context.getDataset() instanceof MemoryDataset memory) {
            return memory.predicates();
        }
        return Tdb2.predicates(context.getDataset()).orElseGet(() -> {
            Set<Node> predicates = new HashSet<>();
            match(S, P, O, row -> predicates.add(row.get(P)));
            return predicates;
        });
    }

    boolean isEmpty() {
        return !has(S, P, O);
    }

    /** Any of the three may be a variable. */
    boolean has(Node subject, Node predicate, Node object) {
        QueryIterator rows = open(subject, predicate, object);
        try {
            return rows.hasNext();
        } finally {
            rows.close();
        }
    }

    /** Any of the three may be a variable. */
    void match(Node subject, Node predicate, Node object, Consumer<Binding> action) {
        QueryIterator rows = open(subject, predicate, object);
        try {
            while (rows.hasNext()) {
                check();
                action.accept(rows.next());
            }
        } finally {
            rows.close();
        }
    }

    /** A value in a row that {@link #match} gave. */
    Node node(Binding row, Var variable) {
        if (++nodesRead == FEW_NODES) {
            bulk = storage().flatMap(Tdb2Nodes::of).orElse(null);
        }
        return bulk == null ? row.get(variable) : bulk.get(row, variable);
    }

    /** Empty unless the active graph is a plain view of TDB2. Reading it directly would pass by access control. */
    Optional<DatasetGraphTDB> storage() {
        return Tdb2.storage(context.getActiveGraph());
    }

    private QueryIterator open(Node subject, Node predicate, Node object) {
        footprint.note(subject, predicate, object);
        OpBGP pattern = new OpBGP(BasicPattern.wrap(List.of(Triple.create(subject, predicate, object))));
        return QC.execute(pattern, QueryIterRoot.create(context), context);
    }
}
