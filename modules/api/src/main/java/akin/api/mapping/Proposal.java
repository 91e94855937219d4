package akin.api.mapping;

import akin.ranking.mapping.Candidate;
import akin.ranking.mapping.Evidence;
import akin.ranking.mapping.Ontology;
import java.util.EnumMap;
import java.util.Map;

/**
 * A pair of terms, and what the matcher made of it.
 *
 * @param candidate its confidence, evidence and outcome
 */
public record Proposal(Ontology.Term source, Ontology.Term target, Candidate candidate) {
    public double confidence() {
        return candidate.confidence();
    }

    /** The evidence that applies to terms of this kind, in a fixed order. */
    public Map<Evidence, Double> evidence() {
        Map<Evidence, Double> evidence = new EnumMap<>(Evidence.class);
        for (Evidence each : Evidence.values()) {
            if (each.appliesTo(source.kind())) {
                evidence.put(each, candidate.evidence(each));
            }
        }
        return evidence;
    }
}
