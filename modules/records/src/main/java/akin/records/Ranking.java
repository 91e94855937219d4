package akin.records;

import akin.core.TopK;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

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

    private final List<Criterion> criteria;
    private final int count;
    private final List<Integer> ranked = new ArrayList<>();

    private Ranking(List<Criterion> criteria, int count) {
        this.criteria = criteria;
        this.count = count;
    }

    /** The best of the records at some places, which are given in ascending order. */
    public static List<Hit> nearest(
            RecordScorer scorer, Vertex query, List<Vertex> records, int[] places, int count, double threshold) {
        double[] structure = new double[records.size()];
        double[] weight = new double[records.size()];
        Ranking ranking = new Ranking(
                List.of(
                        new Criterion(
                                place -> {
                                    scorer.cancellation().check();
                                    structure[place] = scorer.structure(query, records.get(place));
                                    return structure[place];
                                },
                                threshold + EQUAL),
                        new Criterion(
                                place -> {
                                    scorer.cancellation().check();
                                    weight[place] = scorer.weight(query, records.get(place));
                                    return weight[place];
                                },
                                EQUAL),
                        new Criterion(place -> structure[place], EQUAL)),
                count);
        ranking.add(places, 0);
        return ranking.ranked.stream()
                .map(place -> new Hit(place, structure[place], weight[place]))
                .toList();
    }

    /** Ranks records that are equal by all earlier criteria. A score is asked for only if it can matter. */
    private void add(int[] places, int criterion) {
        int wanted = Math.min(count - ranked.size(), places.length);
        if (wanted == 0 || criterion == criteria.size()) {
            Arrays.stream(places, 0, wanted).forEach(ranked::add);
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
