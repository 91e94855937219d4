package akin.api.ranking;

import akin.api.Relations;
import akin.core.WrongCallException;
import akin.ranking.ForestSettings;
import akin.ranking.Transform;
import akin.ranking.Wavelet;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** All that decides a model, besides its terms and their rates. */
public record RankSettings(Relations relations, Transform transform, ForestSettings forest) {
    public static final RankSettings DEFAULT = parse(Map.of());

    private static final int DEFAULT_LENGTH = 256;
    private static final String STEER = "steer";
    private static final String IGNORE = "ignore";

    /** Reads options as users write them. One that is absent gets its default. */
    public static RankSettings parse(Map<RankOption, String> texts) {
        int length = whole(texts, RankOption.LENGTH, DEFAULT_LENGTH);
        ForestSettings defaults = ForestSettings.DEFAULT;
        return new RankSettings(
                Relations.parse(texts.getOrDefault(RankOption.RELATIONS, Relations.DEFAULT.toString())),
                new Transform(
                        length,
                        wavelet(texts.getOrDefault(RankOption.WAVELET, Wavelet.HAAR.key())),
                        whole(texts, RankOption.J0, 0),
                        whole(texts, RankOption.JMAX, Transform.finestLevel(length))),
                new ForestSettings(
                        whole(texts, RankOption.COEFFICIENTS, defaults.coefficients()),
                        whole(texts, RankOption.DEPTH, defaults.depth()),
                        whole(texts, RankOption.MIN_CELL, defaults.minCell()),
                        whole(texts, RankOption.TREES, defaults.trees()),
                        number(texts, RankOption.SEED, defaults.seed(), Long::valueOf),
                        steers(texts.getOrDefault(RankOption.BYSTANDERS, STEER))));
    }

    public static List<String> waveletKeys() {
        return Arrays.stream(Wavelet.values()).map(Wavelet::key).toList();
    }

    /** An option's value, as {@link #parse} reads it. */
    public String text(RankOption option) {
        return String.valueOf(
                switch (option) {
                    case RELATIONS -> relations;
                    case LENGTH -> transform.length();
                    case WAVELET -> transform.wavelet().key();
                    case J0 -> transform.j0();
                    case JMAX -> transform.jmax();
                    case COEFFICIENTS -> forest.coefficients();
                    case DEPTH -> forest.depth();
                    case MIN_CELL -> forest.minCell();
                    case TREES -> forest.trees();
                    case SEED -> forest.seed();
                    case BYSTANDERS -> forest.steer() ? STEER : IGNORE;
                });
    }

    private static Wavelet wavelet(String text) {
        String key = text.strip().equalsIgnoreCase("daubechies") ? Wavelet.DB2.key() : text.strip();
        return Arrays.stream(Wavelet.values())
                .filter(wavelet -> wavelet.key().equalsIgnoreCase(key))
                .findFirst()
                .orElseThrow(() -> new WrongCallException(
                        "unknown wavelet '" + text + "': use one of " + String.join(", ", waveletKeys())));
    }

    private static boolean steers(String text) {
        if (!text.equals(STEER) && !text.equals(IGNORE)) {
            throw new WrongCallException("bystanders must be " + STEER + " or " + IGNORE + ", not '" + text + "'");
        }
        return text.equals(STEER);
    }

    private static int whole(Map<RankOption, String> texts, RankOption option, int absent) {
        return number(texts, option, absent, Integer::valueOf);
    }

    private static <N> N number(Map<RankOption, String> texts, RankOption option, N absent, Function<String, N> parse) {
        String text = texts.get(option);
        try {
            return text == null ? absent : parse.apply(text.strip());
        } catch (NumberFormatException e) {
            throw new WrongCallException(
                    option.key() + " must be a whole number such as " + absent + ", not '" + text + "'");
        }
    }
}
