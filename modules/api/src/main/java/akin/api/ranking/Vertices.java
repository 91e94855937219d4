package akin.api.ranking;

import akin.api.Iris;
import akin.api.TermIndex;
import akin.core.Cancellation;
import akin.core.Lazy;
import akin.ranking.VertexVectors;
import akin.ranking.VertexVectors.Description;
import akin.taxonomy.Taxonomy;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The vectors of an index's terms, built a taxonomy at a time as they are needed. Any number of threads may share it. */
public final class Vertices {
    private final VertexFacts facts;
    private final Map<Integer, List<VertexFacts.Text>> labels;
    private final Map<Integer, List<VertexFacts.Text>> synonyms;
    private final Map<Integer, List<VertexFacts.Attribute>> attributes;
    private final Map<Integer, Lazy<float[][]>> byRoot = new ConcurrentHashMap<>();

    public Vertices(VertexFacts facts) {
        this.facts = facts;
        labels = byTerm(facts.terms(), facts.labels(), VertexFacts.Text::iri);
        synonyms = byTerm(facts.terms(), facts.synonyms(), VertexFacts.Text::iri);
        attributes = byTerm(facts.terms(), facts.attributes(), VertexFacts.Attribute::iri);
    }

    private static <F> Map<Integer, List<F>> byTerm(TermIndex terms, List<F> facts, Function<F, String> iri) {
        return facts.stream()
                .collect(Collectors.groupingBy(fact -> terms.term(iri.apply(fact)), HashMap::new, Collectors.toList()));
    }

    public TermIndex terms() {
        return facts.terms();
    }

    /** It is shared, and must not be changed. */
    public float[] vector(int term, Cancellation cancellation) {
        Taxonomy taxonomy = terms().hierarchy().taxonomy(term);
        return byRoot.computeIfAbsent(
                        taxonomy.root(),
                        unused -> new Lazy<>(building -> VertexVectors.of(
                                terms().hierarchy(), taxonomy, this::describe, facts.length(), building)))
                .get(cancellation)[term - taxonomy.root()];
    }

    /** A term's labels, in order. One with none goes by its local name. */
    List<String> labels(int term) {
        List<String> stated = texts(labels, term);
        return stated.isEmpty()
                ? terms().iri(term).map(Iris::localName).stream().toList()
                : stated;
    }

    private Description describe(int term) {
        return new Description(
                labels(term),
                texts(synonyms, term),
                inOrder(
                        attributes.getOrDefault(term, List.of()),
                        attribute -> words(attribute.property()) + " " + words(attribute.value())));
    }

    private String words(String value) {
        if (terms().isLive(value)) {
            return String.join(" ", labels(terms().term(value)));
        }
        return Iris.isAbsolute(value) ? Iris.localName(value) : value;
    }

    private static List<String> texts(Map<Integer, List<VertexFacts.Text>> names, int term) {
        return inOrder(names.getOrDefault(term, List.of()), VertexFacts.Text::text);
    }

    /** A vector must not depend on the order in which a store gives its triples. */
    private static <F> List<String> inOrder(List<F> facts, Function<F, String> text) {
        SortedSet<String> texts = new TreeSet<>();
        facts.forEach(fact -> texts.add(text.apply(fact)));
        return List.copyOf(texts);
    }
}
