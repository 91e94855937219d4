package akin.records;

import akin.core.TopK;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Ranks records by structure, then weight, then their place in a list. Being within a threshold of each other is not
 * transitive, so ranking goes by bands: each starts at the best score left, and takes all within the threshold of that.
 */
public final class Ranking {
    /** A record, by its place in the list. */
    public record Hit(int record, double structure, double weight) {}

    /** Scores this close are equal, or rounding would decide. */
    private static final double EQUAL = 1e-9;

    private record Criterion(IntToDoubleFunction score, double width) {}

    private final RecordScorer scorer;
    private final Vertex query;
    private final int own;
    private final List<Vertex> records;
    private final @Nullable Sketches sketches;
    private final int count;
    private final List<Criterion> criteria;
    private final double[] structure;
    private final double[] weight;
    private final PriorityQueue<Double> bestStructures = new PriorityQueue<>();
    private final List<Hit> ranked = new ArrayList<>();

    private Ranking(RecordScorer scorer, Vertex query, int own, RecordList list, int count, double threshold) {
        this.scorer = scorer;
        this.query = query;
        this.own = own;
        this.count = count;
        records = list.records();
        sketches = list.sketches(scorer, own);
        structure = new double[records.size()];
        weight = new double[records.size()];
        criteria = List.of(
                new Criterion(this::scoreStructure, threshold + EQUAL),
                new Criterion(this::scoreWeight, EQUAL),
                new Criterion(place -> structure[place], EQUAL));
    }

    /**
     * The best of the other records that have the query's root label.
     *
     * @param own the query's place in the list; negative if it has none
     * @param least what a hit's structure times weight must reach
     */
    public static List<Hit> nearest(
            RecordScorer scorer, Vertex query, int own, RecordList list, int count, double threshold, double least) {
        // The order is not that of the product, so a record of any rank may reach the least score.
        int wanted = least > 0 ? Math.max(count, list.records().size()) : count;
        Ranking ranking = new Ranking(scorer, query, own, list, wanted, threshold);
        ranking.add(
                IntStream.range(0, list.records().size())
                        .filter(place ->
                                place != own && list.records().get(place).label.equals(query.label))
                        .toArray(),
                0);
        return ranking.ranked.stream()
                .filter(hit -> hit.structure() * hit.weight() >= least)
                .limit(count)
                .toList();
    }

    /** A record that can't reach the band of the last hit so far may get 0. */
    private double scoreStructure(int place) {
        double floor = bestStructures.size() < count
                ? 0
                : bestStructures.element() - criteria.get(0).width() - EQUAL;
        if (sketches == null || !sketches.ruleOut(own, place, floor)) {
            scorer.cancellation().check();
            structure[place] = scorer.structure(query, records.get(place), floor);
            if (bestStructures.size() < count || structure[place] > bestStructures.element()) {
                bestStructures.add(structure[place]);
            }
            if (bestStructures.size() > count) {
                bestStructures.remove();
            }
        }
        return structure[place];
    }

    private double scoreWeight(int place) {
        scorer.cancellation().check();
        weight[place] = scorer.weight(query, records.get(place));
        return weight[place];
    }

    /** Ranks records that are equal by all earlier criteria. A score is asked for only if it can matter. */
    private void add(int[] places, int criterion) {
        int wanted = Math.min(count - ranked.size(), places.length);
        if (wanted == 0 || criterion == criteria.size()) {
            Arrays.stream(places, 0, wanted)
                    .forEach(place -> ranked.add(new Hit(place, structure[place], weight[place])));
            return;
        }
        double[] scores = Arrays.stream(places)
                .mapToDouble(criteria.get(criterion).score())
                .toArray();
        double[] ends = bandEnds(scores, wanted, criteria.get(criterion).width());
        List<IntStream.Builder> bands =
                Arrays.stream(ends).mapToObj(end -> IntStream.builder()).toList();
        for (int i = 0; i < places.length; i++) {
            if (scores[i] >= ends[0]) {
                int found = Arrays.binarySearch(ends, scores[i]);
                bands.get(found >= 0 ? found : -found - 2).add(places[i]);
            }
        }
        for (int band = ends.length - 1; band >= 0; band--) {
            add(bands.get(band).build().toArray(), criterion + 1);
        }
    }

    /** The least score of each band that holds one of the best, in ascending order. */
    private static double[] bandEnds(double[] scores, int wanted, double width) {
        TopK best = new TopK(wanted, i -> i);
        IntStream.range(0, scores.length).forEach(i -> best.offer(i, scores[i]));
        List<Double> ends = new ArrayList<>();
        for (int i : best.bestFirst()) {
            if (ends.isEmpty() || scores[i] < ends.get(ends.size() - 1)) {
                ends.add(scores[i] - width);
            }
        }
        return ends.stream().mapToDouble(end -> end).sorted().toArray();
    }
}
