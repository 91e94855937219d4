package akin.api;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** ICD-10 codes as people write them, and the IRIs that they get. */
public final class Icd10Codes {
    public static final String WHO_NAMESPACE = "http://purl.bioontology.org/ontology/ICD10/";
    public static final String CM_NAMESPACE = "http://purl.bioontology.org/ontology/ICD10CM/";

    static final Map<String, String> PREFIXES = Map.of("ICD10", WHO_NAMESPACE, "ICD10CM", CM_NAMESPACE);

    private static final String CATEGORY = "([A-Z][0-9][0-9A-Z])";
    private static final Pattern CODE = Pattern.compile(
            CATEGORY + "(?:\\.|[, ](?=[0-9]))?([0-9A-Z]{0,4})-{0,2} ?[†*+!]?", Pattern.CASE_INSENSITIVE);
    private static final Pattern BLOCK =
            Pattern.compile("\\(?" + CATEGORY + " ?\\p{Pd} ?" + CATEGORY + "\\)?", Pattern.CASE_INSENSITIVE);
    private static final Pattern PADDED = Pattern.compile(CATEGORY + "X", Pattern.CASE_INSENSITIVE);

    private Icd10Codes() {}

    /** A code without its dot, a closing dash, or its dagger, asterisk or exclamation mark; or a block with a plain hyphen. */
    static Optional<String> plain(String text) {
        Matcher code = CODE.matcher(text);
        if (code.matches()) {
            return Optional.of(code.group(1) + code.group(2));
        }
        Matcher block = BLOCK.matcher(text);
        return block.matches() ? Optional.of(block.group(1) + "-" + block.group(2)) : Optional.empty();
    }

    /** A plain code without the X that pads a bare category. That comes second, since ICD-10-CM has a J09.X beside J09. */
    static String unpadded(String plain) {
        Matcher padded = PADDED.matcher(plain);
        return padded.matches() ? padded.group(1) : plain;
    }

    /** The namespace that a prefix such as ICD10CM or icd-10 stands for. */
    static Optional<String> namespace(String prefix) {
        return Optional.ofNullable(PREFIXES.get(
                prefix.replace(" ", "").replace("_", "").replace("-", "").toUpperCase(Locale.ROOT)));
    }
}
