package akin.api;

import akin.core.Linkage;
import akin.core.WrongCallException;
import akin.taxonomy.Exponents;
import akin.taxonomy.IntrinsicIc;
import akin.taxonomy.SetMeasure;
import akin.taxonomy.TermMeasure;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Function;

/**
 * The settings of a {@link Similarity}.
 *
 * @param measure how two terms are scored
 * @param ic where information content comes from
 * @param relations the links that make the hierarchy
 * @param exponents the parameters of Al-Mubaid and Nguyen's measure
 * @param corpus which annotations count
 * @param combine how two sets are scored
 * @param under only hits, and members of sets, at or below this term count
 * @param min only hits with at least this score count
 */
public record Options(
        TermMeasure measure,
        IcModel ic,
        Relations relations,
        Exponents exponents,
        Corpus corpus,
        SetMeasure combine,
        Optional<String> under,
        OptionalDouble min) {

    /** Any greater power could overflow in a hierarchy of the greatest depth. */
    private static final int MAX_EXPONENT = 30;

    public static final Options DEFAULT = parse(Map.of());

    /** Reads options as users write them. One that is absent gets its default. */
    public static Options parse(Map<Option, String> texts) {
        Optional<String> min = text(texts, Option.MIN);
        return new Options(
                text(texts, Option.MEASURE).map(Options::parseMeasure).orElse(TermMeasure.LIN),
                text(texts, Option.IC).map(IcModel::parse).orElse(new IcModel.Intrinsic(IntrinsicIc.SECO)),
                text(texts, Option.RELATIONS).map(Relations::parse).orElse(Relations.DEFAULT),
                new Exponents(exponent(texts, Option.ALPHA), exponent(texts, Option.BETA)),
                new Corpus(
                        text(texts, Option.VIA).map(Corpus::parseVia).orElse(Corpus.ANNOTATION),
                        text(texts, Option.EXCLUDE_EVIDENCE)
                                .map(Corpus::parseEvidence)
                                .orElse(Set.of())),
                text(texts, Option.COMBINE).map(Options::parseCombine).orElse(SetMeasure.BMA),
                text(texts, Option.UNDER),
                min.isPresent() ? OptionalDouble.of(number(Option.MIN.key(), min.get())) : OptionalDouble.empty());
    }

    public static List<String> measureKeys() {
        return Arrays.stream(TermMeasure.values()).map(TermMeasure::key).toList();
    }

    public static List<String> combineKeys() {
        return Arrays.stream(SetMeasure.values()).map(SetMeasure::key).toList();
    }

    public static TermMeasure parseMeasure(String key) {
        return choose(Option.MEASURE.key(), key, TermMeasure.values(), TermMeasure::key);
    }

    public static Linkage parseLinkage(String key) {
        return choose(
                "linkage", key, Linkage.values(), linkage -> linkage.name().toLowerCase(Locale.ROOT));
    }

    /** The IRI in the value of an option that names a property. */
    public static String parseProperty(String option, String text) {
        return Iris.parse(text.strip())
                .orElseThrow(() ->
                        new WrongCallException(option + " must be the full IRI of a property, not '" + text + "'"));
    }

    private static SetMeasure parseCombine(String key) {
        return choose(Option.COMBINE.key(), key, SetMeasure.values(), SetMeasure::key);
    }

    /** The choice whose key some text is, or a refusal that lists the keys. */
    public static <T> T choose(String option, String text, T[] choices, Function<T, String> key) {
        List<String> keys = Arrays.stream(choices).map(key).toList();
        if (!keys.contains(text.strip())) {
            throw new WrongCallException(
                    "unknown " + option + " '" + text + "': use one of " + String.join(", ", keys));
        }
        return choices[keys.indexOf(text.strip())];
    }

    public Options with(TermMeasure other) {
        return new Options(other, ic, relations, exponents, corpus, combine, under, min);
    }

    private static Optional<String> text(Map<Option, String> texts, Option option) {
        return Optional.ofNullable(texts.get(option)).map(String::strip);
    }

    private static double exponent(Map<Option, String> texts, Option option) {
        double value =
                text(texts, option).map(text -> number(option.key(), text)).orElse(1.0);
        if (value <= 0 || value > MAX_EXPONENT) {
            throw new WrongCallException(
                    option.key() + " must be above 0 and at most " + MAX_EXPONENT + ", not " + texts.get(option));
        }
        return value;
    }

    /** The number in the value of an option. */
    public static double number(String option, String text) {
        try {
            return new BigDecimal(text).doubleValue();
        } catch (NumberFormatException e) {
            throw new WrongCallException(option + " must be a number such as 0.5, not '" + text + "'");
        }
    }
}
