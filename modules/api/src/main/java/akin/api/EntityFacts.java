package akin.api;

import akin.core.Cancellation;
import akin.core.IntPairs;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * What some data states about its entities, with the terms resolved. Equal facts make equal indexes.
 *
 * @param terms the terms that annotate
 * @param iris the entities, numbered by their places here
 * @param annotations an entity and a term
 * @param labels an entity's symbol or name
 * @param doubts what was left out or replaced
 */
public record EntityFacts(
        TermIndex terms, List<String> iris, IntPairs annotations, List<Label> labels, List<String> doubts) {
    /** A name of the entity with this number. */
    public record Label(int entity, String text) {}

    private static final int BYTES_PER_ENTITY = 800;
    private static final int BYTES_PER_ANNOTATION = 150;
    private static final int BYTES_PER_DOUBT = 100;

    /** A rough size of these facts together with their index. */
    public long estimateBytes() {
        return (long) BYTES_PER_ENTITY * iris.size()
                + (long) BYTES_PER_ANNOTATION * annotations.size()
                + doubts.stream()
                        .mapToLong(doubt -> BYTES_PER_DOUBT + doubt.length())
                        .sum();
    }

    /** Gathers the facts, in any order but for the labels, which come last. */
    public static final class Builder {
        private static final int MOST_LISTED = 5;

        /** How one way of naming a term is used. */
        private static final class Use {
            final int term;
            final Optional<String> remark;
            String leastEntity;
            int count;

            Use(Resolution resolution, String entity) {
                term = resolution.term();
                remark = resolution instanceof Resolution.Missing missing
                        ? Optional.of(missing.reason())
                        : resolution.remark();
                this.leastEntity = entity;
            }
        }

        private final TermIndex terms;
        private final Resolver resolver;
        private final StringTable iris = new StringTable();
        private final IntPairs annotations = new IntPairs();
        private final List<Label> labels = new ArrayList<>();
        private final Map<String, Use> uses = new HashMap<>();
        private final List<String> doubts = new ArrayList<>();

        public Builder(Source source, Relations relations, Cancellation cancellation) {
            terms = source.terms(relations);
            resolver = new Resolver(source, relations, cancellation);
        }

        /** Makes an entity known, even if it gets no annotation. */
        public void addEntity(String iri) {
            iris.add(iri);
        }

        /** The term is an IRI, an id, a code or a label. */
        public void annotate(String entity, String term) {
            int number = iris.add(entity);
            Use use = uses.computeIfAbsent(
                    term, unused -> new Use(resolver.resolve(resolver.ofAnnotation(term)), entity));
            if (use.term != TermIndex.NONE) {
                annotations.add(number, use.term);
            }
            if (use.remark.isPresent()) {
                use.count++;
                use.leastEntity = entity.compareTo(use.leastEntity) < 0 ? entity : use.leastEntity;
            }
        }

        public boolean hasEntities() {
            return iris.size() > 0;
        }

        /** A label of anything but an entity is ignored. */
        public void label(String iri, String text) {
            int entity = iris.find(iri);
            if (entity != StringTable.ABSENT) {
                labels.add(new Label(entity, text));
            }
        }

        public void doubt(String doubt) {
            doubts.add(doubt);
        }

        public EntityFacts build() {
            summarise(false, "left out of scoring").ifPresent(doubts::add);
            summarise(true, "read with another term").ifPresent(doubts::add);
            return new EntityFacts(terms, iris.asList(), annotations, labels, doubts);
        }

        private Optional<String> summarise(boolean found, String outcome) {
            List<Use> remarked = new TreeMap<>(uses)
                    .values().stream()
                            .filter(use -> use.count > 0 && found == (use.term != TermIndex.NONE))
                            .toList();
            if (remarked.isEmpty()) {
                return Optional.empty();
            }
            int count = remarked.stream().mapToInt(use -> use.count).sum();
            return Optional.of(count + (count == 1 ? " annotation is " : " annotations are ") + outcome + ": "
                    + remarked.stream()
                            .limit(MOST_LISTED)
                            .map(use -> use.remark.orElseThrow() + " (" + EntityIris.id(use.leastEntity)
                                    + (use.count > 1 ? " and others)" : ")"))
                            .collect(Collectors.joining("; "))
                    + (remarked.size() > MOST_LISTED
                            ? "; and " + (remarked.size() - MOST_LISTED) + " more terms"
                            : ""));
        }
    }
}
