package akin.api.ranking;

import akin.api.Relations;
import akin.core.WrongCallException;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;

/** The ontologies that can be seen from a view. */
final class Ontologies {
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

    private final List<Ontology> all;

    Ontologies(RankSource view, Relations relations) {
        all = view.ontologies(relations).stream()
                .map(members -> new Ontology(
                        members.name(), members.inView() ? view : view.graph(members.name()), members.iris()))
                .toList();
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
