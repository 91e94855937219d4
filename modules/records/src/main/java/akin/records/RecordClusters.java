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
        Sketches sketches = new Sketches(scorer.parameters(), scorer.partial(), List.of(distinct));
        // Partial matches serve one thread.
        int threads = scorer.partial().equals(PartialMatch.NONE)
                ? Runtime.getRuntime().availableProcessors()
                : 1;
        new Clustering(
                        () -> new Similarities(scorer, distinct, sketches),
                        number -> copies[number],
                        least,
                        threads,
                        scorer.cancellation())
                .clusters(distinct.length, linkage)
                .forEach(cluster ->
                        cluster.members().forEach(member -> medoidOf[member] = firstPlace[cluster.medoid()]));
        return IntStream.of(numberOf).map(number -> medoidOf[number]).toArray();
    }

    private static final class Similarities implements Clustering.Similarities {
        private final RecordScorer scorer;
        private final Vertex[] records;
        private final Sketches sketches;

        /** The record whose candidates were last asked for. The sketches have nothing more to say of those. */
        private int sifted = -1;

        Similarities(RecordScorer like, Vertex[] records, Sketches sketches) {
            scorer = new RecordScorer(like.parameters(), like.partial(), like.cancellation());
            this.records = records;
            this.sketches = sketches;
        }

        @Override
        public int[] candidates(int item, double floor) {
            sifted = item;
            return sketches.candidates(item, floor);
        }

        @Override
        public double between(int a, int b) {
            return scorer.similarity(records[a], records[b]);
        }

        @Override
        public double between(int a, int b, double floor) {
            return a != sifted && sketches.ruleOut(a, b, floor) ? 0 : scorer.similarity(records[a], records[b], floor);
        }
    }
}
