package akin.jena.sparql;

import static akin.jena.sparql.Definition.lookup;
import static akin.jena.sparql.Definition.quantity;
import static akin.jena.sparql.Definition.table;
import static akin.jena.sparql.Taxo.NAMESPACE;

import akin.api.Members;
import akin.api.Option;
import akin.api.Options;
import akin.api.PValues;
import akin.api.Reduction;
import akin.api.SetSimilarity;
import akin.core.Linkage;
import akin.core.WrongCallException;
import akin.jena.EntityVocabulary;
import akin.jena.NodeValues;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.jena.graph.Node;
import org.apache.jena.sparql.expr.NodeValue;
import org.jspecify.annotations.Nullable;

/** The {@code taxo:} names that compare sets of terms. */
final class SetDefinitions {
    /** A worker with the settings that only its own call has. */
    private record With<S>(Sets sets, S settings) {}

    /** @param pValues the property that holds the terms' p-values */
    private record Grouping(Linkage linkage, Optional<String> pValues) {}

    private static final String LINKAGE = "linkage";
    private static final String P_VALUES = "p";

    private static final Set<Option> OF_SEARCH = EnumSet.complementOf(EnumSet.of(Option.ALPHA, Option.BETA));
    private static final Set<Option> OF_PAIR = EnumSet.complementOf(EnumSet.of(Option.ALPHA, Option.BETA, Option.MIN));
    private static final Set<Option> OF_TERMS =
            EnumSet.complementOf(EnumSet.of(Option.ALPHA, Option.BETA, Option.MIN, Option.COMBINE));

    private SetDefinitions() {}

    static List<Definition<?>> all() {
        List<Input<Sets>> pair = List.of(set("?setA", sets -> sets), set("?setB", sets -> sets));
        return List.of(
                quantity(NAMESPACE + "compare", "?score", pair, setup(OF_PAIR), SetDefinitions::compare),
                table(
                        NAMESPACE + "search",
                        "?entity ?score",
                        List.of(set("?set", sets -> sets), Input.count("10")),
                        setup(OF_SEARCH),
                        SetDefinitions::search),
                table(
                        NAMESPACE + "bestMatch",
                        "?term ?match ?ancestor ?score",
                        pair,
                        setup(OF_PAIR),
                        SetDefinitions::bestMatch),
                quantity(
                        NAMESPACE + "pValue",
                        "?p",
                        List.<Input<With<PValues>>>of(set("?set", With::sets), set("?entity", With::sets)),
                        setup(OF_PAIR, List.of(PValues.SAMPLES, PValues.SEED), SetDefinitions::sampling),
                        SetDefinitions::pValue),
                table(
                        NAMESPACE + "reduce",
                        "?term ?representative",
                        List.<Input<With<Grouping>>>of(set("?set", With::sets), Input.number("0.7")),
                        setup(OF_TERMS, List.of(LINKAGE, P_VALUES), SetDefinitions::grouping),
                        SetDefinitions::reduce),
                lookup(
                        NAMESPACE + "entity",
                        "?entity",
                        List.of(set("\"TP53\"", sets -> sets)),
                        setup(EnumSet.of(Option.VIA)),
                        SetDefinitions::entity));
    }

    static <W> Input<W> set(String example, Function<W, Sets> sets) {
        return new Input<>(
                example,
                SetDefinitions::requireSet,
                (worker, value) -> sets.apply(worker).check(value));
    }

    private static void requireSet(Node value) {
        for (Node name : value instanceof InlineList list ? list.get() : List.of(value)) {
            if (name.isConcrete() && !name.isBlank() && !Sets.isName(name)) {
                throw new WrongCallException(
                        Input.show(name) + " can't be a term or a set; give an IRI, or a string that"
                                + " holds ids, a code or a label, or a list of those");
            }
        }
    }

