package akin.api.mapping;

import akin.api.Explanation;
import akin.api.Explanation.Line;
import akin.api.Explanation.Real;
import akin.api.Explanation.Term;
import akin.api.Explanation.Text;
import akin.ranking.mapping.Candidate;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Says what speaks for a pair, and why it was kept or not. */
public final class MatchExplanation {
    private MatchExplanation() {}

    public static List<Line> of(Matches matches, String source, String target) {
        Optional<Proposal> pair = matches.pair(source, target);
        if (pair.isEmpty()) {
            return reason(source + " must be a live term of the source, and " + target + " one of the target");
        }
        Proposal proposal = pair.get();
        Candidate candidate = proposal.candidate();
        if (!proposal.source().kind().canMatch(proposal.target().kind())
                && !candidate.outcome().isKept()) {
            return reason(
                    "the two are of different kinds, " + key(proposal.source().kind()) + " and "
                            + key(proposal.target().kind()));
        }
        List<Line> lines = new ArrayList<>();
        lines.add(new Real("confidence", proposal.confidence()));
        lines.add(new Text("outcome", key(candidate.outcome())));
        candidate.rival().map(matches::proposal).ifPresent(rival -> {
            lines.add(new Term("rival-source", rival.source().iri()));
            lines.add(new Term("rival-target", rival.target().iri()));
        });
        matches.names(proposal).ifPresent(names -> {
            lines.add(new Text("source-name", names.source().text()));
            lines.add(new Text("source-name-role", key(names.source().role())));
            lines.add(new Text("target-name", names.target().text()));
            lines.add(new Text("target-name-role", key(names.target().role())));
        });
        proposal.evidence().forEach((evidence, value) -> lines.add(new Real(evidence.key(), value)));
        lines.add(new Real("fixed", candidate.fixed()));
        if (!Double.isNaN(candidate.learned())) {
            lines.add(new Real("learned", candidate.learned()));
        }
        lines.add(new Real("threshold", matches.settings().threshold()));
        return lines;
    }

    /** For a pair that has no confidence. */
    public static List<Line> reason(String reason) {
        return List.of(new Text(Explanation.REASON, reason));
    }

    private static String key(Enum<?> value) {
        return value.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
