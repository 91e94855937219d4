package akin.jena;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.apache.jena.atlas.iterator.Iter;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.apache.jena.graph.impl.GraphBase;
import org.apache.jena.util.iterator.ExtendedIterator;
import org.apache.jena.util.iterator.WrappedIterator;
import org.jspecify.annotations.Nullable;

/**
 * A graph that only lists triples under their predicates, until a question needs more. Measures read a few predicates
 * from end to end, so most triples are never indexed, nor even checked for repeats. A change drops the indexes.
 */
final class LazyGraph extends GraphBase {
    /** Some triples, with the indexes that have been asked for. */
    private static final class Bunch {
        private Collection<Triple> triples = new ArrayList<>();
        private @Nullable Map<Node, List<Triple>> bySubject;
        private @Nullable Map<Node, List<Triple>> byObject;

        Collection<Triple> distinct() {
            if (triples instanceof List) {
                triples = new LinkedHashSet<>(triples);
            }
            return triples;
        }

        /** All that match, and perhaps more. */
        Collection<Triple> candidates(Triple pattern) {
            if (pattern.isConcrete()) {
                return distinct().contains(pattern) ? List.of(pattern) : List.of();
            }
            if (pattern.getSubject().isConcrete()) {
                bySubject = bySubject == null ? index(Triple::getSubject) : bySubject;
                return bySubject.getOrDefault(pattern.getSubject(), List.of());
            }
            if (pattern.getObject().isConcrete()) {
                byObject = byObject == null ? index(Triple::getObject) : byObject;
                return byObject.getOrDefault(pattern.getObject(), List.of());
            }
            return distinct();
        }

        private Map<Node, List<Triple>> index(Function<Triple, Node> key) {
            Map<Node, List<Triple>> index = new HashMap<>();
            distinct()
                    .forEach(triple -> index.computeIfAbsent(key.apply(triple), unused -> new ArrayList<>(1))
                            .add(triple));
            return index;
        }

        void dropIndexes() {
            bySubject = null;
            byObject = null;
        }
    }

    private final Map<Node, Bunch> byPredicate = new LinkedHashMap<>();
    private final Consumer<Node> newPredicate;
    private @Nullable Bunch whole;

    LazyGraph(Consumer<Node> newPredicate) {
        this.newPredicate = newPredicate;
    }

    @Override
    public void performAdd(Triple triple) {
        Bunch bunch = byPredicate.get(triple.getPredicate());
        if (bunch == null) {
            bunch = new Bunch();
            byPredicate.put(triple.getPredicate(), bunch);
            newPredicate.accept(triple.getPredicate());
        }
        bunch.triples.add(triple);
        bunch.dropIndexes();
        whole = null;
    }

    @Override
    public void performDelete(Triple triple) {
        Bunch bunch = byPredicate.get(triple.getPredicate());
        if (bunch != null && bunch.distinct().remove(triple)) {
            bunch.dropIndexes();
            whole = null;
        }
    }

    @Override
    protected synchronized ExtendedIterator<Triple> graphBaseFind(Triple pattern) {
        if (!pattern.getPredicate().isConcrete()
                && !pattern.getSubject().isConcrete()
                && !pattern.getObject().isConcrete()) {
            return WrappedIterator.createNoRemove(Iter.flatMap(
                    byPredicate.values().iterator(), bunch -> distinct(bunch).iterator()));
        }
        Bunch bunch = pattern.getPredicate().isConcrete() ? byPredicate.get(pattern.getPredicate()) : whole();
        Node object = pattern.getObject();
        return WrappedIterator.createNoRemove(
                        (bunch == null ? List.<Triple>of() : bunch.candidates(pattern)).iterator())
                .filterKeep(triple -> !object.isConcrete() || object.equals(triple.getObject()));
    }

    private synchronized Collection<Triple> distinct(Bunch bunch) {
        return bunch.distinct();
    }

    private Bunch whole() {
        if (whole == null) {
            Bunch all = new Bunch();
            byPredicate.values().forEach(bunch -> all.triples.addAll(bunch.triples));
            whole = all;
        }
        return whole;
    }

    @Override
    protected int graphBaseSize() {
        return byPredicate.values().stream()
                .mapToInt(bunch -> distinct(bunch).size())
                .sum();
    }

    @Override
    public boolean isEmpty() {
        return byPredicate.values().stream().allMatch(bunch -> bunch.triples.isEmpty());
    }
}
