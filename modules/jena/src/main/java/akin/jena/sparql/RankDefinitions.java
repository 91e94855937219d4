package akin.jena.sparql;

import static akin.jena.sparql.Definition.quantity;
import static akin.jena.sparql.Definition.table;
import static akin.jena.sparql.Krank.NAMESPACE;

import akin.api.Option;
import akin.api.Options;
import akin.api.Resolver;
import akin.api.Similarity;
import akin.api.ranking.Ranker;
import akin.api.ranking.Ranker.Among;
import akin.api.ranking.Scope;
import akin.core.WrongCallException;
import akin.jena.GraphSource;
import akin.jena.RankGraphs;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import org.apache.jena.graph.Node;
import org.apache.jena.sparql.expr.NodeValue;
import org.apache.jena.sparql.util.FmtUtils;
import org.jspecify.annotations.Nullable;

/** The {@code krank:} names that use a ranking model. */
final class RankDefinitions {
    private static final String GRAPH = "graph";

    /** A ranker for each model that a call's rows name. */
    private static final class Rankers {
        private final RankGraphs view;
        private final Scope.Choice hits;
        private final Map<Node, Optional<Ranker>> byModel = new HashMap<>();

        Rankers(GraphSource source, Scope.Choice hits) {
            view = new RankGraphs(source);
            this.hits = hits;
            if (!hits.equals(Scope.Choice.ALL)) {
                Scope.check(view, hits);
            }
        }

        Resolver resolver() {
            return new Similarity(view.source(), Options.DEFAULT, view.cancellation()).resolver();
        }

        Ranker open(Node model) {
            requireIri(model);
            String iri = model.isURI() ? model.getURI() : model.getLiteralLexicalForm();
            return new Ranker(view, view.model(iri), hits);
        }

        /** For a constant, whose faults are a wrong call. */
        void require(Node model) {
            byModel.put(model, Optional.of(open(model)));
        }

        /** For a row, which has no value without a model. A model that can't be read is refused all the same. */
        Ranker of(Node model) {
            return byModel.computeIfAbsent(model, this::attempt)
                    .orElseThrow(() -> new NoValueException("the model can't be used"));
        }

        private Optional<Ranker> attempt(Node model) {
            try {
                return Optional.of(open(model));
            } catch (WrongCallException e) {
                return Optional.empty();
            }
        }
    }

    private RankDefinitions() {}

    static List<Definition<?>> all() {
        Input<Rankers> term = Input.term("?term", Rankers::resolver);
        Input<Rankers> model = new Input<>("?model", RankDefinitions::requireIri, Rankers::require);
        List<Input<Rankers>> counted = List.of(term, model, Input.count("5"));
        List<Input<Rankers>> bounded = List.of(term, model, Input.of("0.05", RankDefinitions::requireGap));
        Setup<Rankers> plain = new Setup<>(List.of(), "", texts -> source -> new Rankers(source, Scope.Choice.ALL));
        Setup<Rankers> hits = new Setup<>(
                List.of(Option.UNDER.key(), GRAPH),
                "under=GO:0008150",
                texts -> source -> new Rankers(source, choice(texts)));
        String outputs = "?hit ?gap";
        return List.of(
                quantity(NAMESPACE + "score", "?score", List.of(term, model), plain, RankDefinitions::score),
                table(NAMESPACE + "nearest", outputs, counted, hits, call -> nearest(call, Among.SAME_ONTOLOGY)),
                table(NAMESPACE + "map", outputs, counted, hits, call -> nearest(call, Among.OTHER_ONTOLOGIES)),
                table(NAMESPACE + "within", outputs, bounded, hits, call -> within(call, Among.SAME_ONTOLOGY)),
                table(NAMESPACE + "mapWithin", outputs, bounded, hits, call -> within(call, Among.OTHER_ONTOLOGIES)));
    }

    private static Scope.Choice choice(Map<String, String> texts) {
        return new Scope.Choice(
                Optional.ofNullable(texts.get(GRAPH)).stream()
                        .flatMap(names -> Arrays.stream(names.strip().split("\\s+")))
                        .toList(),
                Optional.ofNullable(texts.get(Option.UNDER.key())));
    }

    private static void requireIri(Node model) {
        if (!model.isURI() && !Arguments.isText(model)) {
            throw new WrongCallException(FmtUtils.stringForNode(model) + " can't be a model; give the IRI of one");
        }
    }

    private static void requireGap(Node gap) {
        if (Arguments.number(gap).orElse(-1) < 0) {
            throw new WrongCallException("the gap must be a number from 0 up, not " + FmtUtils.stringForNode(gap));
        }
    }

    private static @Nullable NodeValue score(Arguments<Rankers> call) {
        Ranker ranker = call.worker().of(call.value(1));
        return Values.real(ranker.score(call.term(0, ranker.scope().similarity())));
    }

    private static List<List<Node>> nearest(Arguments<Rankers> call, Among among) {
        OptionalInt count = call.count(2);
        return count.isEmpty() ? List.of() : hits(call, among, count.getAsInt(), Double.POSITIVE_INFINITY);
    }

    private static List<List<Node>> within(Arguments<Rankers> call, Among among) {
        OptionalDouble gap = call.number(2);
        return gap.isEmpty() ? List.of() : hits(call, among, Integer.MAX_VALUE, gap.getAsDouble());
    }

    private static List<List<Node>> hits(Arguments<Rankers> call, Among among, int count, double within) {
        Ranker ranker = call.worker().of(call.value(1));
        return ranker.nearest(call.resolution(0, ranker.scope().similarity().resolver()), among, count, within).stream()
                .map(hit -> Values.row(Values.iri(hit.iri()), Values.real(hit.gap())))
                .toList();
    }
}
