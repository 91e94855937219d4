package akin.jena.sparql;

import static akin.jena.sparql.Definition.lookup;
import static akin.jena.sparql.Definition.quantity;
import static akin.jena.sparql.Definition.table;
import static akin.jena.sparql.Taxo.NAMESPACE;

import akin.api.Explanation;
import akin.api.Option;
import akin.api.Options;
import akin.api.Resolution;
import akin.api.Resolver;
import akin.api.Similarity;
import akin.core.WrongCallException;
import akin.taxonomy.TermMeasure;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.apache.jena.graph.Node;
import org.apache.jena.sparql.expr.NodeValue;
import org.jspecify.annotations.Nullable;

/** The {@code taxo:} names that take single terms. */
final class TermDefinitions {
    private static final Set<Option> OF_INDEX =
            EnumSet.of(Option.IC, Option.RELATIONS, Option.VIA, Option.EXCLUDE_EVIDENCE);
    private static final Set<Option> OF_MEASURE = EnumSet.range(Option.IC, Option.EXCLUDE_EVIDENCE);
    private static final Set<Option> OF_NEAREST = EnumSet.complementOf(EnumSet.of(Option.COMBINE));
    private static final Set<Option> OF_EXPLAIN = EnumSet.complementOf(EnumSet.of(Option.MIN));

    private TermDefinitions() {}

    static List<Definition<?>> all() {
        List<Input<Similarity>> pair = List.of(input("?a"), input("?b"));
        List<Input<Similarity>> term = List.of(input("?term"));
        Setup<Similarity> ofIndex = setup(OF_INDEX, options -> options);

        List<Definition<?>> all = new ArrayList<>();
        for (TermMeasure measure : TermMeasure.values()) {
            Setup<Similarity> setup = setup(OF_MEASURE, options -> options.with(measure));
            all.add(quantity(NAMESPACE + measure.key(), "?score", pair, setup, TermDefinitions::score));
        }
        all.add(quantity(NAMESPACE + "ic", "?value", term, ofIndex, TermDefinitions::ic));
        all.add(quantity(NAMESPACE + "depth", "?value", term, ofIndex, TermDefinitions::depth));
        all.add(lookup(NAMESPACE + "term", "?term", List.of(input("\"GO:0006915\"")), ofIndex, TermDefinitions::term));
        all.add(lookup(NAMESPACE + "commonAncestor", "?ancestor", pair, ofIndex, TermDefinitions::commonAncestor));
        all.add(table(
                NAMESPACE + "explain",
                "?key ?value",
                List.of(termOrSet("?a"), termOrSet("?b")),
                new Setup<>(OF_EXPLAIN.stream().map(Option::key).toList(), "ic=seco", texts -> {
                    Options options = Options.parse(Option.among(texts));
                    return source -> new Sets(source, options);
                }),
                TermDefinitions::explain));
        all.add(table(
                NAMESPACE + "nearest",
                "?hit ?score",
                List.of(input("?term"), Input.count("10")),
                setup(OF_NEAREST, options -> options),
                TermDefinitions::nearest));
        return all;
    }

    private static Input<Similarity> input(String example) {
        return Input.term(example, Similarity::resolver);
    }

    private static Input<Sets> termOrSet(String example) {
        Input<Similarity> term = input(example);
        Input<Sets> set = SetDefinitions.set(example, sets -> sets);
        return new Input<>(example, set.checkForm(), (sets, value) -> {
            if (sets.isSet(value)) {
                sets.check(value);
            } else {
                term.checkAgainst().accept(sets.terms(), value);
            }
        });
    }

    private static Setup<Similarity> setup(Set<Option> accepted, UnaryOperator<Options> implied) {
        return new Setup<>(accepted.stream().map(Option::key).toList(), "ic=seco", texts -> {
            Options options = implied.apply(Options.parse(Option.among(texts)));
            return source -> new Similarity(source, options, source.cancellation());
        });
    }

    private static @Nullable NodeValue score(Arguments<Similarity> call) {
        Similarity similarity = call.worker();
        return Values.real(similarity.score(call.term(0, similarity), call.term(1, similarity)));
    }

    private static @Nullable NodeValue ic(Arguments<Similarity> call) {
        return Values.real(call.worker().ic(call.term(0, call.worker())));
    }

    private static @Nullable NodeValue depth(Arguments<Similarity> call) {
        OptionalInt depth = call.worker().depth(call.term(0, call.worker()));
        return depth.isPresent() ? NodeValue.makeInteger(depth.getAsInt()) : null;
    }

    private static @Nullable NodeValue term(Arguments<Similarity> call) {
        return call.resolution(0, call.worker().resolver()) instanceof Resolution.Found found
                ? Values.iri(found.iri())
                : null;
    }

    private static @Nullable NodeValue commonAncestor(Arguments<Similarity> call) {
        Similarity similarity = call.worker();
        OptionalInt ancestor = similarity.commonAncestor(call.term(0, similarity), call.term(1, similarity));
        return ancestor.isEmpty()
                ? null
                : similarity.terms().iri(ancestor.getAsInt()).map(Values::iri).orElse(null);
    }

    private static List<List<Node>> nearest(Arguments<Similarity> call) {
        OptionalInt count = call.count(1);
        if (count.isEmpty()) {
            return List.of();
        }
        return call.worker().nearest(call.term(0, call.worker()), count.getAsInt()).stream()
                .map(hit -> Values.row(Values.iri(hit.iri()), Values.real(hit.score())))
                .toList();
    }

    private static List<List<Node>> explain(Arguments<Sets> call) {
        try {
            Sets sets = call.worker();
            if (sets.isSet(call.value(0)) || sets.isSet(call.value(1))) {
                return Values.rows(
                        Explanation.of(sets.similarity(), sets.members(call.value(0)), sets.members(call.value(1))));
            }
            Resolver resolver = sets.terms().resolver();
            return Values.rows(
                    Explanation.of(sets.terms(), call.resolution(0, resolver), call.resolution(1, resolver)));
        } catch (NoValueException e) {
            return Values.rows(List.of(new Explanation.Text(Explanation.REASON, e.reason())));
        } catch (WrongCallException e) {
            return Values.rows(List.of(new Explanation.Text(Explanation.REASON, String.valueOf(e.getMessage()))));
        }
    }
}
