package akin.bench;

import akin.loader.Store;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import org.apache.jena.query.Query;
import org.apache.jena.query.QueryFactory;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.exec.QueryExec;
import org.apache.jena.sparql.expr.NodeValue;
import org.apache.jena.sparql.function.FunctionBase2;
import org.apache.jena.sparql.function.FunctionRegistry;
import org.apache.jena.system.Txn;
import org.apache.jena.tdb2.sys.TDBInternal;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.Blackhole;

/** A million pairs through SPARQL, in process on TDB2, beside a function that only makes up a number. */
@State(Scope.Benchmark)
public class SparqlBenchmark {
    private static final int SIDE = 1_000;
    private static final Map<String, String> CALLS = Map.of(
            "stub", "BIND(<urn:bench:stub>(?a, ?b) AS ?score)",
            "function", "BIND(<urn:akin:taxo#lin>(?a, ?b, 'relations=is_a') AS ?score)",
            "property", "?score <urn:akin:taxo#lin> (?a ?b 'relations=is_a')");

    @Param("function")
    private String form;

    private DatasetGraph store;
    private Query query;

    @Setup
    public void load() throws IOException {
        Workspace workspace = Workspace.current();
        store = Store.open(workspace.store());
        FunctionRegistry.get().put("urn:bench:stub", iri -> new Stub());
        query = QueryFactory.create("SELECT ?score { VALUES ?a { %s } VALUES ?b { %s } %s }"
                .formatted(iris(workspace.draw(SIDE, 3)), iris(workspace.draw(SIDE, 4)), CALLS.get(form)));
    }

    @TearDown
    public void close() {
        TDBInternal.expel(store);
    }

    private static String iris(List<Workspace.Term> terms) {
        return terms.stream().map(term -> "<" + term.iri() + ">").collect(Collectors.joining(" "));
    }

    @Benchmark
    public void million(Blackhole sink) {
        Txn.executeRead(store, () -> {
            try (QueryExec execution = QueryExec.dataset(store).query(query).build()) {
                execution.select().forEachRemaining(row -> sink.consume(Objects.requireNonNull(row.get("score"))));
            }
        });
    }

    private static final class Stub extends FunctionBase2 {
        private final SplittableRandom random = new SplittableRandom(1);

        @Override
        public NodeValue exec(NodeValue a, NodeValue b) {
            return NodeValue.makeDouble(random.nextDouble());
        }
    }
}
