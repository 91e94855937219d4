package akin.api.ranking;

import akin.api.Relations;
import akin.api.TermIndex;
import akin.core.WrongCallException;
import akin.taxonomy.Hierarchy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Says which terms make each ontology. An ontology is a named graph, less any term that it only mentions while another
 * graph gives that term a parent. The terms that are in no named graph make one more.
 */
public final class Ontologies {
    /** One ontology. */
    static final class Ontology {
        final String name;
        /** Where its vectors come from: the whole view if that includes it, and else its own graph. */
        final RankSource source;
        /** Sorted. */
        final List<String> iris;

        private Ontology(String name, RankSource source, List<String> iris) {
            this.name = name;
            this.source = source;
            this.iris = iris;
        }

        boolean has(String iri) {
            return Collections.binarySearch(iris, iri) >= 0;
        }
    }

    private static final String UNNAMED = "the default graph";

    private final List<Ontology> all = new ArrayList<>();

    public Ontologies(RankSource view, Relations relations) {
        TermIndex whole = view.source().terms(relations);
        Map<String, TermIndex> indexes = new LinkedHashMap<>();
        view.graphs().forEach((name, graph) -> indexes.put(name, graph.source().terms(relations)));
        view.graphs().forEach((name, graph) -> {
            TermIndex own = graph.source().terms(relations);
            List<String> iris = own.iris().stream()
                    .filter(iri ->
                            hasParent(own, iri) || indexes.values().stream().noneMatch(other -> hasParent(other, iri)))
                    .toList();
            boolean included = iris.stream().allMatch(whole::knows);
            add(
                    name,
                    included ? view : graph,
                    included ? iris.stream().filter(whole::isLive).toList() : iris);
        });
        add(
                UNNAMED,
                view,
                whole.iris().stream()
                        .filter(iri -> indexes.values().stream().noneMatch(own -> own.isLive(iri)))
                        .toList());
    }

    private void add(String name, RankSource source, List<String> iris) {
        if (!iris.isEmpty()) {
            all.add(new Ontology(name, source, iris));
        }
    }

    private static boolean hasParent(TermIndex terms, String iri) {
        Hierarchy hierarchy = terms.hierarchy();
        return terms.isLive(iri)
                && Arrays.stream(hierarchy.parents(terms.term(iri)))
                        .anyMatch(parent -> hierarchy.id(parent) != Hierarchy.VIRTUAL);
    }

    /** Those with some names or, if no name is given, all. */
    List<Ontology> named(Collection<String> names) {
        for (String name : names) {
            if (all.stream().noneMatch(ontology -> ontology.name.equals(name))) {
                throw new WrongCallException("the graph '" + name + "' holds no terms; those that do are "
                        + all.stream().map(ontology -> ontology.name).collect(Collectors.joining(", ")));
            }
        }
        return all.stream()
                .filter(ontology -> names.isEmpty() || names.contains(ontology.name))
                .toList();
    }
}
