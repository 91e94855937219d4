package akin.ranking.mapping;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Pairs to learn from, found without a reference. An anchor is equivalent, but only once the name that made it one is
 * hidden or changed does it look like the pairs that are in doubt. Any other pair with one of its terms is wrong.
 */
final class Examples {
    private static final int MOST_ANCHORS = 3000;
    private static final int MOST_WRONG = 10_000;
    /** Names less alike than this would seldom have made the pair a candidate. */
    private static final double LEAST_WORDS = 0.3;
    /** How often a name is changed by leaving a word out, and then by adding one. */
    private static final double OFTEN = 0.3;

    private final Task task;
    private final Support support;
    private final Random random;
    final List<float[]> vectors = new ArrayList<>();
    final List<Judgement.Rate> rates = new ArrayList<>();

    /** All the anchors and candidates are classes, or all are properties. The candidates' vectors are filled. */
    Examples(Task task, Support support, List<Candidate> anchors, List<Candidate> candidates, long seed) {
        this.task = task;
        this.support = support;
        random = new Random(seed);
        Map<Integer, Integer> targetOf = new HashMap<>();
        Map<Integer, Integer> sourceOf = new HashMap<>();
        for (Candidate anchor : anchors) {
            targetOf.put(anchor.source(), anchor.target());
            sourceOf.put(anchor.target(), anchor.source());
        }
        sample(anchors, MOST_ANCHORS).forEach(this::addDisguised);
        List<Candidate> wrong = new ArrayList<>();
        for (Candidate each : candidates) {
            Judgement.Rate judged = task.judged.get(each.pair());
            if (judged != null) {
                add(each.vector, judged);
            } else if (targetOf.containsKey(each.source()) != sourceOf.containsKey(each.target())) {
                wrong.add(each);
            }
        }
        for (Candidate each : sample(wrong, MOST_WRONG)) {
            boolean isClose = targetOf.containsKey(each.source())
                    ? task.target.areNeighbours(each.target(), targetOf.getOrDefault(each.source(), 0))
                    : task.source.areNeighbours(each.source(), sourceOf.getOrDefault(each.target(), 0));
            add(each.vector, isClose ? Judgement.Rate.CLOSE : Judgement.Rate.UNRELATED);
        }
    }

    private List<Candidate> sample(List<Candidate> all, int most) {
        return all.stream().filter(unused -> random.nextInt(all.size()) < most).toList();
    }

    private void add(float[] vector, Judgement.Rate rate) {
        vectors.add(vector);
        rates.add(rate);
    }

    /** Hides the shared names on one side if it has others, and otherwise changes them. */
    private void addDisguised(Candidate anchor) {
        NameComparison.Named source = NameComparison.Named.of(task.source, anchor.source());
        NameComparison.Named target = NameComparison.Named.of(task.target, anchor.target());
        addPositive(anchor, task.names.vector(disguise(source, target), target));
        addPositive(anchor, task.names.vector(source, disguise(target, source)));
    }

    private void addPositive(Candidate anchor, float[] vector) {
        if (Evidence.WORDS.of(vector) > LEAST_WORDS) {
            support.fill(anchor.source(), anchor.target(), vector);
            add(vector, Judgement.Rate.EQUIVALENT);
        }
    }

    private NameComparison.Named disguise(NameComparison.Named term, NameComparison.Named other) {
        Set<Long> shared = other.names().stream().map(name -> name.key).collect(Collectors.toSet());
        List<Phrase> rest =
                term.names().stream().filter(name -> !shared.contains(name.key)).toList();
        if (rest.isEmpty() && !term.names().isEmpty()) {
            rest = perturb(term.names().get(0), term.context()).stream()
                    .filter(name -> !shared.contains(name.key))
                    .toList();
        }
        return new NameComparison.Named(term.side(), term.term(), rest);
    }

    /** As another author might have put it: with a word that is alike, or with a word that the term's place implies. */
    private Optional<Phrase> perturb(Phrase name, int[] context) {
        int[] words = name.words.clone();
        int at = random.nextInt(words.length);
        int[] alike = task.lexicon.alike(words[at]);
        int[] implied = Arrays.stream(context)
                .filter(word -> Arrays.stream(words).noneMatch(own -> own == word))
                .toArray();
        if (alike.length > 0 && random.nextBoolean()) {
            words[at] = alike[random.nextInt(alike.length)];
            return Optional.of(name.with(words));
        }
        if (words.length > 1 && Arrays.binarySearch(context, words[at]) >= 0 && random.nextDouble() < OFTEN) {
            return Optional.of(name.with(IntStream.range(0, words.length)
                    .filter(i -> i != at)
                    .map(i -> words[i])
                    .toArray()));
        }
        if (implied.length > 0 && random.nextDouble() < OFTEN) {
            IntStream added = IntStream.of(implied[random.nextInt(implied.length)]);
            return Optional.of(
                    name.with(IntStream.concat(added, Arrays.stream(words)).toArray()));
        }
        return Optional.empty();
    }
}
