package akin.app;

import akin.api.ranking.RankOption;
import akin.api.ranking.RankSettings;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.Map;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags of training. */
final class RankOptions {
    /** For help and completion. */
    static final class Wavelets implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return RankSettings.waveletKeys().iterator();
        }
    }

    private final Map<RankOption, String> texts = new EnumMap<>(RankOption.class);

    @Mixin
    private ThreadsOption threads;

    @Option(
            names = "--relations",
            paramLabel = "LIST",
            order = 20,
            completionCandidates = MeasureOptions.RelationNames.class,
            description = MeasureOptions.RELATIONS_HELP)
    void relations(String text) {
        set(RankOption.RELATIONS, text);
    }

    @Option(
            names = "--length",
            paramLabel = "N",
            order = 21,
            description = "The length of a vector, a power of two. Default: 256.")
    void length(String text) {
        set(RankOption.LENGTH, text);
    }

    @Option(
            names = "--wavelet",
            paramLabel = "NAME",
            order = 22,
            completionCandidates = Wavelets.class,
            description = "One of ${COMPLETION-CANDIDATES}. Default: haar.")
    void wavelet(String text) {
        set(RankOption.WAVELET, text);
    }

    @Option(names = "--j0", paramLabel = "J", order = 23, description = "The coarsest level. Default: 0.")
    void j0(String text) {
        set(RankOption.J0, text);
    }

    @Option(
            names = "--jmax",
            paramLabel = "J",
            order = 24,
            description = "The finest level of detail that is kept. Default: all, which is 7 at length 256.")
    void jmax(String text) {
        set(RankOption.JMAX, text);
    }

    @Option(
            names = "--coefficients",
            paramLabel = "N",
            order = 25,
            description = "How many each cell of a tree keeps. Default: 64.")
    void coefficients(String text) {
        set(RankOption.COEFFICIENTS, text);
    }

    @Option(names = "--depth", paramLabel = "D", order = 26, description = "The depth of a tree. Default: 6.")
    void depth(String text) {
        set(RankOption.DEPTH, text);
    }

    @Option(
            names = "--min-cell",
            paramLabel = "N",
            order = 27,
            description = "A cell with fewer terms is not split. Default: 2.")
    void minCell(String text) {
        set(RankOption.MIN_CELL, text);
    }

    @Option(
            names = "--trees",
            paramLabel = "N",
            order = 28,
            description = "Trees for each pair of rates; 1 uses no bootstrap. Default: 20.")
    void trees(String text) {
        set(RankOption.TREES, text);
    }

    @Option(names = "--seed", paramLabel = "N", order = 29, description = "Of the samples. Default: 1.")
    void seed(String text) {
        set(RankOption.SEED, text);
    }

    @Option(
            names = "--bystanders",
            paramLabel = "WHAT",
            order = 29,
            description = "What a tree does with the terms outside its sample: steer, or ignore as the paper does."
                    + " Default: steer.")
    void bystanders(String text) {
        set(RankOption.BYSTANDERS, text);
    }

    private void set(RankOption option, String text) {
        texts.put(option, text);
    }

    int threads() {
        return threads.count();
    }

    boolean isEmpty() {
        return texts.isEmpty();
    }

    RankSettings parse() {
        return RankSettings.parse(texts);
    }
}
