package akin.jena.sparql;

import akin.core.AkinException;
import akin.core.WrongCallException;
import akin.jena.GraphSource;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.apache.jena.graph.Graph;
import org.apache.jena.graph.Node;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.Quad;
import org.apache.jena.sparql.engine.ExecutionContext;
import org.apache.jena.sparql.function.FunctionEnv;
import org.apache.jena.sparql.util.Context;
import org.apache.jena.sparql.util.Symbol;
import org.jspecify.annotations.Nullable;

/** What one run of a query keeps between rows: a view of each graph that it calls Akin in. */
final class Execution {
    private static final Symbol KEY = Symbol.create("urn:akin:execution");
    private static final int MOST_HELD = 4;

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
        private final Map<List<String>, Workers> held = new HashMap<>();
        private @Nullable Cache<List<String>, Workers> whileMemoryLasts;

        private final IdentityHashMap<Definition<?>, Map.Entry<List<Node>, List<List<Node>>>> lastTables =
                new IdentityHashMap<>(2);

        private View(Graph graph) {
            this.graph = graph;
            source = newSource();
        }

        Graph graph() {
            return graph;
        }

        /** Throws an {@link AkinException} if the options can't be used in this graph. */
        <W> W open(Setup<W> setup, List<String> settings) {
            return workers(settings).open(setup);
        }

        /** A call that follows another pattern runs for each of its rows, often with the same inputs. */
        List<List<Node>> table(Definition<?> definition, List<Node> inputs, Supplier<List<List<Node>>> rows) {
            Map.Entry<List<Node>, List<List<Node>>> last = lastTables.get(definition);
            if (last == null || !last.getKey().equals(inputs)) {
                last = Map.entry(inputs, rows.get());
                lastTables.put(definition, last);
            }
            return last.getValue();
        }

        <W> Outcome<W> outcome(Setup<W> setup, List<String> settings) {
            return workers(settings).outcome(setup);
        }

        /**
         * A source holds on to every index that it has found. So only a query's first few choices of graph and options share a
         * view's, and one that varies them can't keep more indexes than the heap has room for.
         */
        private Workers workers(List<String> settings) {
            Workers known = held.get(settings);
            if (known != null) {
                return known;
            }
            if (heldInAllViews < MOST_HELD) {
                heldInAllViews++;
                return held.computeIfAbsent(settings, unused -> new Workers(source, settings));
            }
            if (whileMemoryLasts == null) {
                whileMemoryLasts = Caffeine.newBuilder()
                        .softValues()
                        .executor(Runnable::run)
                        .build();
            }
            return whileMemoryLasts.get(settings, unused -> new Workers(newSource(), settings));
        }

        private GraphSource newSource() {
            return new GraphSource(ExecutionContext.create(dataset, graph, context));
        }
    }

    /** The workers of all calls that have the same options, in one graph. */
    private static final class Workers {
        private final GraphSource source;
        private final List<String> settings;
        private final IdentityHashMap<Setup<?>, Outcome<?>> outcomes = new IdentityHashMap<>(2);

        Workers(GraphSource source, List<String> settings) {
            this.source = source;
            this.settings = settings;
        }

        <W> W open(Setup<W> setup) {
            W worker = setup.parse(settings).open(source);
            outcomes.put(setup, () -> worker);
            return worker;
        }

        @SuppressWarnings("unchecked") // Each outcome is filed under the setup that made it.
        <W> Outcome<W> outcome(Setup<W> setup) {
            Outcome<?> known = outcomes.get(setup);
            if (known == null) {
                known = attempt(setup);
                outcomes.put(setup, known);
            }
            return (Outcome<W>) known;
        }

        private <W> Outcome<W> attempt(Setup<W> setup) {
            try {
                W worker = open(setup);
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
    private int heldInAllViews;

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
