package akin.ranking.mapping;

import akin.core.Cancellation;
import akin.core.InOrder;
import akin.core.Reporter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Aligns two ontologies. An index of names gives the candidates, and unambiguous exact names give anchors. The
 * anchors' support and the fixed weighting give a first choice. With the support of that choice, a forest learns to rank
 * from the anchors, and the pairs are chosen anew. The result is the same on any number of threads.
 */
public final class Matcher {

    private static final int CANDIDATES = 8;
    private static final int STEPS = 4;
    private static final int BLOCK = 2048;

    private final Task task;
    private final MatchSettings settings;
    private final int threads;
    private final Cancellation cancellation;
    /** In the order of their pairs. */
    private final List<Candidate> candidates = new ArrayList<>();

    private Matcher(Task task, MatchSettings settings, int threads, Cancellation cancellation) {
        this.task = task;
        this.settings = settings;
        this.threads = threads;
        this.cancellation = cancellation;
    }

    public static Alignment align(
            Ontology source,
            Ontology target,
            List<Judgement> judgements,
            MatchSettings settings,
            int threads,
            Cancellation cancellation,
            Reporter reporter) {
        try (Reporter.Task progress = reporter.begin("Matching", STEPS)) {
            Task task = new Task(source, target, judgements, cancellation);
            progress.advance(1);
            return new Matcher(task, settings, threads, cancellation).run(progress);
        }
    }

    private Alignment run(Reporter.Task progress) {
        add(Stream.of(
                        task.given(),
                        task.judged.keySet().stream().mapToLong(Long::longValue),
                        search(task.source, task.target),
                        search(task.target, task.source).map(Pairs::swapped))
                .flatMapToLong(pairs -> pairs));
        progress.advance(1);
        List<Candidate> anchors = anchors();
        support(anchors);
        List<Candidate> firstChoice = choose(scorer(task, Ranker.fixed(task, true), Ranker.fixed(task, false)));
        progress.advance(1);
        Support support = support(firstChoice);
        Consumer<Candidate> score = scorer(task, learn(support, anchors, true), learn(support, anchors, false));
        choose(score);
        progress.advance(1);
        return new Alignment(task, support, score, candidates);
    }

    /** Adds the candidates that some matches suggest, and gives every candidate their support. */
    private Support support(List<Candidate> matches) {
        Support support = new Support(task.source, task.target, matches);
        add(support.suggested().filter(task::canMatch));
        forEachCandidate(each -> support.fill(each.source(), each.target(), each.vector));
        return support;
    }

    private static Consumer<Candidate> scorer(Task task, Ranker classes, Ranker properties) {
        return each -> (task.source.isClass(each.source()) ? classes : properties).score(each);
    }

    private List<Candidate> choose(Consumer<Candidate> score) {
        forEachCandidate(score);
        return Selection.choose(task, candidates, settings.threshold(), cancellation);
    }

    private LongStream search(Side from, Side in) {
        WordIndex index = new WordIndex(in, task.lexicon);
        ThreadLocal<WordIndex.Search> searches = ThreadLocal.withInitial(() -> index.new Search());
        return inBlocks(
                        from.size(),
                        term -> searches
                                .get()
                                .nearest(from.names[term], from.term(term).kind(), CANDIDATES)
                                .stream()
                                .mapToLong(hit -> Pairs.of(term, hit))
                                .toArray())
                .stream()
                .flatMapToLong(Arrays::stream);
    }

    private void add(LongStream pairs) {
        long[] known = candidates.stream().mapToLong(Candidate::pair).toArray();
        long[] fresh = pairs.sorted()
                .distinct()
                .filter(pair -> Arrays.binarySearch(known, pair) < 0)
                .toArray();
        candidates.addAll(inBlocks(fresh.length, i -> new Candidate(task, fresh[i])));
        candidates.sort(Comparator.comparingLong(Candidate::pair));
    }

    /** The pairs that are given, and those whose shared name is trusted more than any other of either term. */
    private List<Candidate> anchors() {
        ToDoubleFunction<Candidate> strength = each -> task.isGiven(each.pair()) ? 2 : each.evidence(Evidence.EXACT);
        List<Candidate> exact = candidates.stream()
                .filter(each -> strength.applyAsDouble(each) > 0 && !task.isBarred(each.pair()))
                .toList();
        Map<Integer, List<Candidate>> ofSource = exact.stream().collect(Collectors.groupingBy(Candidate::source));
        Map<Integer, List<Candidate>> ofTarget = exact.stream().collect(Collectors.groupingBy(Candidate::target));
        return exact.stream()
                .filter(each -> Stream.of(ofSource.get(each.source()), ofTarget.get(each.target()))
                        .flatMap(List::stream)
                        .allMatch(other -> other.pair() == each.pair()
                                || strength.applyAsDouble(other) < strength.applyAsDouble(each)))
                .toList();
    }

    private Ranker learn(Support support, List<Candidate> anchors, boolean classes) {
        Predicate<Candidate> ofKind = each -> isClass(each) == classes;
        Examples examples = new Examples(
                task,
                support,
                anchors.stream().filter(ofKind).toList(),
                candidates.stream().filter(ofKind).toList(),
                settings.seed());
        return Ranker.learn(task, classes, examples, settings, threads, cancellation);
    }

    private boolean isClass(Candidate candidate) {
        return task.source.isClass(candidate.source());
    }

    private void forEachCandidate(Consumer<Candidate> action) {
        inBlocks(candidates.size(), i -> {
            action.accept(candidates.get(i));
            return true;
        });
    }

    private <T> List<T> inBlocks(int count, IntFunction<T> work) {
        List<T> results = new ArrayList<>(count);
        InOrder.run(
                (count + BLOCK - 1) / BLOCK,
                threads,
                block -> IntStream.range(block * BLOCK, Math.min(count, (block + 1) * BLOCK))
                        .mapToObj(i -> {
                            cancellation.check();
                            return work.apply(i);
                        })
                        .toList(),
                results::addAll);
        return results;
    }
}
