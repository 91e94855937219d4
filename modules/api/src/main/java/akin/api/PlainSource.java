package akin.api;

import akin.core.Cancellation;
import akin.core.IntPairs;
import akin.core.Lazy;
import akin.core.WrongCallException;
import akin.taxonomy.InformationContent;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/** A hierarchy of is_a links between plain strings. It has no labels and no annotations. Any number of threads may share it. */
public final class PlainSource implements Source {
    private final TermIndex terms;
    private final Lazy<NameIndex> names;
    private final EntityIndex entities;

    /**
     * Indexes the links.
     *
     * @param parents those of each term. A top term needs no entry, unless it has no children
     */
    public PlainSource(Map<String, ? extends Collection<String>> parents) {
        TermFacts facts = new TermFacts();
        parents.forEach((child, above) -> {
            facts.addTerm(child);
            for (String parent : above) {
                facts.addTerm(parent);
                facts.add(TermFacts.Kind.IS_A, child, parent);
            }
        });
        terms = new TermIndex(facts, Cancellation.NEVER);
        names = new Lazy<>(unused -> new NameIndex(new NameFacts(terms, List.of(), List.of())));
        entities = new EntityIndex(new EntityFacts(terms, List.of(), new IntPairs(), List.of(), List.of()));
    }

    @Override
    public TermIndex terms(Relations relations) {
        if (!relations.has(Relations.Named.IS_A)) {
            throw new WrongCallException("these terms have only is_a links, and no " + relations);
        }
        return terms;
    }

    @Override
    public NameIndex names(Relations relations) {
        return names.get(Cancellation.NEVER);
    }

    @Override
    public InformationContent givenIc(Relations relations, String property) {
        return new GivenIc(terms, property, List.of()).check();
    }

    @Override
    public EntityIndex entities(Relations relations, Corpus corpus) {
        return entities;
    }

    @Override
    public List<String> namespaces(String prefix) {
        return List.of();
    }
}
