package akin.taxonomy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import akin.core.Cancellation;
import akin.core.IntPairs;
import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ScorerTest {
    private static final Exponents EXPONENTS = new Exponents(1.5, 0.5);

    private static Scorer scorer(Hierarchy hierarchy, TermMeasure measure, IntrinsicIc model) {
        return new Scorer(measure, InformationContent.of(hierarchy, model), EXPONENTS, Cancellation.NEVER);
    }

    @Property(seed = "2", tries = 150)
    void agreesWithThePlainDefinitions(@ForAll long seed, @ForAll IntrinsicIc model) {
        Links links = RandomLinks.of(seed);
        Hierarchy hierarchy = new Hierarchy(links, Cancellation.NEVER);
        PlainTaxonomies plain = new PlainTaxonomies(links);
        Random random = new Random(seed);
        for (TermMeasure measure : TermMeasure.values()) {
            Scorer scorer = scorer(hierarchy, measure, model);
            for (int i = 0; i < 25; i++) {
                int a = random.nextInt(links.ids());
                int b = i == 0 ? a : random.nextInt(links.ids());
                assertThat(scorer.score(hierarchy.term(a), hierarchy.term(b)))
                        .as("%s of %d and %d", measure, a, b)
                        .isCloseTo(plain.score(measure, model, EXPONENTS, a, b), within(1e-12));
            }
        }
    }

    @Property(seed = "3", tries = 150)
    void rowsAndPairsGiveTheSameBitsInEitherOrder(@ForAll long seed, @ForAll IntrinsicIc model) {
        Hierarchy hierarchy = new Hierarchy(RandomLinks.of(seed), Cancellation.NEVER);
        Random random = new Random(seed);
        int[] terms = random.ints(random.nextInt(40), -1, hierarchy.size()).toArray();
        Columns columns = new Columns(hierarchy, terms, Cancellation.NEVER);
        for (TermMeasure measure : TermMeasure.values()) {
            Scorer scorer = scorer(hierarchy, measure, model);
            TermRows rows = scorer.against(columns);
            for (int term : random.ints(10, -1, hierarchy.size()).toArray()) {
                int from = random.nextInt(terms.length + 1);
                double[] row = rows.score(term, from);
                for (int column = from; column < terms.length; column++) {
                    assertThat(Double.valueOf(row[column]))
                            .as("%s", measure)
                            .isEqualTo(Double.valueOf(scorer.score(term, terms[column])))
                            .isEqualTo(Double.valueOf(scorer.score(terms[column], term)))
                            .isNotEqualTo(Double.valueOf(-0.0));
                }
            }
        }
    }

    @Property(seed = "5", tries = 100)
    void noPairIsNearerThanItsBestCase(@ForAll long seed, @ForAll IntrinsicIc model) {
        Hierarchy hierarchy = new Hierarchy(RandomLinks.of(seed), Cancellation.NEVER);
        BestCase bestCase = new BestCase(InformationContent.of(hierarchy, model), EXPONENTS, Cancellation.NEVER);
        Random random = new Random(seed);

        for (TermMeasure measure : TermMeasure.values()) {
            Scorer scorer = scorer(hierarchy, measure, model);
            int sign = measure.isDistance() ? -1 : 1;
            for (int a : random.ints(60, 0, hierarchy.size()).toArray()) {
                int b = random.nextInt(
                        hierarchy.taxonomy(a).root(), hierarchy.taxonomy(a).end());
                int last = hierarchy.commonAncestors(a, b).max().orElseThrow();
                if (last != a) {
                    bestCase.moveTo(a, hierarchy.ancestry().lists().find(a, last));
                    assertThat(sign * scorer.score(a, b) <= sign * measure.of(bestCase))
                            .as("%s of %d and %d", measure, a, b)
                            .isTrue();
                }
            }
        }
    }

    /** The hierarchy is deep enough for long ancestor lists, and wide enough for sifting to pay. */
    @ParameterizedTest
    @EnumSource
    void siftingSkipsColumnsButNoneThatIsGoodEnough(TermMeasure measure) {
        Random random = new Random(6);
        Links links = new Links(3_000, new IntPairs(), new IntPairs(), new IntPairs(), new IntPairs());
        for (int id = 1; id < links.ids(); id++) {
            links.isA().add(id, id < 120 ? id - 1 : random.nextInt(id));
            links.other().add(id, id < 120 || random.nextInt(4) > 0 ? 0 : random.nextInt(id));
        }
        Hierarchy hierarchy = new Hierarchy(links, Cancellation.NEVER);
        int[] terms = random.ints(3_000, -1, hierarchy.size()).toArray();
        Scorer scorer = scorer(hierarchy, measure, IntrinsicIc.SECO);
        TermRows rows = scorer.against(new Columns(hierarchy, terms, Cancellation.NEVER));
        int sign = measure.isDistance() ? -1 : 1;
        int skipped = 0;

        for (int term : random.ints(40, 0, hierarchy.size()).toArray()) {
            int from = random.nextInt(100);
            double[] all = rows.score(term, from).clone();
            int[] ancestors = hierarchy.commonAncestors(term, term).toArray();
            double floor = sign * scorer.score(term, ancestors[Math.max(0, ancestors.length - random.nextInt(1, 5))]);
            Map<Integer, Double> offered = new HashMap<>();
            rows.sift(term, from, new Sieve() {
                @Override
                public boolean mayKeep(double bestCase) {
                    return sign * bestCase >= floor;
                }

                @Override
                public void offer(int column, double score) {
                    assertThat(column >= from && offered.put(column, score) == null)
                            .isTrue();
                }
            });
            assertThat(IntStream.range(from, terms.length)
                            .filter(column -> offered.containsKey(column)
                                    ? !offered.get(column).equals(all[column])
                                    : sign * all[column] >= floor))
                    .isEmpty();
            skipped += terms.length - from - offered.size();
        }
        assertThat(skipped).isPositive();
    }

    @Property(seed = "4", tries = 100)
    void aRouteFollowsTheFewestLinks(@ForAll long seed) {
        Hierarchy hierarchy = new Hierarchy(RandomLinks.of(seed), Cancellation.NEVER);
        Random random = new Random(seed);
        int a = random.nextInt(hierarchy.size());
        Taxonomy taxonomy = hierarchy.taxonomy(a);
        int b = random.nextInt(taxonomy.root(), taxonomy.end());

        Route route = hierarchy.route(a, b, Cancellation.NEVER);

        assertThat((double) route.links())
                .isEqualTo(scorer(hierarchy, TermMeasure.RADA, IntrinsicIc.SECO).score(a, b));
        int at = a;
        for (int parent : route.up().subList(1, route.up().size())) {
            assertThat(hierarchy.parents(at)).contains(parent);
            at = parent;
        }
        for (int child : route.down()) {
            assertThat(hierarchy.parents(child)).contains(at);
            at = child;
        }
        assertThat(at).isEqualTo(b);
    }

    @ParameterizedTest
    @EnumSource
    void aPairAllocatesNothing(TermMeasure measure) {
        Hierarchy hierarchy = new Hierarchy(RandomLinks.of(1), Cancellation.NEVER);
        Scorer scorer = scorer(hierarchy, measure, IntrinsicIc.SECO);
        scorer.score(0, 0);
        ThreadMXBean thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        int pairs = 100_000;

        long before = thread.getCurrentThreadAllocatedBytes();
        for (int i = 0; i < pairs; i++) {
            scorer.score(i % hierarchy.size(), i / 7 % hierarchy.size());
        }

        assertThat(thread.getCurrentThreadAllocatedBytes() - before).isLessThan(pairs);
    }
}
