package akin.api;

import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** ICD-10 codes as people write them, and the IRIs that they get. */
public final class Icd10Codes {
    public static final String WHO_NAMESPACE = "http://purl.bioontology.org/ontology/ICD10/";
    public static final String CM_NAMESPACE = "http://purl.bioontology.org/ontology/ICD10CM/";

    static final Map<String, String> PREFIXES = Map.of("ICD10", WHO_NAMESPACE, "ICD10CM", CM_NAMESPACE);

    private static final String CATEGORY = "[A-Z][0-9][0-9A-Z]";
    private static final Pattern CODE =
            Pattern.compile("(" + CATEGORY + ")\\.?([0-9A-Z]{0,4}) ?[†*+]?", Pattern.CASE_INSENSITIVE);
    private static final Pattern BLOCK = Pattern.compile(CATEGORY + "-" + CATEGORY, Pattern.CASE_INSENSITIVE);

    private Icd10Codes() {}

    /** A code without its dot, its dagger or asterisk, or the X that pads a bare category. */
    static Optional<String> plain(String text) {
        Matcher code = CODE.matcher(text);
        if (!code.matches()) {
            return Optional.empty();
        }
        return Optional.of(code.group(1) + (code.group(2).equalsIgnoreCase("X") ? "" : code.group(2)));
    }

    static boolean looksLikeCode(String text) {
        return CODE.matcher(text).matches() || BLOCK.matcher(text).matches();
    }
}
