package akin.api;

import akin.core.BadDataException;
import akin.core.Cancellation;
import akin.core.WrongCallException;
import akin.taxonomy.Hierarchy;
import akin.taxonomy.InformationContent;
import akin.taxonomy.Scorer;
import akin.taxonomy.Taxonomy;
import akin.taxonomy.TermRows;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Scores the terms of a {@link Source} under some {@link Options}. It is cheap to make once the source has its index,
 * and serves one thread.
 *
 * <p>Terms are the numbers that {@link #resolver} gives. Where there is no value, a score is NaN and never 0.
 */
public final class Similarity {
    private final Options options;
    private final Cancellation cancellation;
    private final TermIndex terms;
    private final Hierarchy hierarchy;
    private final InformationContent ic;
    private final List<String> doubtsOfIc;
    private final Resolver resolver;
    private final Scorer scorer;
    private final int under;
    private final double min;
    private final Map<Taxonomy, TermRows> againstAll = new HashMap<>();

    /**
     * Asks the source for its index, which it may have to build.
     *
     * @throws WrongCallException if {@code under} is no term
     * @throws BadDataException if the hierarchy is past a limit, or the user's own IC can't be used
     */
    public Similarity(Source source, Options options, Cancellation cancellation) {
        this.options = options;
        this.cancellation = cancellation;
        terms = source.terms(options.relations());
        hierarchy = terms.hierarchy();
        if (options.ic() instanceof IcModel.Counted) {
            EntityIndex entities = source.entities(options.relations(), options.corpus());
            ic = entities.ic(cancellation);
            doubtsOfIc = entities.doubts();
        } else {
            ic = options.ic() instanceof IcModel.Intrinsic intrinsic
                    ? terms.ic(intrinsic.model())
                    : source.givenIc(options.relations(), options.ic().key());
            doubtsOfIc = List.of();
        }
        resolver = new Resolver(source, options.relations(), cancellation);
        scorer = new Scorer(options.measure(), ic, options.exponents(), cancellation);
        min = options.min().orElse(Double.NEGATIVE_INFINITY);
        under = options.under().map(resolver::resolve).map(Similarity::require).orElse(TermIndex.NONE);
    }

    private static int require(Resolution under) {
        if (under.term() == TermIndex.NONE) {
            throw new WrongCallException(
                    "under must name one term: " + under.remark().orElseThrow());
        }
        return under.term();
    }

    public Options options() {
        return options;
    }

    public TermIndex terms() {
        return terms;
    }

    public Resolver resolver() {
        return resolver;
    }

    public double score(int a, int b) {
        return scorer.score(a, b);
    }

    public double ic(int term) {
        return term == TermIndex.NONE ? Double.NaN : ic.value(term);
    }

    public OptionalInt depth(int term) {
        return term == TermIndex.NONE ? OptionalInt.empty() : OptionalInt.of(hierarchy.depth(term));
    }

    /** The most informative common ancestor; on a tie, the least IRI. A virtual root wins no tie, and has no IRI. */
    public OptionalInt commonAncestor(int a, int b) {
        return a == TermIndex.NONE || b == TermIndex.NONE
                ? OptionalInt.empty()
                : mostInformative(hierarchy.commonAncestors(a, b));
    }

    /** It reads only what is immutable, so other threads may call it. */
    OptionalInt mostInformative(IntStream ancestors) {
        return ancestors
                .filter(ancestor -> !Double.isNaN(ic.value(ancestor)))
                .boxed()
                .min(Comparator.comparingDouble((Integer ancestor) -> -ic.value(ancestor))
                        .thenComparing(hierarchy::id, Integer::compareUnsigned))
                .map(OptionalInt::of)
                .orElse(OptionalInt.empty());
    }

    /** The nearest other terms, best first, with ties in the order of their IRIs. */
    public List<Hit> nearest(int term, int count) {
        if (term == TermIndex.NONE) {
            return List.of();
        }
        Taxonomy taxonomy = hierarchy.taxonomy(term);
        int root = taxonomy.root();
        BestColumns best = new BestColumns(
                this,
                count,
                column -> hierarchy.id(root + column),
                column -> root + column != term && isCandidate(root + column));
        double[] scores = againstAll
                .computeIfAbsent(taxonomy, unused -> scorer.against(terms.columns(taxonomy, cancellation)))
                .sift(term, 0, best);
        return best.bestFirst().stream()
                .map(column -> new Hit(terms.iri(root + column).orElseThrow(), scores[column]))
                .toList();
    }

    /** Whether a term may be a hit: it is no virtual root, and lies at or below {@code under}. */
    public boolean isCandidate(int term) {
        return hierarchy.id(term) != Hierarchy.VIRTUAL
                && (under == TermIndex.NONE || hierarchy.isAtOrBelow(term, under));
    }

    /** All terms that may be hits, in the order of their IRIs. */
    public int[] candidates() {
        return IntStream.range(0, terms.iris().size())
                .filter(id -> hierarchy.id(hierarchy.term(id)) == id)
                .map(hierarchy::term)
                .filter(this::isCandidate)
                .toArray();
    }

    /** Each property that was named as a relation but links no terms, and what a corpus IC has left out. */
    public List<String> doubts() {
        Stream<String> ofRelations = options.relations().properties().stream()
                .filter(property -> !terms.hasLinksBy(property))
                .sorted()
                .map(property -> "the relation " + property + " links no terms");
        return Stream.concat(ofRelations, doubtsOfIc.stream()).toList();
    }

    /** Why two known terms have no score. */
    public String whyNoScore(int a, int b) {
        String first = Iris.shorten(terms.iri(a).orElseThrow());
        String second = Iris.shorten(terms.iri(b).orElseThrow());
        if (!hierarchy.related(a, b)) {
            return first + " and " + second + " are in unrelated taxonomies";
        }
        return "no term in the taxonomy of " + first
                + (options.ic() instanceof IcModel.Counted
                        ? " annotates an entity, so it has no corpus IC"
                        : " has a value of " + options.ic().key());
    }

    boolean reachesMin(double score) {
        return score >= min;
    }

    /** Of a distance, {@code min} keeps the far pairs, which no best case rules out. */
    boolean mayReachMin(double bestCase) {
        return options.measure().isDistance() || reachesMin(bestCase);
    }

    /** Greater is nearer. */
    double merit(double score) {
        return options.measure().isDistance() ? -score : score;
    }

    Scorer scorer() {
        return scorer;
    }

    Cancellation cancellation() {
        return cancellation;
    }
}
