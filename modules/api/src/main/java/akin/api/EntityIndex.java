package akin.api;

import akin.core.Cancellation;
import akin.core.Lazy;
import akin.taxonomy.InformationContent;
import akin.taxonomy.SetColumns;
import akin.taxonomy.TermSet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The annotated entities of some data. It is immutable, and any number of threads may share it. */
public final class EntityIndex {
    private final List<Entity> entities;
    private final Map<String, Entity> byIri;
    private final Map<String, String> shown = new HashMap<>();
    private final Lazy<Map<String, List<Entity>>> byBareId;
    private final Lazy<Map<String, List<Entity>>> byLabel;
    private final Lazy<InformationContent> ic;
    private final SetColumns columns;
    private final List<String> doubts;

    public EntityIndex(EntityFacts facts) {
        List<IntStream.Builder> terms =
                Stream.generate(IntStream::builder).limit(facts.iris().size()).toList();
        facts.annotations().forEach((entity, term) -> terms.get(entity).add(term));
        List<Entity> stated = IntStream.range(0, terms.size())
                .mapToObj(entity -> new Entity(
                        facts.iris().get(entity), TermSet.of(terms.get(entity).build())))
                .toList();
        entities = stated.stream().sorted(Comparator.comparing(Entity::iri)).toList();
        byIri = entities.stream().collect(Collectors.toMap(Entity::iri, entity -> entity));
        facts.labels()
                .forEach(label -> shown.merge(
                        facts.iris().get(label.entity()), label.text(), BinaryOperator.minBy(String::compareTo)));
        byBareId = new Lazy<>(cancellation ->
                entities.stream().collect(Collectors.groupingBy(entity -> EntityIris.bareId(entity.iri()))));
        byLabel = new Lazy<>(cancellation -> {
            Map<String, List<Entity>> index = new HashMap<>();
            facts.labels()
                    .forEach(label -> index.computeIfAbsent(
                                    NameIndex.collapse(label.text()), unused -> new ArrayList<>(1))
                            .add(stated.get(label.entity())));
            return index;
        });
        List<TermSet> sets = entities.stream().map(Entity::terms).toList();
        ic = new Lazy<>(
                cancellation -> InformationContent.ofCorpus(facts.terms().hierarchy(), sets, cancellation));
        columns = new SetColumns(facts.terms().hierarchy(), sets);
        doubts = List.copyOf(facts.doubts());
    }

    /** Every known entity, in the order of their IRIs. */
    public List<Entity> all() {
        return entities;
    }

    public Optional<Entity> entity(String iri) {
        return Optional.ofNullable(byIri.get(iri));
    }

    /** The least of an entity's labels. */
    public Optional<String> label(String iri) {
        return Optional.ofNullable(shown.get(iri));
    }

    /** How many entities have a usable annotation. */
    public long annotatedCount() {
        return entities.stream().filter(entity -> !entity.terms().isEmpty()).count();
    }

    /** How many distinct pairs of an entity and a term there are. */
    public long annotationCount() {
        return entities.stream().mapToLong(entity -> entity.terms().size()).sum();
    }

    /** What was left out or replaced, for the user to read. */
    public List<String> doubts() {
        return doubts;
    }

    List<Entity> withBareId(String id, Cancellation cancellation) {
        return byBareId.get(cancellation).getOrDefault(id, List.of());
    }

    List<Entity> withLabel(String label, Cancellation cancellation) {
        return byLabel.get(cancellation).getOrDefault(label, List.of());
    }

    InformationContent ic(Cancellation cancellation) {
        return ic.get(cancellation);
    }

    /** A column for each of {@link #all}. */
    SetColumns columns() {
        return columns;
    }
}
