package akin.ranking.mapping;

import akin.core.Cancellation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Lets a third ontology lend its synonyms. */
public final class Background {
    private Background() {}

    /** Gives each term the names of the one background term that shares a full name with it, if there is just one. */
    public static Ontology lend(Ontology background, Ontology borrower, Cancellation cancellation) {
        Vocabulary vocabulary = new Vocabulary(List.of(background, borrower), cancellation);
        Map<Long, Set<Integer>> byName = new HashMap<>();
        for (int lender = 0; lender < background.terms().size(); lender++) {
            for (Phrase name : sure(vocabulary.phrases(0)[lender])) {
                byName.computeIfAbsent(name.key, unused -> new HashSet<>()).add(lender);
            }
        }
        List<Ontology.Term> terms = new ArrayList<>();
        for (Ontology.Term term : borrower.terms()) {
            cancellation.check();
            List<Ontology.Name> names = new ArrayList<>(term.names());
            sure(vocabulary.phrases(1)[terms.size()]).stream()
                    .map(name -> byName.getOrDefault(name.key, Set.of()))
                    .filter(lenders -> lenders.size() == 1)
                    .map(lenders -> lenders.iterator().next())
                    .filter(lender -> background.terms().get(lender).kind().canMatch(term.kind()))
                    .findFirst()
                    .ifPresent(lender -> sure(vocabulary.phrases(0)[lender])
                            .forEach(lent -> names.add(new Ontology.Name(
                                    lent.name.text(), Ontology.Role.BORROWED, lent.name.language()))));
            terms.add(new Ontology.Term(term.iri(), term.kind(), names, term.datatype()));
        }
        return new Ontology(terms, borrower.links());
    }

    private static List<Phrase> sure(Phrase[] names) {
        return Arrays.stream(names)
                .filter(name -> !name.isAbbreviation && name.name.role() != Ontology.Role.INEXACT_SYNONYM)
                .toList();
    }
}
