package akin.api;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The parts of an IRI, and the OBO convention that ties GO:0006915 to one. */
public final class Iris {
    public static final String OBO = "http://purl.obolibrary.org/obo/";

    private static final Pattern OBO_LOCAL_NAME = Pattern.compile("([A-Za-z][A-Za-z0-9]*)_([A-Za-z0-9.-]+)");
    private static final Pattern NUMBERED_ID = Pattern.compile("[A-Za-z]+:[0-9]+");
    private static final Pattern ABSOLUTE = Pattern.compile("([A-Za-z][A-Za-z0-9+.-]*://|urn:|tag:)[^\\s<>\"]+");

    private Iris() {}

    /** What follows the last {@code #}, {@code /} or {@code :}. */
    public static String localName(String iri) {
        int end = Math.max(iri.lastIndexOf('#'), iri.lastIndexOf('/'));
        return iri.substring((end >= 0 ? end : iri.lastIndexOf(':')) + 1);
    }

    /** All but the local name; for an OBO IRI, all up to the underscore. */
    public static String namespace(String iri) {
        int end = iri.length() - localName(iri).length();
        int underscore = iri.indexOf('_', end);
        return iri.substring(0, end == OBO.length() && underscore > 0 && iri.startsWith(OBO) ? underscore + 1 : end);
    }

    /** The id of an OBO term, and any other IRI as it is. */
    public static String shorten(String iri) {
        return iri.startsWith(OBO) ? oboId(iri.substring(OBO.length())).orElse(iri) : iri;
    }

    /** GO:0006915 for the local name GO_0006915. */
    static Optional<String> oboId(String localName) {
        Matcher parts = OBO_LOCAL_NAME.matcher(localName);
        return parts.matches() ? Optional.of(parts.group(1) + ':' + parts.group(2)) : Optional.empty();
    }

    /** The IRI of a prefixed OBO id. The OBO specification marks a local part that holds an underscore with a #. */
    public static String ofOboId(String id) {
        int colon = id.indexOf(':');
        return OBO + id.substring(0, colon) + (id.indexOf('_', colon) < 0 ? "_" : "_#") + id.substring(colon + 1);
    }

    public static String withoutBrackets(String text) {
        boolean bracketed = text.startsWith("<") && text.endsWith(">") && text.contains(":") && !text.contains(" ");
        return bracketed ? text.substring(1, text.length() - 1) : text;
    }

    /** The IRI that some text gives in full or as an OBO id with a number. */
    public static Optional<String> parse(String text) {
        String bare = withoutBrackets(text);
        if (NUMBERED_ID.matcher(bare).matches()) {
            return Optional.of(ofOboId(bare));
        }
        return isAbsolute(bare) ? Optional.of(bare) : Optional.empty();
    }

    /** Whether some text is a whole IRI, and not a CURIE or a label. */
    public static boolean isAbsolute(String text) {
        return ABSOLUTE.matcher(text).matches();
    }
}
