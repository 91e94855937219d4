package akin.api.ranking;

import akin.api.Iris;
import akin.api.Option;
import akin.api.Options;
import akin.api.Relations;
import akin.api.Similarity;
import akin.api.TermIndex;
import akin.api.ranking.Ontologies.Ontology;
import akin.core.Lazy;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The terms that count, for training or as hits: those of some ontologies, at or below a term. It serves one thread. */
public final class Scope {
    /**
     * A scope as users write it.
     *
     * @param graphs the names of ontologies; none stands for all
     */
    public record Choice(List<String> graphs, Optional<String> under) {
        public static final Choice ALL = new Choice(List.of(), Optional.empty());

        public Choice {
            graphs = graphs.stream().map(Iris::withoutBrackets).toList();
        }
    }

    private final RankSource view;
    private final Similarity similarity;
    private final Lazy<List<Ontology>> all;
    private final Lazy<List<Ontology>> chosen;

    /** @throws akin.core.WrongCallException if the choice names an ontology or a term that doesn't exist */
    public Scope(RankSource view, Relations relations, Choice choice) {
        this.view = view;
        similarity = new Similarity(
                view.source(),
                Options.parse(choice.under()
                        .map(under -> Map.of(Option.RELATIONS, relations.toString(), Option.UNDER, under))
                        .orElse(Map.of(Option.RELATIONS, relations.toString()))),
                view.cancellation());
        Lazy<Ontologies> ontologies = new Lazy<>(unused -> new Ontologies(view, relations));
        all = new Lazy<>(cancellation -> ontologies.get(cancellation).named(List.of()));
        chosen = new Lazy<>(cancellation -> ontologies.get(cancellation).named(choice.graphs()));
        if (!choice.graphs().isEmpty()) {
            chosen();
        }
    }

    /** Refuses a choice that names an ontology or a term that doesn't exist. */
    public static void check(RankSource view, Choice choice) {
        new Scope(view, Relations.DEFAULT, choice).chosen();
    }

    /** Resolves terms, and numbers them. */
    public Similarity similarity() {
        return similarity;
    }

    /** In the order of their IRIs. */
    public int[] terms() {
        return chosen().stream()
                .flatMap(ontology -> iris(ontology).stream())
                .sorted()
                .mapToInt(similarity.terms()::term)
                .filter(term -> term != TermIndex.NONE)
                .distinct()
                .toArray();
    }

    /** Those of its terms that have a rate. */
    public Examples examples(Rates rates, RankSettings settings) {
        Vertices vertices = view.vertices(settings);
        return new Examples(terms(), rates, term -> vertices.vector(term, view.cancellation()));
    }

    RankSource view() {
        return view;
    }

    /** Chosen or not. */
    List<Ontology> ontologiesOf(String iri) {
        return all.get(view.cancellation()).stream()
                .filter(ontology -> ontology.has(iri))
                .toList();
    }

    List<Ontology> chosen() {
        return chosen.get(view.cancellation());
    }

    List<String> iris(Ontology ontology) {
        return similarity.options().under().isEmpty()
                ? ontology.iris
                : ontology.iris.stream()
                        .filter(iri -> similarity.terms().isLive(iri)
                                && similarity.isCandidate(similarity.terms().term(iri)))
                        .toList();
    }
}
