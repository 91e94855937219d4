package akin.api;

import akin.api.Members.Member;
import akin.core.Cancellation;
import akin.core.Lazy;
import akin.core.WrongCallException;
import akin.taxonomy.SetColumns;
import akin.taxonomy.SetRows;
import akin.taxonomy.SetScorer;
import akin.taxonomy.TermSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Scores the sets of terms of a {@link Source} under some {@link Options}. It is cheap to make once the source has its
 * indexes, and serves one thread. Where there is no value, a score is NaN and never 0.
 */
public final class SetSimilarity {
    private final Similarity similarity;
    private final SetResolver resolver;
    private final SetScorer scorer;
    private final Lazy<SetColumns> allEntities = new Lazy<>(cancellation -> entityColumns());
    private final Lazy<SetRows> againstAll;

    /** @throws WrongCallException if the term measure is a distance, or as {@link Similarity} does */
    public SetSimilarity(Source source, Options options, Cancellation cancellation) {
        similarity = new Similarity(source, requireSimilarity(options), cancellation);
        resolver = new SetResolver(source, similarity);
        scorer = new SetScorer(options.combine(), similarity.scorer());
        againstAll = new Lazy<>(building -> scorer.against(allEntities.get(building)));
    }

    /** Lets a caller refuse a distance before it reads any data. */
    public static Options requireSimilarity(Options options) {
        if (options.measure().isDistance()) {
            throw new WrongCallException(options.measure().key()
                    + " is a distance, which can't be combined over a set; use a similarity such as lin or resnik");
        }
        return options;
    }

    /** The scores of single terms. */
    public Similarity terms() {
        return similarity;
    }

    public SetResolver resolver() {
        return resolver;
    }

    public double score(TermSet x, TermSet y) {
        return scorer.score(x, y);
    }

    /** The entities that are most like a set, best first, with ties in the order of their IRIs. None is skipped. */
    public List<Hit> search(TermSet set, int count) {
        BestColumns best = new BestColumns(similarity, count, entity -> entity, entity -> true);
        double[] scores = againstAll.get(similarity.cancellation()).sift(set, 0, best);
        List<Entity> entities = resolver.entities().all();
        return best.bestFirst().stream()
                .map(entity -> new Hit(entities.get(entity).iri(), scores[entity]))
                .toList();
    }

    /** A score for each of {@link EntityIndex#all}, in an array that the next call or search overwrites. */
    public double[] scoreAll(TermSet set) {
        return againstAll.get(similarity.cancellation()).score(set, 0);
    }

    /** Scores one set after another against the same columns, which other threads may share. */
    public SetRows against(SetColumns columns) {
        return scorer.against(columns);
    }

    /** For each term of X, the most alike of Y. On a tie the term itself wins, then a related one, then the least IRI. */
    public List<Match> bestMatches(Members x, Members y) {
        return x.list().stream().flatMap(term -> bestMatch(term, y).stream()).toList();
    }

    /** Whether a set has no score with any other, for want of an IC. */
    public boolean lacksIc(TermSet set) {
        return set.stream().anyMatch(term -> Double.isNaN(similarity.ic(term))) && Double.isNaN(score(set, set));
    }

    /** Why two sets that aren't empty have no score. */
    public String whyNoScore(TermSet x, TermSet y) {
        return Stream.of(x, y)
                .flatMap(set -> set.stream().boxed())
                .filter(term -> Double.isNaN(similarity.ic(term)))
                .findFirst()
                .map(term -> similarity.whyNoScore(term, term))
                .orElse("a set is empty");
    }

    /** What is doubtful in the options, and what the annotations have lost. */
    public List<String> doubts() {
        return Stream.concat(similarity.doubts().stream(), resolver.entities().doubts().stream())
                .distinct()
                .toList();
    }

    SetScorer scorer() {
        return scorer;
    }

    /** The terms that annotate any entity. */
    TermSet termsInUse() {
        return allEntities.get(similarity.cancellation()).members(similarity.cancellation());
    }

    private SetColumns entityColumns() {
        EntityIndex index = resolver.entities();
        return similarity.options().under().isEmpty()
                ? index.columns()
                : new SetColumns(
                        similarity.terms().hierarchy(),
                        index.all().stream()
                                .map(entity ->
                                        TermSet.of(entity.terms().stream().filter(similarity::isCandidate)))
                                .toList());
    }

    private Optional<Match> bestMatch(Member a, Members y) {
        similarity.cancellation().check();
        return y.list().stream()
                .min(Comparator.comparingDouble((Member b) -> -scorer.cell(a.term(), b.term()))
                        .thenComparing(b -> b.term() != a.term())
                        .thenComparing(b -> !similarity.terms().hierarchy().related(a.term(), b.term()))
                        .thenComparing(Member::iri))
                .map(b -> new Match(a.iri(), b.iri(), ancestor(a, b), scorer.cell(a.term(), b.term())));
    }

    private Optional<String> ancestor(Member a, Member b) {
        return similarity.commonAncestor(a.term(), b.term()).stream()
                .boxed()
                .findFirst()
                .flatMap(similarity.terms()::iri);
    }
}
