package akin.api;

import akin.core.WrongCallException;
import java.util.Arrays;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Which annotations count.
 *
 * @param via the property that leads from an entity to a term
 * @param excludedEvidence an annotation is left out if it has evidence, and all of that is among these codes
 */
public record Corpus(String via, Set<String> excludedEvidence) {
    /** The property that Akin's own readers write. */
    public static final String ANNOTATION = "urn:akin:taxo#annotation";

    public static final Corpus DEFAULT = new Corpus(ANNOTATION, Set.of());

    public Corpus {
        excludedEvidence = excludedEvidence.stream()
                .map(code -> code.toUpperCase(Locale.ROOT))
                .collect(Collectors.toUnmodifiableSet());
    }

    static String parseVia(String text) {
        return text.equals("taxo:annotation") ? ANNOTATION : Options.parseProperty(Option.VIA.key(), text);
    }

    static Set<String> parseEvidence(String list) {
        if (!list.matches("[\\w:.-]+(\\s*,\\s*[\\w:.-]+)*+")) {
            throw new WrongCallException(Option.EXCLUDE_EVIDENCE.key()
                    + " must be evidence codes with commas between, such as IEA,ISS, not '" + list + "'");
        }
        return Arrays.stream(list.split(",")).map(String::strip).collect(Collectors.toSet());
    }
}
