package akin.ranking.mapping;

import akin.core.Cancellation;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Two ontologies, indexed together, and what a curator has said of their pairs. Immutable. */
final class Task {
    final Side source;
    final Side target;
    final Lexicon lexicon;
    final NameComparison names;
    /** In the order of the pairs. Of two judgements of one pair, the less favourable counts. */
    final Map<Long, Judgement.Rate> judged = new TreeMap<>();

    Task(Ontology source, Ontology target, List<Judgement> judgements, Cancellation cancellation) {
        Vocabulary vocabulary = new Vocabulary(List.of(source, target), cancellation);

        this.source = new Side(source, vocabulary.phrases(0), vocabulary.size(), cancellation);
        this.target = new Side(target, vocabulary.phrases(1), vocabulary.size(), cancellation);
        lexicon = new Lexicon(vocabulary, cancellation);
        names = new NameComparison(lexicon);
        judgements.forEach(judgement -> judged.merge(
                Pairs.of(judgement.source(), judgement.target()),
                judgement.rate(),
                (a, b) -> a.compareTo(b) > 0 ? a : b));
    }

    Optional<Alignment.Names> compareNames(int s, int t, float[] vector) {
        return names.compare(NameComparison.Named.of(source, s), NameComparison.Named.of(target, t), vector);
    }

    /** Whether a pair needs no evidence: a curator has accepted it, or it is one term that both ontologies have. */
    boolean isGiven(long pair) {
        return judged.containsKey(pair)
                ? judged.get(pair) == Judgement.Rate.EQUIVALENT
                : source.term(Pairs.first(pair))
                        .iri()
                        .equals(target.term(Pairs.second(pair)).iri());
    }

    boolean isBarred(long pair) {
        return judged.getOrDefault(pair, Judgement.Rate.EQUIVALENT) != Judgement.Rate.EQUIVALENT;
    }

    boolean canMatch(long pair) {
        return source.term(Pairs.first(pair))
                .kind()
                .canMatch(target.term(Pairs.second(pair)).kind());
    }

    /** The pairs that are given, with those of the curator first. */
    LongStream given() {
        Map<String, Integer> inTarget = new HashMap<>();
        IntStream.range(0, target.size())
                .forEach(t -> inTarget.put(target.term(t).iri(), t));
        LongStream shared = IntStream.range(0, source.size())
                .filter(s -> inTarget.containsKey(source.term(s).iri()))
                .mapToLong(s -> Pairs.of(s, inTarget.getOrDefault(source.term(s).iri(), 0)));
        return LongStream.concat(judged.keySet().stream().mapToLong(Long::longValue), shared)
                .filter(this::isGiven);
    }
}
