package akin.spark;

import akin.api.Corpus;
import akin.api.EntityIndex;
import akin.api.GivenIc;
import akin.api.NameFacts;
import akin.api.NameIndex;
import akin.api.Options;
import akin.api.Relations;
import akin.api.Source;
import akin.api.TermIndex;
import akin.core.Cancellation;
import akin.core.Lazy;
import akin.core.WrongCallException;
import akin.taxonomy.InformationContent;
import java.util.List;
import java.util.Map;

/** The indexes of some {@link OntologyFacts}, each built when first needed. Any number of threads may share it. */
final class Ontology implements Source {
    private final Options options;
    private final Map<String, List<String>> namespaces;
    private final TermIndex terms;
    private final Lazy<NameIndex> names;
    private final Lazy<InformationContent> givenIc;
    private final Lazy<EntityIndex> entities;

    Ontology(OntologyFacts facts) {
        options = facts.settings().options();
        namespaces = facts.namespaces();
        terms = new TermIndex(facts.terms().restore(), Cancellation.NEVER);
        names = new Lazy<>(
                unused -> new NameIndex(new NameFacts(terms, restore(facts.labels()), restore(facts.codes()))));
        givenIc = new Lazy<>(unused -> new GivenIc(
                        terms,
                        options.ic().key(),
                        facts.givenIc().stream()
                                .map(value -> new GivenIc.Value(value.iri(), value.number()))
                                .toList())
                .check());
        entities = new Lazy<>(unused -> new EntityIndex(facts.annotations().restore(terms)));
    }

    @Override
    public TermIndex terms(Relations relations) {
        requireSame(relations, options.relations());
        return terms;
    }

    @Override
    public NameIndex names(Relations relations) {
        requireSame(relations, options.relations());
        return names.get(Cancellation.NEVER);
    }

    @Override
    public InformationContent givenIc(Relations relations, String property) {
        requireSame(relations, options.relations());
        requireSame(property, options.ic().key());
        return givenIc.get(Cancellation.NEVER);
    }

    @Override
    public EntityIndex entities(Relations relations, Corpus corpus) {
        requireSame(relations, options.relations());
        requireSame(corpus, options.corpus());
        return entities.get(Cancellation.NEVER);
    }

    @Override
    public List<String> namespaces(String prefix) {
        return namespaces.getOrDefault(prefix, List.of());
    }

    private static void requireSame(Object asked, Object broadcast) {
        if (!asked.equals(broadcast)) {
            throw new WrongCallException("the index was built for " + broadcast + "; register another for " + asked);
        }
    }

    private static List<NameFacts.Name> restore(List<OntologyFacts.Name> names) {
        return names.stream()
                .map(name -> new NameFacts.Name(name.iri(), name.text(), name.language()))
                .toList();
    }
}
