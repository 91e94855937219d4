package akin.api.mapping;

import akin.core.Cancellation;
import akin.core.Reporter;
import akin.ranking.mapping.Alignment;
import akin.ranking.mapping.Background;
import akin.ranking.mapping.Candidate;
import akin.ranking.mapping.Judgement;
import akin.ranking.mapping.MatchSettings;
import akin.ranking.mapping.Matcher;
import akin.ranking.mapping.Ontology;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** The alignment of a source ontology with a target, by IRI. Any number of threads may share it. */
public final class Matches {
    private final MatchRequest request;
    private final Map<String, Integer> sourceNumbers;
    private final Map<String, Integer> targetNumbers;
    private final Alignment alignment;

    /** Does all the work. The reporter hears of known mappings that can't be used. */
    public Matches(MatchRequest request, int threads, Cancellation cancellation, Reporter reporter) {
        this.request = request;
        sourceNumbers = numbers(request.source());
        targetNumbers = numbers(request.target());
        Ontology source = request.source();
        Ontology target = request.target();
        for (Ontology background : request.backgrounds()) {
            source = Background.lend(background, source, cancellation);
            target = Background.lend(background, target, cancellation);
        }
        alignment = Matcher.align(
                source, target, judgements(reporter), request.settings(), threads, cancellation, reporter);
    }

    private static Map<String, Integer> numbers(Ontology ontology) {
        Map<String, Integer> numbers = new HashMap<>();
        ontology.terms().forEach(term -> numbers.put(term.iri(), numbers.size()));
        return numbers;
    }

    private List<Judgement> judgements(Reporter reporter) {
        List<Mapping> known = oriented(request.known(), "known mappings", "are not used", reporter).stream()
                .filter(this::isBetween)
                .toList();
        Set<Mapping> all = Set.copyOf(known);
        List<Judgement> judgements = new ArrayList<>();
        for (Mapping each : known) {
            Judgement.Rate rate =
                    switch (each.verdict()) {
                        case EQUIVALENT -> Judgement.Rate.EQUIVALENT;
                        case RELATED -> Judgement.Rate.CLOSE;
                        case REJECTED -> Judgement.Rate.UNRELATED;
                    };
            if (rate != Judgement.Rate.EQUIVALENT
                    && all.contains(new Mapping(each.subject(), each.object(), Mapping.Verdict.EQUIVALENT))) {
                reporter.warn(each.subject() + " and " + each.object()
                        + " are known both as equivalent and as not, so they are left unmatched");
            }
            judgements.add(
                    new Judgement(number(sourceNumbers, each.subject()), number(targetNumbers, each.object()), rate));
        }
        return judgements;
    }

    /** Turns round those that lead from the target to the source, and warns of those that do neither. */
    private List<Mapping> oriented(List<Mapping> mappings, String what, String fate, Reporter reporter) {
        List<Mapping> oriented = mappings.stream()
                .map(each -> !isBetween(each) && isBetween(each.reversed()) ? each.reversed() : each)
                .distinct()
                .toList();
        List<Mapping> strays =
                oriented.stream().filter(each -> !isBetween(each)).toList();
        if (!strays.isEmpty()) {
            reporter.warn(strays.size() + " of the " + oriented.size() + " " + what
                    + " don't join a live term of the source to one of the target, and " + fate + "; the first is "
                    + strays.get(0).subject() + " to " + strays.get(0).object());
        }
        return oriented;
    }

    private boolean isBetween(Mapping mapping) {
        return sourceNumbers.containsKey(mapping.subject()) && targetNumbers.containsKey(mapping.object());
    }

    private static int number(Map<String, Integer> numbers, String iri) {
        return Objects.requireNonNull(numbers.get(iri));
    }

    public MatchSettings settings() {
        return request.settings();
    }

    /** The one-to-one choice, in the order of the source's terms. */
    public List<Proposal> kept() {
        return alignment.kept().stream().map(this::proposal).toList();
    }

    /** The best first, whether kept or not; none for an IRI that is no live term of the source. */
    public List<Proposal> candidates(String iri) {
        Integer term = sourceNumbers.get(iri);
        return term == null
                ? List.of()
                : alignment.candidates(term).stream().map(this::proposal).toList();
    }

    /** Any pair, a candidate or not. Empty unless each is a live term of its ontology. */
    public Optional<Proposal> pair(String source, String target) {
        Integer first = sourceNumbers.get(source);
        Integer second = targetNumbers.get(target);
        return first == null || second == null
                ? Optional.empty()
                : Optional.of(proposal(alignment.pair(first, second)));
    }

    /** Compares the kept pairs with the equivalences of a reference, which has had no part in choosing them. */
    public Accuracy accuracy(List<Mapping> reference, Reporter reporter) {
        List<Mapping> equivalences = reference.stream()
                .filter(each -> each.verdict() == Mapping.Verdict.EQUIVALENT)
                .toList();
        Set<Mapping> expected = Set.copyOf(oriented(equivalences, "reference mappings", "count as missed", reporter));
        List<Proposal> found = kept();
        long correct = found.stream()
                .map(each -> new Mapping(each.source().iri(), each.target().iri(), Mapping.Verdict.EQUIVALENT))
                .filter(expected::contains)
                .count();
        return new Accuracy(found.size(), expected.size(), (int) correct);
    }

    Optional<Alignment.Names> names(Proposal proposal) {
        return alignment.names(proposal.candidate());
    }

    Proposal proposal(Candidate candidate) {
        return new Proposal(
                request.source().terms().get(candidate.source()),
                request.target().terms().get(candidate.target()),
                candidate);
    }
}
