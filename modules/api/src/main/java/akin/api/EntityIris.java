package akin.api;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;

/** Ties the id that a file gives an entity, such as UniProtKB:P04637 or g1, to an IRI. */
public final class EntityIris {
    public static final String NAMESPACE = "urn:akin:entity:";

    private EntityIris() {}

    /** An id that is an IRI stays as it is. */
    public static String of(String id) {
        String bare = Iris.withoutBrackets(NameIndex.collapse(id));
        return Iris.isAbsolute(bare) ? bare : NAMESPACE + encode(bare);
    }

    /** The id that {@link #of} was given, or else what {@link Iris#shorten} makes. */
    public static String id(String iri) {
        if (!iri.startsWith(NAMESPACE)) {
            return Iris.shorten(iri);
        }
        try {
            return URLDecoder.decode(iri.substring(NAMESPACE.length()), StandardCharsets.UTF_8);
        } catch (IllegalArgumentException notMadeByAkin) {
            return iri;
        }
    }

    /** Makes any text fit to end an IRI. */
    public static String encode(String text) {
        return URLEncoder.encode(text, StandardCharsets.UTF_8)
                .replace("+", "%20")
                .replace("%3A", ":");
    }

    /** The id without its prefix. */
    static String bareId(String iri) {
        String id = id(iri);
        return id.equals(iri) ? Iris.localName(iri) : id.substring(id.indexOf(':') + 1);
    }
}
