package akin.api.mapping;

import akin.ranking.mapping.MatchSettings;
import akin.ranking.mapping.Ontology;
import java.util.List;
import java.util.stream.Stream;

/**
 * All that decides an alignment, so it serves as the key of a cache.
 *
 * @param backgrounds ontologies that lend their synonyms
 * @param known what curators have accepted or rejected, in either direction
 */
public record MatchRequest(
        Ontology source, Ontology target, List<Ontology> backgrounds, List<Mapping> known, MatchSettings settings) {
    private static final long BYTES_PER_TERM = 3000;

    public MatchRequest {
        backgrounds = List.copyOf(backgrounds);
        known = List.copyOf(known);
    }

    /** A rough size of this together with its {@link Matches}. */
    public long estimateBytes() {
        return BYTES_PER_TERM
                * Stream.concat(Stream.of(source, target), backgrounds.stream())
                        .mapToLong(ontology -> ontology.terms().size())
                        .sum();
    }
}
