package akin.api.records;

import akin.api.Iris;
import akin.records.Label;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.Collection;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * The IRIs of the names in tables and RuleML, which have none of their own. A name means the same in every file, so
 * records of different files compare. A record's id holds only within its file.
 */
public final class PlainNames {
    private static final String NAMES = "urn:akin:name:";
    private static final String RECORDS = "urn:akin:record:";

    private PlainNames() {}

    /** The IRI of a predicate or a class. */
    public static String iri(String name) {
        return Iris.isAbsolute(name) ? name : NAMES + encode(name);
    }

    public static String record(String file, String id) {
        return Iris.isAbsolute(id) ? id : RECORDS + encode(file) + "/" + encode(id);
    }

    /** The name that {@link #iri} made an IRI of. */
    public static Optional<String> name(String iri) {
        return iri.startsWith(NAMES) ? Optional.of(decode(iri.substring(NAMES.length()))) : Optional.empty();
    }

    /** The label of a vertex with some types. A plain name is the same label on an inner vertex as on a leaf. */
    public static Label label(Collection<String> types) {
        return (types.size() == 1 ? name(types.iterator().next()) : Optional.<String>empty())
                .map(name -> Literals.of(name, Literals.XSD + "string"))
                .orElseGet(() -> Label.ofIris(types));
    }

    /** Any IRI, short enough for a picture: a plain name, an OBO id or a local name. */
    public static String show(String iri) {
        String id = Iris.shorten(iri);
        String local = id.equals(iri) ? Iris.localName(iri) : id;
        return local.isEmpty() ? iri : iri.startsWith(NAMES) || iri.startsWith(RECORDS) ? decode(local) : local;
    }

    public static String show(Label label) {
        return label.kind() == Label.Kind.IRIS
                ? label.iris().stream().map(PlainNames::show).collect(Collectors.joining("+"))
                : label.text();
    }

    private static String encode(String name) {
        return URLEncoder.encode(Normalizer.normalize(name, Normalizer.Form.NFC), StandardCharsets.UTF_8)
                .replace("+", "%20");
    }

    private static String decode(String encoded) {
        try {
            return URLDecoder.decode(encoded, StandardCharsets.UTF_8);
        } catch (IllegalArgumentException e) {
            return encoded;
        }
    }
}
