package akin.jena.sparql;

import akin.core.AkinException;
import akin.core.WrongCallException;
import akin.jena.GraphSource;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.apache.jena.graph.Graph;
import org.apache.jena.graph.Node;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.Quad;
import org.apache.jena.sparql.engine.ExecutionContext;
import org.apache.jena.sparql.function.FunctionEnv;
import org.apache.jena.sparql.util.Context;
import org.apache.jena.sparql.util.Symbol;

/** What one run of a query keeps between rows: a view of each graph that it calls Akin in. */
final class Execution {
    private static final Symbol KEY = Symbol.create("urn:akin:execution");

    /** A call's options, applied to a graph. */
    @FunctionalInterface
    interface Outcome<W> {
        /** Throws {@link NoValueException} if they can't be used there. */
        W worker();
    }

    /** One graph. */
    final class View {
        private final Graph graph;
        private final GraphSource source;
        private final IdentityHashMap<Setup<?>, Map<List<String>, Outcome<?>>> outcomes = new IdentityHashMap<>();

        private View(Graph graph) {
            this.graph = graph;
            source = new GraphSource(ExecutionContext.create(dataset, graph, context));
        }

        Graph graph() {
            return graph;
        }

        /** Throws an {@link AkinException} if the options can't be used in this graph. */
        <W> W open(Setup<W> setup, List<String> settings) {
            W worker = setup.parse(settings).open(source);
            known(setup).put(settings, () -> worker);
            return worker;
        }

        @SuppressWarnings("unchecked") // Each outcome is filed under the setup that made it.
        <W> Outcome<W> outcome(Setup<W> setup, List<String> settings) {
            Map<List<String>, Outcome<?>> known = known(setup);
            Outcome<?> outcome = known.get(settings);
            if (outcome == null) {
                outcome = attempt(setup, settings);
                known.put(settings, outcome);
            }
            return (Outcome<W>) outcome;
        }

        private Map<List<String>, Outcome<?>> known(Setup<?> setup) {
            return outcomes.computeIfAbsent(setup, unused -> new HashMap<>());
        }

        private <W> Outcome<W> attempt(Setup<W> setup, List<String> settings) {
            try {
                W worker = open(setup, settings);
                return () -> worker;
            } catch (AkinException e) {
                return () -> {
                    throw new NoValueException(String.valueOf(e.getMessage()));
                };
            }
        }
    }

    private final DatasetGraph dataset;
    private final Context context;
    private final View defaultView;
    private final Map<Node, Optional<View>> byName = new HashMap<>();
    private final IdentityHashMap<Graph, View> byGraph = new IdentityHashMap<>();

    private Execution(ExecutionContext query, Graph defaultGraph) {
        dataset = query.getDataset();
        context = query.getContext();
        defaultView = new View(defaultGraph);
    }

    static Execution begin(ExecutionContext query, Graph defaultGraph) {
        Execution execution = new Execution(query, defaultGraph);
        query.getContext().set(KEY, execution);
        return execution;
    }

    static Execution require(FunctionEnv env) {
        Execution execution = env.getContext() == null ? null : env.getContext().get(KEY);
        if (execution == null) {
            throw Refusals.of(new WrongCallException("Akin's functions can't tell which graph they are in here. "
                    + "Write their names in the query, not through CALL, "
                    + "and run it with Jena's standard QueryEngineRegistry"));
        }
        return execution;
    }

    View defaultView() {
        return defaultView;
    }

    /** Every GRAPH around a call is a {@link GraphScope}, which takes its graph from here. Any other is the default. */
    View view(Graph activeGraph) {
        return byGraph.isEmpty() ? defaultView : Objects.requireNonNullElse(byGraph.get(activeGraph), defaultView);
    }

    /** Empty for a graph that the query sees nothing of, since TDB2 owns up to hidden graphs when asked by name. */
    Optional<View> view(Node name) {
        return byName.computeIfAbsent(name, unused -> {
            boolean exists = Quad.isUnionGraph(name)
                    || Quad.isDefaultGraph(name)
                    || (!name.isLiteral() && dataset.containsGraph(name));
            Optional<View> view = exists
                    ? Optional.of(new View(dataset.getGraph(name))).filter(found -> !found.source.isEmpty())
                    : Optional.empty();
            view.ifPresent(visible -> byGraph.put(visible.graph, visible));
            return view;
        });
    }
}
