package akin.records;

import akin.core.Clustering;
import akin.core.Linkage;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Clusters records on structure times weight. Identical records are compared only once. */
public final class RecordClusters {
    private RecordClusters() {}

    /** For each record, the place of its cluster's medoid. Ties go to the earlier record. */
    public static int[] medoids(RecordScorer scorer, List<Vertex> records, Linkage linkage, double least) {
        Map<Vertex, Integer> numbers = new HashMap<>();
        int[] numberOf = new int[records.size()];
        int[] firstPlace = new int[records.size()];
        int[] copies = new int[records.size()];
        for (int place = 0; place < records.size(); place++) {
            int number = numbers.computeIfAbsent(records.get(place), unused -> numbers.size());
            numberOf[place] = number;
            if (copies[number]++ == 0) {
                firstPlace[number] = place;
            }
        }
        Vertex[] distinct = IntStream.range(0, numbers.size())
                .mapToObj(number -> records.get(firstPlace[number]))
                .toArray(Vertex[]::new);
        int[] medoidOf = new int[distinct.length];
        Clustering.of(
                        distinct.length,
                        number -> copies[number],
                        new Similarities(scorer, distinct),
                        linkage,
                        least,
                        scorer.cancellation())
                .forEach(cluster ->
                        cluster.members().forEach(member -> medoidOf[member] = firstPlace[cluster.medoid()]));
        return IntStream.of(numberOf).map(number -> medoidOf[number]).toArray();
    }

    private static final class Similarities implements Clustering.Similarities {
        private final RecordScorer scorer;
        private final Vertex[] records;
        private final Sketches sketches;

        Similarities(RecordScorer scorer, Vertex[] records) {
            this.scorer = scorer;
            this.records = records;
            sketches = new Sketches(scorer.parameters(), scorer.partial(), List.of(records));
        }

        @Override
        public double between(int a, int b) {
            return scorer.similarity(records[a], records[b]);
        }

        @Override
        public double between(int a, int b, double floor) {
            return sketches.ruleOut(a, b, floor) ? 0 : scorer.similarity(records[a], records[b], floor);
        }
    }
}
