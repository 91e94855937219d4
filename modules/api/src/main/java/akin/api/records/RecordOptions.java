package akin.api.records;

import akin.api.Option;
import akin.api.Options;
import akin.core.Linkage;
import akin.core.WrongCallException;
import akin.records.Parameters;
import akin.taxonomy.TermMeasure;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The options for records, which have the same names in SPARQL and on the command line.
 *
 * @param parameters the constants of both measures
 * @param labels the term measure by which labels match in part, if any
 * @param numbersByRange whether numbers and dates match in part
 * @param ignored the predicates that are no edges, as the user wrote them
 * @param threshold how far structure scores may differ, and still be ranked by weight
 * @param linkage how clusters are joined
 * @param min the least structure times weight of a hit
 */
public record RecordOptions(
        Parameters parameters,
        Optional<Options> labels,
        boolean numbersByRange,
        Set<String> ignored,
        double threshold,
        Linkage linkage,
        double min) {
    public static final String NODE_SHARE = "node-share";
    public static final String DEGRADATION = "degradation";
    public static final String ADJUST = "adjust";
    public static final String EDGE = "edge";
    public static final String DECAY = "decay";
    public static final String LABELS = "labels";
    public static final String NUMBERS = "numbers";
    public static final String IGNORE = "ignore";
    public static final String THRESHOLD = "threshold";
    public static final String MIN = "min";
    public static final String LINKAGE = "linkage";

    /** The options that shape a score. The last ones are those of the term measure in {@link #labels}. */
    public static final List<String> OF_SCORES = Stream.concat(
                    Stream.of(NODE_SHARE, DEGRADATION, ADJUST, EDGE, DECAY, LABELS, NUMBERS, IGNORE),
                    Stream.of(Option.IC, Option.RELATIONS, Option.VIA, Option.EXCLUDE_EVIDENCE)
                            .map(Option::key))
            .toList();

    private static final String EXACT = "exact";
    private static final Set<TermMeasure> UP_TO_ONE = EnumSet.of(
            TermMeasure.PATH,
            TermMeasure.WU_PALMER,
            TermMeasure.LI,
            TermMeasure.LIN,
            TermMeasure.FAITH,
            TermMeasure.RELEVANCE,
            TermMeasure.JACCARD,
            TermMeasure.WANG);

    public static final RecordOptions DEFAULT = parse(Map.of());

    /** Reads options as users write them. One that is absent gets its default. */
    public static RecordOptions parse(Map<String, String> texts) {
        return parse(texts, Options.parse(Option.among(texts)));
    }

    /** The same, where the options of the term measure are read already. */
    public static RecordOptions parse(Map<String, String> texts, Options ofTerms) {
        Parameters usual = Parameters.DEFAULT;
        double decay = fraction(texts, DECAY, usual.decay());
        if (decay == 0) {
            throw new WrongCallException(DECAY + " must be above 0 and at most 1, not " + texts.get(DECAY));
        }

        String labels = oneOf(texts, LABELS, labelKeys());
        return new RecordOptions(
                new Parameters(
                        fraction(texts, NODE_SHARE, usual.nodeShare()),
                        fraction(texts, DEGRADATION, usual.degradation()),
                        constant(texts, ADJUST, Parameters.Adjust.values()),
                        constant(texts, EDGE, Parameters.EdgeMeasure.values()),
                        decay),
                labels.equals(EXACT) ? Optional.empty() : Optional.of(ofTerms.with(Options.parseMeasure(labels))),
                !oneOf(texts, NUMBERS, List.of(EXACT, "range")).equals(EXACT),
                Arrays.stream(texts.getOrDefault(IGNORE, "").split("[,\\s]+"))
                        .filter(name -> !name.isEmpty())
                        .collect(Collectors.toUnmodifiableSet()),
                fraction(texts, THRESHOLD, 0),
                constant(texts, LINKAGE, Linkage.values()),
                fraction(texts, MIN, 0));
    }

    /** The values of {@link #labels}, the default first. */
    public static List<String> labelKeys() {
        return Stream.concat(Stream.of(EXACT), UP_TO_ONE.stream().map(TermMeasure::key))
                .toList();
    }

    /** Refuses a value that is not from 0 to 1. */
    public static double requireFraction(String name, double value) {
        if (!(value >= 0 && value <= 1)) {
            throw new WrongCallException(name + " must be from 0 to 1, not " + value);
        }
        return value;
    }

    private static double fraction(Map<String, String> texts, String key, double usual) {
        return texts.containsKey(key)
                ? requireFraction(key, Options.number(key, texts.get(key).strip()))
                : usual;
    }

    /** The first is the default. */
    private static <E extends Enum<E>> E constant(Map<String, String> texts, String key, E[] choices) {
        return texts.containsKey(key)
                ? Options.choose(
                        key, texts.get(key), choices, choice -> choice.name().toLowerCase(Locale.ROOT))
                : choices[0];
    }

    private static String oneOf(Map<String, String> texts, String key, List<String> choices) {
        return Options.choose(
                key, texts.getOrDefault(key, choices.get(0)), choices.toArray(String[]::new), choice -> choice);
    }
}
