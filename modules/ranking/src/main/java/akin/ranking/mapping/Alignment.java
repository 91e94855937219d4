package akin.ranking.mapping;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** The candidates between two ontologies, scored, with the one-to-one choice among them. Immutable. */
public final class Alignment {
    /** The two names of a pair that are most alike. */
    public record Names(Ontology.Name source, Ontology.Name target) {}

    private final Task task;
    private final Support support;
    private final Consumer<Candidate> score;
    private final Map<Integer, List<Candidate>> bySource;
    private final List<Candidate> kept;

    Alignment(Task task, Support support, Consumer<Candidate> score, List<Candidate> candidates) {
        this.task = task;
        this.support = support;
        this.score = score;
        bySource = candidates.stream().collect(Collectors.groupingBy(Candidate::source));
        kept = candidates.stream().filter(each -> each.outcome.isKept()).toList();
    }

    /** The pairs that were chosen, in the order of their terms. */
    public List<Candidate> kept() {
        return kept;
    }

    /** A source term's candidates, the best first, less those that a curator has ruled out. */
    public List<Candidate> candidates(int source) {
        return bySource.getOrDefault(source, List.of()).stream()
                .filter(each -> each.outcome != Candidate.Outcome.REJECTED)
                .sorted(Candidate.BEST_FIRST)
                .toList();
    }

    /** Any pair, scored as a candidate is even if it was none. */
    public Candidate pair(int source, int target) {
        return bySource.getOrDefault(source, List.of()).stream()
                .filter(each -> each.target() == target)
                .findFirst()
                .orElseGet(() -> {
                    Candidate pair = new Candidate(task, Pairs.of(source, target));
                    support.fill(source, target, pair.vector);
                    score.accept(pair);
                    return pair;
                });
    }

    /** Empty if no names are alike at all. */
    public Optional<Names> names(Candidate pair) {
        return task.compareNames(pair.source(), pair.target(), Evidence.newVector());
    }
}
