package akin.api.ranking;

import akin.api.Resolution;
import akin.api.TermIndex;
import akin.api.ranking.Ontologies.Ontology;
import akin.core.Cancellation;
import akin.ranking.Line;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;

/** Scores terms by a model, and finds those with the nearest scores (Lan and Gao 2017). It serves one thread. */
public final class Ranker {
    /** Where hits come from. */
    public enum Among {
        /** The paper's Algorithm 2. */
        SAME_ONTOLOGY,
        /** Its Algorithm 3. */
        OTHER_ONTOLOGIES
    }

    /** A term, and how far its score is from another's. */
    public record Neighbour(String iri, double gap) {}

    private record Placed(Candidates candidates, Line line) {}

    private final Scope scope;
    private final RankModel model;
    private final Scores scores;
    private final Cancellation cancellation;
    private final Map<List<Ontology>, Placed> placed = new HashMap<>();

    /** Only the terms of the choice are hits, though any term has a score. */
    public Ranker(RankSource view, RankModel model, Scope.Choice hits) {
        this.model = model;
        scope = new Scope(view, model.settings().relations(), hits);
        scores = view.scores(model);
        cancellation = view.cancellation();
    }

    public Scope scope() {
        return scope;
    }

    /** NaN for {@link TermIndex#NONE}. */
    public double score(int term) {
        return term == TermIndex.NONE ? Double.NaN : scores.of(term, cancellation);
    }

    /** At most {@code count} terms within a gap, by their gap, then the distance between vectors, then their IRI. */
    public List<Neighbour> nearest(Resolution resolution, Among among, int count, double within) {
        if (!(resolution instanceof Resolution.Found term)) {
            return List.of();
        }
        List<Ontology> own = scope.ontologiesOf(term.iri());
        Placed hits = placed.computeIfAbsent(
                scope.chosen().stream()
                        .filter(ontology -> own.contains(ontology) == (among == Among.SAME_ONTOLOGY))
                        .toList(),
                this::place);
        Candidates candidates = hits.candidates();
        IntPredicate allowed = among == Among.SAME_ONTOLOGY
                ? index -> candidates.termInView(index) != term.term()
                : index -> own.stream().noneMatch(ontology -> ontology.has(candidates.iri(index)));
        float[] vector = scores.vertices().vector(term.term(), cancellation);
        return hits.line().nearest(score(term.term()), vector, count, within, allowed, cancellation).stream()
                .map(near -> new Neighbour(candidates.iri(near.index()), near.gap()))
                .toList();
    }

    private Placed place(List<Ontology> ontologies) {
        Candidates candidates = new Candidates(scope, ontologies, model);
        return new Placed(candidates, new Line(candidates.scores, candidates.vectors));
    }
}
