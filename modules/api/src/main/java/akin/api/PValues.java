package akin.api;

import akin.core.WrongCallException;
import akin.taxonomy.Hierarchy;
import akin.taxonomy.SetColumns;
import akin.taxonomy.SetRows;
import akin.taxonomy.Taxonomy;
import akin.taxonomy.TermSet;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Empirical p-values, after Köhler and others 2009: (1 + k) / (1 + samples), where k random sets score at least as well
 * against a target as the query does. A random set is as large as the query, and is drawn without repeats from the terms
 * of the query's taxonomies that annotate any entity or are in the query.
 *
 * @param samples how many random sets
 * @param seed the same one gives the same sets, whatever the targets
 */
public record PValues(int samples, long seed) {
    public static final String SAMPLES = "samples";
    public static final String SEED = "seed";
    public static final int MOST_SAMPLES = 10_000_000;

    /** Scores this near count as equal, so that rounding makes no p-value smaller. */
    private static final double TOLERANCE = 1e-12;

    public PValues {
        if (samples < 1 || samples > MOST_SAMPLES) {
            throw wrongSamples(samples);
        }
    }

    /** Reads the two options as users write them. The defaults are 10,000 samples, and the seed 1. */
    public static PValues parse(Optional<String> samples, Optional<String> seed) {
        String count = samples.orElse("10000").strip();
        String start = seed.orElse("1").strip();
        if (!count.matches("[0-9]{1,9}")) {
            throw wrongSamples(count);
        }
        if (!start.matches("-?[0-9]{1,18}")) {
            throw new WrongCallException(SEED + " must be a whole number of at most 18 digits, not '" + start + "'");
        }
        return new PValues(Integer.parseInt(count), Long.parseLong(start));
    }

    private static WrongCallException wrongSamples(Object given) {
        return new WrongCallException(
                SAMPLES + " must be a whole number from 1 to " + MOST_SAMPLES + ", not '" + given + "'");
    }

    /** One for each target, or NaN where it has no score. */
    public double[] of(SetSimilarity similarity, TermSet query, List<TermSet> targets) {
        SetRows rows = similarity
                .scorer()
                .against(new SetColumns(similarity.terms().terms().hierarchy(), targets));
        double[] observed = rows.score(query, 0).clone();
        double[] reached = new double[observed.length];
        int[] pool = pool(similarity, query);
        Random random = new Random(seed);
        for (int sample = 0; sample < samples && !query.isEmpty(); sample++) {
            double[] scores = rows.score(draw(pool, query.size(), random), 0);
            for (int target = 0; target < scores.length; target++) {
                reached[target] += scores[target] < observed[target] - TOLERANCE ? 0 : 1;
            }
        }
        Arrays.setAll(
                reached, target -> Double.isNaN(observed[target]) ? Double.NaN : (1 + reached[target]) / (1 + samples));
        return reached;
    }

    /** In the order of their IRIs, which no other ontology in the store can change. */
    private static int[] pool(SetSimilarity similarity, TermSet query) {
        Hierarchy hierarchy = similarity.terms().terms().hierarchy();
        Set<Taxonomy> taxonomies = query.stream().mapToObj(hierarchy::taxonomy).collect(Collectors.toSet());
        return TermSet.of(IntStream.concat(similarity.termsInUse().stream(), query.stream())).stream()
                .filter(term -> taxonomies.contains(hierarchy.taxonomy(term)))
                .boxed()
                .sorted(Comparator.comparingInt(hierarchy::id))
                .mapToInt(Integer::intValue)
                .toArray();
    }

    /** Shuffles the front of the pool. */
    private static TermSet draw(int[] pool, int size, Random random) {
        for (int i = 0; i < size; i++) {
            int other = i + random.nextInt(pool.length - i);
            int term = pool[other];
            pool[other] = pool[i];
            pool[i] = term;
        }
        return TermSet.of(Arrays.copyOf(pool, size));
    }
}
