package akin.bench;

import akin.api.Similarity;
import akin.bench.Workspace.Term;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.monarchinitiative.phenol.ontology.data.Relationship;
import org.monarchinitiative.phenol.ontology.data.RelationshipType;
import org.monarchinitiative.phenol.ontology.data.TermId;
import org.monarchinitiative.phenol.ontology.data.impl.SimpleMinimalOntology;
import org.monarchinitiative.phenol.ontology.similarity.PairwiseResnikSimilarity;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Resnik's measure in phenol, on the terms and links that SML gets. It has no Seco IC, so it is given Akin's. */
@State(Scope.Benchmark)
public class Phenol {
    @Param("resnik")
    private String measure;

    private PairwiseResnikSimilarity resnik;
    private final Map<Integer, TermId> ids = new HashMap<>();
    private TermId[] drawn;
    private int next;

    @Setup
    public void load() throws IOException {
        Workspace workspace = Workspace.current();
        resnik = read(workspace, workspace.akin(measure));
        drawn = workspace.draw(AkinBenchmark.DRAWN, 2).stream()
                .map(term -> ids.get(term.number()))
                .toArray(TermId[]::new);
    }

    PairwiseResnikSimilarity read(Workspace workspace, Similarity akin) throws IOException {
        Map<TermId, Double> ic = new HashMap<>();
        List<Relationship> links = new ArrayList<>();
        for (Term term : workspace.terms()) {
            for (int parent : akin.terms().hierarchy().parents(term.number())) {
                links.add(new Relationship(id(term.number()), id(parent), links.size(), RelationshipType.IS_A));
            }
        }
        ids.forEach((number, id) -> ic.put(id, akin.ic(number)));
        return new PairwiseResnikSimilarity(
                SimpleMinimalOntology.builder()
                        .terms(ic.keySet().stream()
                                .map(id -> org.monarchinitiative.phenol.ontology.data.Term.of(id, id.getValue()))
                                .toList())
                        .relationships(links)
                        .build(),
                ic);
    }

    TermId id(int number) {
        return ids.computeIfAbsent(number, unused -> TermId.of("T:" + number));
    }

    @Benchmark
    public double pair() {
        next = (next + 2) % AkinBenchmark.DRAWN;
        return resnik.computeScore(drawn[next], drawn[next + 1]);
    }
}
