package akin.spark;

import akin.api.EntityFacts;
import akin.api.FlatTermFacts;
import akin.api.GivenIc;
import akin.api.IcModel;
import akin.api.NameFacts;
import akin.api.Options;
import akin.api.Relations;
import akin.api.Source;
import akin.api.TermIndex;
import akin.core.Cancellation;
import akin.core.IntPairs;
import akin.jena.GraphFacts;
import akin.jena.GraphSource;
import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.system.Txn;
import org.apache.spark.api.java.JavaSparkContext;

/**
 * All that the measures need of some ontologies, with no RDF in it: what the driver broadcasts.
 *
 * @param settings those that it was read under, which fix its relations, its corpus and any IC of the user's own
 * @param namespaces what each prefix stands for
 */
record OntologyFacts(
        Settings settings,
        FlatTermFacts terms,
        List<Name> labels,
        List<Name> codes,
        List<Value> givenIc,
        Annotations annotations,
        Map<String, List<String>> namespaces)
        implements Serializable {
    /** A {@link NameFacts.Name}. */
    record Name(String iri, String text, String language) implements Serializable {}

    /** A {@link GivenIc.Value}. */
    record Value(String iri, double number) implements Serializable {}

    /** {@link EntityFacts}, without their index of terms. */
    static final class Annotations implements Serializable {
        private final List<String> iris;
        private final int[] pairs;
        private final int[] labelled;
        private final List<String> labels;
        private final List<String> doubts;

        Annotations(EntityFacts facts) {
            IntStream.Builder flat = IntStream.builder();
            facts.annotations().forEach((entity, term) -> flat.add(entity).add(term));
            iris = List.copyOf(facts.iris());
            pairs = flat.build().toArray();
            labelled =
                    facts.labels().stream().mapToInt(EntityFacts.Label::entity).toArray();
            labels = facts.labels().stream().map(EntityFacts.Label::text).toList();
            doubts = List.copyOf(facts.doubts());
        }

        boolean isEmpty() {
            return pairs.length == 0;
        }

        EntityFacts restore(TermIndex terms) {
            IntPairs annotations = new IntPairs();
            for (int i = 0; i < pairs.length; i += 2) {
                annotations.add(pairs[i], pairs[i + 1]);
            }
            return new EntityFacts(
                    terms,
                    iris,
                    annotations,
                    IntStream.range(0, labelled.length)
                            .mapToObj(i -> new EntityFacts.Label(labelled[i], labels.get(i)))
                            .toList(),
                    doubts);
        }
    }

    static OntologyFacts of(DatasetGraph dataset, Settings settings) {
        Options options = settings.options();
        Relations relations = options.relations();
        return Txn.calculateRead(dataset, () -> {
            GraphSource source = GraphSource.of(dataset, dataset.getUnionGraph());
            NameFacts names = GraphFacts.names(source, relations);
            List<GivenIc.Value> values = options.ic() instanceof IcModel.Given given
                    ? GraphFacts.givenIc(source, relations, given.property()).values()
                    : List.of();
            return new OntologyFacts(
                    settings,
                    new FlatTermFacts(source.facts(relations)),
                    names(names.labels()),
                    names(names.codes()),
                    values.stream()
                            .map(value -> new Value(value.iri(), value.number()))
                            .toList(),
                    new Annotations(GraphFacts.entities(source, relations, options.corpus())),
                    dataset.prefixes().getMapping().keySet().stream()
                            .collect(Collectors.toMap(prefix -> prefix, source::namespaces)));
        });
    }

    /** The same ontologies, with these entities for their corpus. What that leaves out is for the caller to report. */
    OntologyFacts withCorpus(List<Item> entities) {
        EntityFacts.Builder corpus =
                new EntityFacts.Builder(new Ontology(this), settings.options().relations(), Cancellation.NEVER);
        entities.forEach(entity -> entity.values().forEach(term -> corpus.annotate(entity.iri(), term)));
        EntityFacts facts = corpus.build();
        return new OntologyFacts(
                settings,
                terms,
                labels,
                codes,
                givenIc,
                new Annotations(
                        new EntityFacts(facts.terms(), facts.iris(), facts.annotations(), List.of(), List.of())),
                namespaces);
    }

    Shared<OntologyFacts, Source> broadcast(JavaSparkContext spark) {
        return new Shared<>(spark, this, Ontology::new);
    }

    private static List<Name> names(List<NameFacts.Name> names) {
        return names.stream()
                .map(name -> new Name(name.iri(), name.text(), name.language()))
                .toList();
    }
}
