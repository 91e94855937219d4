package akin.records;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import akin.core.BadDataException;
import akin.core.Cancellation;
import akin.core.Clustering;
import akin.core.Linkage;
import akin.records.Comparison.Match;
import akin.records.Comparison.Side;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class RecordScorerTest {
    private static final PartialMatch NEIGHBOURS =
            (predicate, a, b) -> Math.abs(a.position() - b.position()) == 1 ? 0.5 : 0;
    private static final RecordScorer USUAL =
            new RecordScorer(Parameters.DEFAULT, PartialMatch.NONE, Cancellation.NEVER);
    private static final Label ANY = Label.ofIris(List.of());

    @Property(seed = "1", tries = 1_500)
    void scoresEqualTheDefinitions(
            @ForAll long seed,
            @ForAll Parameters.Adjust adjust,
            @ForAll Parameters.EdgeMeasure edge,
            @ForAll boolean inPart) {
        Random random = new Random(seed);
        Parameters parameters = new Parameters(
                0.1 + random.nextInt(3) / 4.0, random.nextInt(5) / 4.0, adjust, edge, random.nextInt(1, 5) / 4.0);
        PartialMatch partial = inPart ? NEIGHBOURS : PartialMatch.NONE;
        PlainRecord a = PlainRecord.random(random, 0, 3);
        PlainRecord b = PlainRecord.random(random, 0, 3);
        Vertices vertices = new Vertices();
        Vertex g = a.build(vertices, random);
        Vertex h = b.build(vertices, random);
        RecordScorer scorer = new RecordScorer(parameters, partial, Cancellation.NEVER);
        PlainRecord.Outcome expected = a.compare(b, parameters, partial);

        assertThat(scorer.structure(g, h))
                .isCloseTo(expected.structure(), within(1e-12))
                .isBetween(0.0, 1.0)
                .isEqualTo(scorer.structure(h, g));
        assertThat(scorer.weight(g, h))
                .isCloseTo(g.isLeaf() && h.isLeaf() ? 1 : expected.weight(), within(1e-12))
                .isBetween(0.0, 1.0)
                .isEqualTo(scorer.weight(h, g));
        assertThat(scorer.structure(g, h, scorer.structure(g, h))).isEqualTo(scorer.structure(g, h));
        assertThat(a.build(vertices, random)).isSameAs(g);
        assertThat(scorer.similarity(g, g)).isEqualTo(1);
        assertThat(scorer.similarity(g, a.build(new Vertices(), random))).isEqualTo(1);

        List<Match> matches = all(scorer.explain(g, h).root()).toList();
        assertThat(matches.stream().mapToDouble(Match::contribution).sum())
                .isCloseTo(expected.structure(), within(1e-12));
        assertThat(count(matches, Match::a)).isEqualTo(g.size);
        assertThat(count(matches, Match::b)).isEqualTo(h.size);
    }

    private static Stream<Match> all(Match match) {
        return Stream.concat(Stream.of(match), match.children().stream().flatMap(RecordScorerTest::all));
    }

    private static double count(List<Match> matches, Function<Match, Optional<Side>> side) {
        return matches.stream().map(side).filter(Optional::isPresent).count();
    }

    private static List<Vertex> records(long seed, int count) {
        Random random = new Random(seed);
        Vertices vertices = new Vertices();
        return Stream.generate(() -> PlainRecord.random(random, 0, 2).build(vertices, random))
                .limit(count)
                .toList();
    }

    @Property(seed = "1", tries = 100)
    void rankingEqualsSortingEachBand(
            @ForAll long seed, @ForAll @IntRange(min = 1, max = 12) int count, @ForAll @IntRange(max = 3) int tenths) {
        List<Vertex> records = records(seed, 40);
        Vertex query = records.get(0);
        Function<Integer, Long> structure = place -> Math.round(1e10 * USUAL.structure(query, records.get(place)));
        Function<Integer, Long> weight = place -> Math.round(1e10 * USUAL.weight(query, records.get(place)));
        List<Integer> left = new ArrayList<>(IntStream.range(1, 40).boxed().toList());
        List<Integer> expected = new ArrayList<>();
        while (!left.isEmpty()) {
            long best = left.stream().map(structure).max(Long::compare).orElseThrow();
            left.stream()
                    .filter(place -> structure.apply(place) >= best - tenths * 1_000_000_000L - 1)
                    .sorted(Comparator.comparing(weight)
                            .thenComparing(structure)
                            .reversed())
                    .forEach(expected::add);
            left.removeAll(expected);
        }
        assertThat(Ranking.nearest(USUAL, query, 0, new RecordList(records), count, tenths / 10.0, 0))
                .map(Ranking.Hit::record)
                .isEqualTo(expected.stream().limit(count).toList());
    }

    @Property(seed = "1", tries = 150)
    void shortCutsChangeNoCluster(@ForAll long seed, @ForAll Linkage linkage, @ForAll @IntRange(max = 10) int tenths) {
        List<Vertex> records = records(seed, 40);
        int[] expected = new int[records.size()];
        Clustering.of(
                        40,
                        (a, b) -> USUAL.similarity(records.get(a), records.get(b)),
                        linkage,
                        tenths / 10.0,
                        Cancellation.NEVER)
                .forEach(cluster -> cluster.members().forEach(member -> expected[member] = cluster.medoid()));
        assertThat(RecordClusters.medoids(USUAL, records, linkage, tenths / 10.0))
                .isEqualTo(expected);
    }

    @Property(seed = "1", tries = 100)
    void sketchesRuleOutOnlyWhatFallsShort(
            @ForAll long seed,
            @ForAll Parameters.Adjust adjust,
            @ForAll @IntRange(max = 4) int quarters,
            @ForAll boolean inPart) {
        PartialMatch partial = inPart ? NEIGHBOURS : PartialMatch.NONE;
        Parameters parameters = new Parameters(0.1, quarters / 4.0, adjust, Parameters.EdgeMeasure.MINMAX, 1);
        RecordScorer scorer = new RecordScorer(parameters, partial, Cancellation.NEVER);
        Vertices vertices = new Vertices();
        Vertex[] records = Stream.concat(
                        records(seed, 40).stream(),
                        Stream.of(vertices.named("x", ANY), vertices.named("y", ANY), vertices.leaf(ANY))
                                .map(leaf -> vertices.of(ANY, List.of(new Edge("p", 1, leaf)))))
                .toArray(Vertex[]::new);
        Sketches sketches = new Sketches(parameters, partial, List.of(records));
        for (int a = 0; a < records.length; a++) {
            for (int b = 0; b < a; b++) {
                assertThat(sketches.ruleOut(a, b, scorer.structure(records[a], records[b])))
                        .isFalse();
            }
        }
        assertThat(new Sketches(parameters, PartialMatch.NONE, List.of(records).subList(0, 42)).ruleOut(40, 41, 0.11))
                .isTrue();
    }

    /** Each level doubles the paths. */
    private static Vertex diamonds(int levels, String second, double weight) {
        Vertices vertices = new Vertices();
        Vertex top = vertices.leaf(ANY);
        for (int level = 0; level < levels; level++) {
            top = vertices.of(ANY, List.of(new Edge("p", weight, top), new Edge(second, 1 - weight, top)));
        }
        return top;
    }

    @Test
    void sharedSubgraphsAreWorkedOutOnce() {
        for (String second : List.of("p", "q")) {
            assertThat(USUAL.structure(
                            diamonds(Vertices.MAX_DEPTH, second, 0.5), diamonds(Vertices.MAX_DEPTH, second, 0.25)))
                    .isEqualTo(1);
            assertThat(USUAL.weight(
                            diamonds(Vertices.MAX_DEPTH, second, 0.5), diamonds(Vertices.MAX_DEPTH, second, 0.25)))
                    .isCloseTo(0.75, within(1e-12));
        }
        assertThat(USUAL.structure(diamonds(Vertices.MAX_DEPTH, "q", 0.5), diamonds(0, "q", 0.5)))
                .isCloseTo(0.1, within(1e-12));
        assertThatThrownBy(() -> USUAL.explain(diamonds(100, "q", 0.5), diamonds(100, "q", 0.5)))
                .isInstanceOf(BadDataException.class)
                .hasMessageContaining("too many to list");
    }
}
