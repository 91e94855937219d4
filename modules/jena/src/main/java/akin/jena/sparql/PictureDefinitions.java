package akin.jena.sparql;

import static akin.jena.sparql.Taxo.NAMESPACE;

import akin.api.Explanation;
import akin.api.Members.Member;
import akin.api.Option;
import akin.api.Options;
import akin.api.Similarity;
import akin.api.TermIndex;
import akin.core.LeafOrder;
import akin.jena.GraphSource;
import akin.jena.Labels;
import akin.taxonomy.Lineage;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.jena.graph.Node;
import org.apache.jena.sparql.expr.NodeValue;
import org.jspecify.annotations.Nullable;

/** The {@code taxo:} names that give what a picture needs. */
final class PictureDefinitions {
    private static final List<String> OF_SCORES = Stream.of(
                    Option.MEASURE,
                    Option.IC,
                    Option.RELATIONS,
                    Option.ALPHA,
                    Option.BETA,
                    Option.VIA,
                    Option.EXCLUDE_EVIDENCE)
            .map(Option::key)
            .toList();

    private PictureDefinitions() {}

    static List<Definition<?>> all() {
        Setup<GraphSource> plain = new Setup<>(List.of(), "", texts -> source -> source);
        Setup<Similarity> ofHierarchy = new Setup<>(List.of(Option.RELATIONS.key()), "relations=is_a", texts -> {
            Options options = Options.parse(Option.among(texts));
            return source -> new Similarity(source, options, source.cancellation());
        });
        Setup<Sets> ofScores = new Setup<>(OF_SCORES, "measure=wang", texts -> {
            Options options = Options.parse(Option.among(texts));
            return source -> new Sets(source, options);
        });
        return List.of(
                Definition.lookup(
                        NAMESPACE + "label",
                        "?label",
                        List.of(Input.of("?resource", value -> {})),
                        plain,
                        PictureDefinitions::label),
                Definition.table(
                        NAMESPACE + "lineage",
                        "?child ?parent ?relation",
                        List.of(Input.term("?term", Similarity::resolver)),
                        ofHierarchy,
                        PictureDefinitions::lineage),
                Definition.table(
                        NAMESPACE + "order",
                        "?term ?position",
                        List.of(SetDefinitions.<Sets>set("?set", sets -> sets)),
                        ofScores,
                        PictureDefinitions::order));
    }

    private static @Nullable NodeValue label(Arguments<GraphSource> call) {
        Node resource = call.value(0);
        return resource.isURI() ? NodeValue.makeString(Labels.of(call.worker(), resource.getURI())) : null;
    }

    private static List<List<Node>> lineage(Arguments<Similarity> call) {
        TermIndex terms = call.worker().terms();
        int term = call.term(0, call.worker());
        if (term == TermIndex.NONE) {
            return List.of();
        }
        return Lineage.of(terms.hierarchy(), term).stream()
                .map(link -> Values.row(
                        name(terms, link.child()),
                        name(terms, link.parent()),
                        NodeValue.makeString(link.isA() ? "is_a" : "other")))
                .toList();
    }

    /** The terms are sorted as for taxo:reduce, so that ties fall alike and each of its average-linkage groups is a run. */
    private static List<List<Node>> order(Arguments<Sets> call) {
        Similarity similarity = call.worker().terms();
        List<Member> members = call.worker().members(call.value(0)).list().stream()
                .sorted(Comparator.comparing(Member::iri))
                .toList();
        List<Integer> order = LeafOrder.of(
                members.size(),
                (a, b) -> similarity.score(members.get(a).term(), members.get(b).term()),
                similarity.options().measure().isDistance(),
                call.worker().source().cancellation());
        return IntStream.range(0, order.size())
                .mapToObj(place ->
                        Values.row(Values.iri(members.get(order.get(place)).iri()), NodeValue.makeInteger(place + 1)))
                .toList();
    }

    private static NodeValue name(TermIndex terms, int term) {
        return terms.iri(term).map(Values::iri).orElseGet(() -> NodeValue.makeString(Explanation.VIRTUAL_ROOT));
    }
}
