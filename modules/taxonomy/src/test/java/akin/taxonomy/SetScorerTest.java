package akin.taxonomy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import akin.core.Cancellation;
import akin.core.IntPairs;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SetScorerTest {
    /** Random sets, some of them empty, whose corpus leaves some taxonomies with no IC. */
    private record Case(Hierarchy hierarchy, InformationContent ic, Scorer terms, List<TermSet> sets) {
        static Case of(long seed) {
            Hierarchy hierarchy = new Hierarchy(RandomLinks.of(seed), Cancellation.NEVER);
            Random random = new Random(seed);
            List<TermSet> sets = Stream.generate(() -> TermSet.of(random.ints(random.nextInt(7), -1, hierarchy.size())))
                    .limit(9)
                    .toList();
            InformationContent ic = InformationContent.ofCorpus(hierarchy, sets.subList(0, 5), Cancellation.NEVER);
            List<TermMeasure> measures = Arrays.stream(TermMeasure.values())
                    .filter(measure -> !measure.isDistance())
                    .toList();
            TermMeasure measure = measures.get(random.nextInt(measures.size()));
            return new Case(hierarchy, ic, new Scorer(measure, ic, Exponents.DEFAULT, Cancellation.NEVER), sets);
        }

        double plain(SetMeasure measure, TermSet x, TermSet y) {
            if (x.isEmpty() || y.isEmpty()) {
                return Double.NaN;
            }
            double rows = maxima(x, y).average().orElseThrow();
            double columns = maxima(y, x).average().orElseThrow();
            return switch (measure) {
                case BMA -> (rows + columns) / 2;
                case BMA_POOLED ->
                    DoubleStream.concat(maxima(x, y), maxima(y, x)).average().orElseThrow();
                case ONE_WAY -> rows;
                case BMM -> Math.max(rows, columns);
                case MAX -> maxima(x, y).max().orElseThrow();
                case AVERAGE ->
                    x.stream().boxed().flatMapToDouble(a -> row(a, y)).average().orElseThrow();
                case SIM_GIC, SIM_UI -> {
                    double all = weight(measure, term -> covers(term, x) || covers(term, y));
                    double shared = weight(measure, term -> covers(term, x) && covers(term, y));
                    yield all == 0 ? (x.equals(y) ? 1 : 0) : shared / all;
                }
            };
        }

        DoubleStream row(int a, TermSet y) {
            return y.stream().mapToDouble(b -> hierarchy.related(a, b) ? terms.score(a, b) : 0);
        }

        DoubleStream maxima(TermSet x, TermSet y) {
            return x.stream().mapToDouble(a -> row(a, y).max().orElseThrow());
        }

        boolean covers(int ancestor, TermSet set) {
            return set.stream().anyMatch(term -> hierarchy.isAtOrBelow(term, ancestor));
        }

        double weight(SetMeasure measure, IntPredicate counts) {
            return IntStream.range(0, hierarchy.size())
                    .filter(counts)
                    .mapToDouble(term -> measure == SetMeasure.SIM_UI ? 1 : ic.value(term))
                    .sum();
        }

        double count(int term) {
            long entities =
                    sets.stream().limit(5).filter(set -> covers(term, set)).count();
            return entities > 0
                    ? entities
                    : Arrays.stream(hierarchy.parents(term))
                                    .mapToDouble(this::count)
                                    .reduce(1, Math::min)
                            / 2;
        }
    }

    @Property(seed = "5", tries = 60)
    void agreesWithThePlainDefinitions(@ForAll long seed) {
        Case drawn = Case.of(seed);
        for (SetMeasure measure : SetMeasure.values()) {
            SetScorer scorer = new SetScorer(measure, drawn.terms);
            for (TermSet x : drawn.sets.subList(3, 7)) {
                for (TermSet y : drawn.sets) {
                    assertThat(scorer.score(x, y))
                            .as("%s of %s and %s", measure, x, y)
                            .isCloseTo(drawn.plain(measure, x, y), within(1e-12));
                }
            }
        }
    }

    @Property(seed = "6", tries = 150)
    void rowsAndPairsGiveTheSameBits(@ForAll long seed) {
        Case drawn = Case.of(seed);
        for (SetMeasure measure : SetMeasure.values()) {
            SetScorer scorer = new SetScorer(measure, drawn.terms);
            SetRows rows = scorer.against(new SetColumns(drawn.hierarchy, drawn.sets));
            for (int row = 0; row < drawn.sets.size(); row++) {
                TermSet x = drawn.sets.get(row);
                int from = row % 2 * row;
                double[] scores = rows.score(x, from);
                for (int column = from; column < scores.length; column++) {
                    TermSet y = drawn.sets.get(column);
                    assertThat(Double.valueOf(scores[column]))
                            .as("%s of %s and %s", measure, x, y)
                            .isEqualTo(Double.valueOf(scorer.score(x, y)))
                            .isEqualTo(Double.valueOf(measure.isSymmetric() ? scorer.score(y, x) : scorer.score(x, y)));
                }
            }
        }
    }

    @Property(seed = "7", tries = 40)
    void corpusIcFollowsTheCounts(@ForAll long seed) {
        Case drawn = Case.of(seed);
        for (int term = 0; term < drawn.hierarchy.size(); term++) {
            double all = drawn.count(drawn.hierarchy.root(term));
            assertThat(drawn.ic.value(term))
                    .isCloseTo(all < 1 ? Double.NaN : Math.log(all / drawn.count(term)), within(1e-12));
        }
    }

    @Test
    void corpusIcStaysFiniteDownALongUnusedChain() {
        int length = 1_500;
        IntPairs chain = new IntPairs();
        IntStream.range(1, length).forEach(id -> chain.add(id, id - 1));
        Hierarchy hierarchy = new Hierarchy(
                new Links(length, chain, new IntPairs(), new IntPairs(), new IntPairs()), Cancellation.NEVER);

        InformationContent ic = InformationContent.ofCorpus(hierarchy, List.of(TermSet.of(0)), Cancellation.NEVER);

        assertThat(ic.value(length - 1)).isCloseTo((length - 1) * Math.log(2), within(1e-9));
    }
}