    private static Setup<Sets> setup(Set<Option> accepted) {
        return new Setup<>(accepted.stream().map(Option::key).toList(), "via=taxo:annotation", texts -> {
            Options options = SetSimilarity.requireSimilarity(Options.parse(Option.among(texts)));
            return source -> new Sets(source, options);
        });
    }

    private static <S> Setup<With<S>> setup(
            Set<Option> accepted, List<String> more, Function<Map<String, String>, S> parser) {
        Setup<Sets> common = setup(accepted);
        return new Setup<>(Stream.concat(common.keys().stream(), more.stream()).toList(), common.example(), texts -> {
            Setup.Opener<Sets> sets = common.parser().apply(texts);
            S settings = parser.apply(texts);
            return source -> new With<>(sets.open(source), settings);
        });
    }

    private static PValues sampling(Map<String, String> texts) {
        return PValues.parse(
                Optional.ofNullable(texts.get(PValues.SAMPLES)), Optional.ofNullable(texts.get(PValues.SEED)));
    }

    private static Grouping grouping(Map<String, String> texts) {
        return new Grouping(
                Options.parseLinkage(texts.getOrDefault(LINKAGE, "complete")),
                Optional.ofNullable(texts.get(P_VALUES)).map(text -> Options.parseProperty(P_VALUES, text)));
    }

    private static @Nullable NodeValue compare(Arguments<Sets> call) {
        Sets sets = call.worker();
        return Values.real(sets.similarity()
                .score(
                        sets.members(call.value(0)).set(),
                        sets.members(call.value(1)).set()));
    }

    private static List<List<Node>> search(Arguments<Sets> call) {
        Sets sets = call.worker();
        OptionalInt count = call.count(1);
        if (count.isEmpty()) {
            return List.of();
        }
        return sets.similarity().search(sets.members(call.value(0)).set(), count.getAsInt()).stream()
                .map(hit -> Values.row(entityValue(hit.iri()), Values.real(hit.score())))
                .toList();
    }

    /** A match with no common ancestor gets no row, since an unbound node would join with everything. */
    private static List<List<Node>> bestMatch(Arguments<Sets> call) {
        Sets sets = call.worker();
        return sets.similarity().bestMatches(sets.members(call.value(0)), sets.members(call.value(1))).stream()
                .flatMap(match -> match.ancestor().stream()
                        .map(ancestor -> Values.row(
                                Values.iri(match.term()),
                                Values.iri(match.match()),
                                Values.iri(ancestor),
                                Values.real(match.score()))))
                .toList();
    }

    private static @Nullable NodeValue pValue(Arguments<With<PValues>> call) {
        Sets sets = call.worker().sets();
        Members query = sets.members(call.value(0));
        Members target = sets.members(call.value(1));
        return Values.real(call.worker().settings().of(sets.similarity(), query.set(), List.of(target.set()))[0]);
    }

    private static List<List<Node>> reduce(Arguments<With<Grouping>> call) {
        Sets sets = call.worker().sets();
        Grouping grouping = call.worker().settings();
        OptionalDouble least = call.number(1);
        if (least.isEmpty()) {
            return List.of();
        }
        return Reduction.of(
                        sets.terms(),
                        sets.members(call.value(0)).list(),
                        grouping.linkage(),
                        least.getAsDouble(),
                        term -> grouping.pValues()
                                .map(property -> NodeValues.least(sets.source(), term.iri(), property))
                                .orElse(Double.NaN))
                .entrySet()
                .stream()
                .map(pair -> Values.row(
                        Values.iri(pair.getKey().iri()),
                        Values.iri(pair.getValue().iri())))
                .toList();
    }

    private static @Nullable NodeValue entity(Arguments<Sets> call) {
        return call.worker()
                .members(call.value(0))
                .entity()
                .map(SetDefinitions::entityValue)
                .orElse(null);
    }

    private static NodeValue entityValue(String name) {
        return NodeValue.makeNode(EntityVocabulary.node(name));
    }
}
