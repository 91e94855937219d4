package akin.api.ranking;

import akin.api.TermIndex;
import akin.api.ranking.Ontologies.Ontology;
import akin.core.Cancellation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The terms of some ontologies that may be hits, in the order of their IRIs, with their scores and vectors. */
final class Candidates {
    private record Candidate(String iri, Scores scores) {}

    final double[] scores;
    final float[][] vectors;

    private final List<Candidate> all = new ArrayList<>();
    private final int[] termsInView;

    Candidates(Scope scope, List<Ontology> ontologies, RankModel model) {
        List<Candidate> repeating = new ArrayList<>();
        for (Ontology ontology : ontologies) {
            Scores ofOntology = ontology.source.scores(model);
            scope.iris(ontology).forEach(iri -> repeating.add(new Candidate(iri, ofOntology)));
        }
        repeating.sort(Comparator.comparing(Candidate::iri));
        for (Candidate candidate : repeating) {
            if (all.isEmpty() || !iri(all.size() - 1).equals(candidate.iri())) {
                all.add(candidate);
            }
        }
        scores = new double[all.size()];
        vectors = new float[all.size()][];
        termsInView = new int[all.size()];
        Cancellation cancellation = scope.view().cancellation();
        for (int index = 0; index < all.size(); index++) {
            Vertices vertices = all.get(index).scores().vertices();
            int term = vertices.terms().term(iri(index));
            scores[index] = all.get(index).scores().of(term, cancellation);
            vectors[index] = vertices.vector(term, cancellation);
            termsInView[index] = scope.similarity().terms().term(iri(index));
        }
    }

    String iri(int index) {
        return all.get(index).iri();
    }

    /** Its number in the scope's own index, or {@link TermIndex#NONE}. */
    int termInView(int index) {
        return termsInView[index];
    }
}
