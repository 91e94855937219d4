package akin.jena.sparql;

import akin.api.Explanation;
import akin.api.Option;
import akin.api.Resolution;
import akin.api.Similarity;
import akin.core.WrongCallException;
import akin.jena.sparql.Definition.Body;
import akin.jena.sparql.Definition.Input;
import akin.jena.sparql.Definition.Lookup;
import akin.jena.sparql.Definition.Quantity;
import akin.jena.sparql.Definition.Table;
import akin.taxonomy.TermMeasure;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.sparql.expr.NodeValue;
import org.jspecify.annotations.Nullable;

/** Every name in the {@code taxo:} namespace that computes something. */
final class Definitions {
    private static final List<Input> PAIR = List.of(Input.A, Input.B);
    private static final Set<Option> OF_INDEX = EnumSet.of(Option.IC, Option.RELATIONS);
    private static final Set<Option> OF_MEASURE = EnumSet.of(Option.IC, Option.RELATIONS, Option.ALPHA, Option.BETA);
    private static final Set<Option> OF_ANY_MEASURE = EnumSet.complementOf(EnumSet.of(Option.UNDER, Option.MIN));
    private static final List<Definition> ALL = define();

    private Definitions() {}

    static List<Definition> all() {
        return ALL;
    }

    static Definition require(String iri) {
        return ALL.stream()
                .filter(definition -> definition.iri().equals(iri))
                .findFirst()
                .orElseThrow(() -> new WrongCallException(Taxo.shorten(iri) + " does not exist; use one of "
                        + ALL.stream().map(Definition::name).collect(Collectors.joining(", "))));
    }

    private static List<Definition> define() {
        List<Definition> all = new ArrayList<>();
        for (TermMeasure measure : TermMeasure.values()) {
            all.add(new Definition(
                    Taxo.NAMESPACE + measure.key(),
                    List.of("?score"),
                    PAIR,
                    OF_MEASURE,
                    Map.of(Option.MEASURE, measure.key()),
                    (Quantity) Definitions::score));
        }
        all.add(of("ic", List.of("?value"), List.of(Input.TERM), OF_INDEX, (Quantity) Definitions::ic));
        all.add(of("depth", List.of("?value"), List.of(Input.TERM), OF_INDEX, (Quantity) Definitions::depth));
        all.add(of("term", List.of("?term"), List.of(Input.NAME), OF_INDEX, (Lookup) Definitions::term));
        all.add(of("commonAncestor", List.of("?ancestor"), PAIR, OF_INDEX, (Lookup) Definitions::commonAncestor));
        all.add(of("explain", List.of("?key", "?value"), PAIR, OF_ANY_MEASURE, (Table) Definitions::explain));
        List<Input> termAndCount = List.of(Input.TERM, Input.COUNT);
        Table nearest = Definitions::nearest;
        all.add(of("nearest", List.of("?hit", "?score"), termAndCount, EnumSet.allOf(Option.class), nearest));
        return List.copyOf(all);
    }

    private static Definition of(
            String name, List<String> outputs, List<Input> inputs, Set<Option> options, Body body) {
        return new Definition(Taxo.NAMESPACE + name, outputs, inputs, options, Map.of(), body);
    }

    private static @Nullable NodeValue score(Arguments call) {
        return real(call.similarity().score(call.term(0), call.term(1)));
    }

    private static @Nullable NodeValue ic(Arguments call) {
        return real(call.similarity().ic(call.term(0)));
    }

    private static @Nullable NodeValue depth(Arguments call) {
        OptionalInt depth = call.similarity().depth(call.term(0));
        return depth.isPresent() ? NodeValue.makeInteger(depth.getAsInt()) : null;
    }

    private static @Nullable NodeValue term(Arguments call) {
        return call.resolution(0) instanceof Resolution.Found found ? iri(found.iri()) : null;
    }

    private static @Nullable NodeValue commonAncestor(Arguments call) {
        Similarity similarity = call.similarity();
        OptionalInt ancestor = similarity.commonAncestor(call.term(0), call.term(1));
        return ancestor.isEmpty()
                ? null
                : similarity
                        .terms()
                        .iri(ancestor.getAsInt())
                        .map(Definitions::iri)
                        .orElse(null);
    }

    private static List<List<Node>> nearest(Arguments call) {
        OptionalInt count = call.count(1);
        if (count.isEmpty()) {
            return List.of();
        }
        return call.similarity().nearest(call.term(0), count.getAsInt()).stream()
                .map(hit -> row(iri(hit.iri()), NodeValue.makeDouble(hit.score())))
                .toList();
    }

    private static List<List<Node>> explain(Arguments call) {
        List<Explanation.Line> lines;
        try {
            lines = Explanation.of(call.similarity(), call.resolution(0), call.resolution(1));
        } catch (NoValueException e) {
            lines = List.of(new Explanation.Text(Explanation.REASON, e.reason()));
        }
        return lines.stream()
                .map(line -> row(NodeValue.makeString(line.key()), value(line)))
                .toList();
    }

    private static NodeValue value(Explanation.Line line) {
        if (line instanceof Explanation.Term term) {
            return iri(term.iri());
        }
        if (line instanceof Explanation.Count count) {
            return NodeValue.makeInteger(count.value());
        }
        return line instanceof Explanation.Real real
                ? NodeValue.makeDouble(real.value())
                : NodeValue.makeString(((Explanation.Text) line).value());
    }

    private static List<Node> row(NodeValue first, NodeValue second) {
        return List.of(first.asNode(), second.asNode());
    }

    private static NodeValue iri(String iri) {
        return NodeValue.makeNode(NodeFactory.createURI(iri));
    }

    private static @Nullable NodeValue real(double value) {
        return Double.isNaN(value) ? null : NodeValue.makeDouble(value);
    }
}
