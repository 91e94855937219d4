package akin.ranking.mapping;

import akin.core.Cancellation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** Chooses pairs one to one, the best first, and passes over those that contradict a better one. */
final class Selection {
    /** The kept pairs, as one of the two ontologies sees them. */
    private static final class View {
        private final Side own;
        private final Side other;
        private final ToIntFunction<Candidate> ownTerm;
        private final ToIntFunction<Candidate> otherTerm;
        private final @Nullable Candidate[] at;
        private final Map<Integer, List<Candidate>> below = new HashMap<>();

        View(Side own, Side other, ToIntFunction<Candidate> ownTerm, ToIntFunction<Candidate> otherTerm) {
            this.own = own;
            this.other = other;
            this.ownTerm = ownTerm;
            this.otherTerm = otherTerm;
            at = new Candidate[own.size()];
        }

        Optional<Candidate> holder(Candidate pair) {
            return Optional.ofNullable(at[ownTerm.applyAsInt(pair)]);
        }

        /**
         * A kept pair whose place above or below this one the other ontology denies. Disjointness is often overstated, so
         * it takes most of the pairs below to rule one out on that ground.
         */
        Optional<Candidate> contradiction(Candidate pair) {
            int term = ownTerm.applyAsInt(pair);
            for (int ancestor : own.subsumption.ancestors(term)) {
                Candidate upper = at[ancestor];
                if (upper != null && (isInverted(pair, upper) || isDisjoint(pair, upper))) {
                    return Optional.of(upper);
                }
            }
            List<Candidate> lower = below.getOrDefault(term, List.of());
            List<Candidate> disjoint =
                    lower.stream().filter(each -> isDisjoint(each, pair)).toList();
            return lower.stream()
                    .filter(each -> isInverted(each, pair))
                    .findFirst()
                    .or(() -> 2 * disjoint.size() > lower.size() ? Optional.of(disjoint.get(0)) : Optional.empty());
        }

        private boolean isInverted(Candidate lower, Candidate upper) {
            return other.subsumption.isBelow(otherTerm.applyAsInt(upper), otherTerm.applyAsInt(lower));
        }

        private boolean isDisjoint(Candidate lower, Candidate upper) {
            return other.subsumption.areDisjoint(otherTerm.applyAsInt(lower), otherTerm.applyAsInt(upper));
        }

        void keep(Candidate pair) {
            int term = ownTerm.applyAsInt(pair);
            at[term] = pair;
            for (int ancestor : own.subsumption.ancestors(term)) {
                below.computeIfAbsent(ancestor, unused -> new ArrayList<>()).add(pair);
            }
        }
    }

    private final Task task;
    private final View source;
    private final View target;

    private Selection(Task task) {
        this.task = task;
        source = new View(task.source, task.target, Candidate::source, Candidate::target);
        target = new View(task.target, task.source, Candidate::target, Candidate::source);
    }

    /** Sets the outcome of every candidate, and gives those that are kept, the best first. */
    static List<Candidate> choose(Task task, List<Candidate> candidates, double threshold, Cancellation cancellation) {
        List<Candidate> strong = new ArrayList<>();
        for (Candidate each : candidates) {
            each.rival = null;
            each.outcome = task.isBarred(each.pair()) ? Candidate.Outcome.REJECTED : Candidate.Outcome.WEAK;
            if (each.outcome == Candidate.Outcome.WEAK && each.confidence >= threshold) {
                strong.add(each);
            }
        }
        strong.sort(Comparator.comparing((Candidate each) -> !task.judged.containsKey(each.pair()))
                .thenComparing(each -> !task.isGiven(each.pair()))
                .thenComparing(Candidate.BEST_FIRST));
        Selection selection = new Selection(task);
        for (Candidate each : strong) {
            cancellation.check();
            selection.decide(each);
        }
        return strong.stream().filter(each -> each.outcome.isKept()).toList();
    }

    private void decide(Candidate pair) {
        if (task.judged.containsKey(pair.pair())) {
            keep(pair, Candidate.Outcome.ACCEPTED);
            return;
        }
        pair.outcome = Candidate.Outcome.TAKEN;
        pair.rival = source.holder(pair).or(() -> target.holder(pair)).orElse(null);
        if (pair.rival == null && !task.isGiven(pair.pair())) {
            pair.outcome = Candidate.Outcome.CONTRADICTS;
            pair.rival = source.contradiction(pair)
                    .or(() -> target.contradiction(pair))
                    .orElse(null);
        }
        if (pair.rival == null) {
            keep(pair, Candidate.Outcome.KEPT);
        }
    }

    private void keep(Candidate pair, Candidate.Outcome outcome) {
        pair.outcome = outcome;
        source.keep(pair);
        target.keep(pair);
    }
}
