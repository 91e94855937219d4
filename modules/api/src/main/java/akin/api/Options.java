package akin.api;

import akin.core.WrongCallException;
import akin.taxonomy.Exponents;
import akin.taxonomy.IntrinsicIc;
import akin.taxonomy.TermMeasure;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * The settings of a {@link Similarity}.
 *
 * @param measure how two terms are scored
 * @param ic where information content comes from
 * @param relations the links that make the hierarchy
 * @param exponents the parameters of Al-Mubaid and Nguyen's measure
 * @param under only hits at or below this term count
 * @param min only hits with at least this score count
 */
public record Options(
        TermMeasure measure,
        IcModel ic,
        Relations relations,
        Exponents exponents,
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
                text(texts, Option.UNDER),
                min.isPresent() ? OptionalDouble.of(number(Option.MIN, min.get())) : OptionalDouble.empty());
    }

    public static List<String> measureKeys() {
        return Arrays.stream(TermMeasure.values()).map(TermMeasure::key).toList();
    }

    public static TermMeasure parseMeasure(String key) {
        return Arrays.stream(TermMeasure.values())
                .filter(measure -> measure.key().equals(key.strip()))
                .findFirst()
                .orElseThrow(() -> new WrongCallException(
                        "unknown measure '" + key + "': use one of " + String.join(", ", measureKeys())));
    }

    public Options with(TermMeasure other) {
        return new Options(other, ic, relations, exponents, under, min);
    }

    private static Optional<String> text(Map<Option, String> texts, Option option) {
        return Optional.ofNullable(texts.get(option)).map(String::strip);
    }

    private static double exponent(Map<Option, String> texts, Option option) {
        double value = text(texts, option).map(text -> number(option, text)).orElse(1.0);
        if (value <= 0 || value > MAX_EXPONENT) {
            throw new WrongCallException(
                    option.key() + " must be above 0 and at most " + MAX_EXPONENT + ", not " + texts.get(option));
        }
        return value;
    }

    private static double number(Option option, String text) {
        try {
            return new BigDecimal(text).doubleValue();
        } catch (NumberFormatException e) {
            throw new WrongCallException(option.key() + " must be a number such as 0.5, not '" + text + "'");
        }
    }
}
