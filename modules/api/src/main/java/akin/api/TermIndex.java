package akin.api;

import akin.api.Retirements.Retired;
import akin.api.TermFacts.Kind;
import akin.core.Cancellation;
import akin.core.IntPairs;
import akin.core.Lazy;
import akin.taxonomy.Columns;
import akin.taxonomy.Hierarchy;
import akin.taxonomy.InformationContent;
import akin.taxonomy.IntrinsicIc;
import akin.taxonomy.Links;
import akin.taxonomy.Taxonomy;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/** An immutable {@link Hierarchy} together with the IRIs of its terms. Any number of threads may share it. */
public final class TermIndex {
    /** Stands for a term that doesn't exist, and so has no value. */
    public static final int NONE = -1;

    private static final int BYTES_PER_ANCESTOR = 20;

    /** In sorted order, so that the least id is the least IRI. */
    private final StringTable live = new StringTable();

    private final Map<String, Retired> retired;
    private final Set<String> linkingProperties;
    private final Hierarchy hierarchy;
    private final Map<IntrinsicIc, InformationContent> intrinsicIc = new ConcurrentHashMap<>();
    private final Map<Taxonomy, Lazy<Columns>> wholeTaxonomies = new ConcurrentHashMap<>();
    private int linksToObsoleteTerms;

    public TermIndex(TermFacts facts, Cancellation cancellation) {
        facts.terms.stream()
                .filter(number -> !facts.obsolete.get(number))
                .mapToObj(facts.strings::get)
                .sorted()
                .forEach(live::add);
        retired = Retirements.of(facts, live);
        linkingProperties = Set.copyOf(facts.linkingProperties);
        int[] ids = facts.strings.asList().stream().mapToInt(live::find).toArray();
        hierarchy = new Hierarchy(
                new Links(
                        live.size(),
                        links(facts, facts.statements(Kind.IS_A), ids),
                        links(facts, withinOboNamespaces(facts), ids),
                        facts.statements(Kind.SAME).renumbered(number -> ids[number]),
                        vocabularies(facts, ids)),
                cancellation);
    }

    /** An obsolete term's own links are void. A link up to one leads to its successor, if it has one. */
    private IntPairs links(TermFacts facts, IntPairs stated, int[] ids) {
        IntPairs links = new IntPairs();
        stated.forEach((child, parent) -> {
            if (ids[child] != NONE) {
                int parentId = ids[parent] != NONE ? ids[parent] : successorId(facts.strings.get(parent));
                if (parentId != NONE) {
                    links.add(ids[child], parentId);
                } else {
                    linksToObsoleteTerms++;
                }
            }
        });
        return links;
    }

    private static IntPairs withinOboNamespaces(TermFacts facts) {
        Map<Integer, Set<Integer>> namespaces = new HashMap<>();
        facts.statements(Kind.OBO_NAMESPACE)
                .forEach((term, namespace) -> namespaces
                        .computeIfAbsent(term, unused -> new HashSet<>(2))
                        .add(namespace));
        IntPairs within = new IntPairs();
        facts.statements(Kind.RELATED).forEach((child, parent) -> {
            Set<Integer> ofChild = namespaces.get(child);
            Set<Integer> ofParent = namespaces.get(parent);
            if (ofChild == null || ofParent == null || !Collections.disjoint(ofChild, ofParent)) {
                within.add(child, parent);
            }
        });
        return within;
    }

    /** A term's vocabulary is its OBO namespace, else its SKOS scheme, else the namespace of its IRI. */
    private IntPairs vocabularies(TermFacts facts, int[] ids) {
        IntPairs vocabularies = new IntPairs();
        BitSet placed = new BitSet();
        for (Kind kind : List.of(Kind.OBO_NAMESPACE, Kind.SKOS_SCHEME)) {
            BitSet placedBefore = (BitSet) placed.clone();
            facts.statements(kind).forEach((term, vocabulary) -> {
                if (ids[term] != NONE && !placedBefore.get(ids[term])) {
                    vocabularies.add(ids[term], vocabulary);
                    placed.set(ids[term]);
                }
            });
        }
        StringTable iriNamespaces = new StringTable();
        for (int id = placed.nextClearBit(0); id < live.size(); id = placed.nextClearBit(id + 1)) {
            vocabularies.add(id, facts.strings.size() + iriNamespaces.add(Iris.namespace(live.get(id))));
        }
        return vocabularies;
    }

    private int successorId(String iri) {
        Retired id = retired.get(iri);
        return id == null || id.successor() == null ? NONE : live.find(id.successor());
    }

    public Hierarchy hierarchy() {
        return hierarchy;
    }

    /** The term that an IRI is or stands for, or {@link #NONE}. */
    public int term(String iri) {
        int id = live.find(iri);
        if (id == NONE) {
            id = successorId(iri);
        }
        return id == NONE ? NONE : hierarchy.term(id);
    }

    /** The least of a term's IRIs. A virtual root has none. */
    public Optional<String> iri(int term) {
        int id = hierarchy.id(term);
        return id == Hierarchy.VIRTUAL ? Optional.empty() : Optional.of(live.get(id));
    }

    /** The IRIs of all live terms, in order. */
    public List<String> iris() {
        return Collections.unmodifiableList(live.asList());
    }

    public boolean isLive(String iri) {
        return live.find(iri) != NONE;
    }

    /** Whether an IRI is a live term, an obsolete one, or an alternative id. */
    public boolean knows(String iri) {
        return isLive(iri) || retired.containsKey(iri);
    }

    /** What the ancestor lists take, with the path lengths and weights that some measures keep beside them. */
    public long estimateAncestorBytes() {
        return BYTES_PER_ANCESTOR
                * IntStream.range(0, hierarchy.size())
                        .mapToLong(hierarchy::descendantCount)
                        .sum();
    }

    /** How many obsolete and alternative ids there are. */
    public int retiredCount() {
        return retired.size();
    }

    /** How many links were left out because they lead up to an obsolete term with no successor. */
    public int linksToObsoleteTerms() {
        return linksToObsoleteTerms;
    }

    /** The IRIs in each cycle of links. */
    public List<List<String>> cycles() {
        return hierarchy.cycles().stream()
                .map(ids -> ids.stream().map(live::get).toList())
                .toList();
    }

    boolean hasLinksBy(String property) {
        return linkingProperties.contains(property);
    }

    boolean hasTermIn(String namespace) {
        int found = Collections.binarySearch(iris(), namespace);
        int next = found >= 0 ? found : -found - 1;
        return next < live.size() && live.get(next).startsWith(namespace);
    }

    Optional<Retired> retired(String iri) {
        return Optional.ofNullable(retired.get(iri));
    }

    InformationContent ic(IntrinsicIc model) {
        return intrinsicIc.computeIfAbsent(model, unused -> InformationContent.of(hierarchy, model));
    }

    /** All of a taxonomy's terms as columns, in their own order. */
    Columns columns(Taxonomy taxonomy, Cancellation cancellation) {
        return wholeTaxonomies
                .computeIfAbsent(
                        taxonomy,
                        unused -> new Lazy<>(building -> new Columns(
                                hierarchy,
                                IntStream.range(taxonomy.root(), taxonomy.end()).toArray(),
                                building)))
                .get(cancellation);
    }
}
