package akin.records;

import java.util.Collection;
import java.util.List;

/** What a vertex is called: a set of IRIs, or a literal. Labels that mean the same are equal. */
public final class Label {
    /** What a label is made of. */
    public enum Kind {
        /** A set of IRIs, which may be empty. */
        IRIS,
        /** A string, with or without a language. */
        TEXT,
        NUMBER,
        /** A point in time. */
        DATE,
        /** A literal of any other datatype. */
        OTHER
    }

    private final Kind kind;
    private final List<String> parts;
    private final double position;
    private final long fingerprint;

    private Label(Kind kind, List<String> parts, double position) {
        this.kind = kind;
        this.parts = parts;
        this.position = position;
        fingerprint =
                parts.stream().mapToLong(Fingerprints::of).reduce(kind.name().hashCode(), Fingerprints::add);
    }

    public static Label ofIris(Collection<String> iris) {
        return new Label(Kind.IRIS, iris.stream().sorted().distinct().toList(), Double.NaN);
    }

    /**
     * A literal.
     *
     * @param text the same for all spellings of its value
     * @param type a datatype's IRI, or @ and a language
     * @param position where a number or a date lies on its scale; else NaN
     */
    public static Label ofLiteral(Kind kind, String text, String type, double position) {
        return new Label(kind, List.of(text, type), position);
    }

    public Kind kind() {
        return kind;
    }

    /** In order. A literal has none. */
    public List<String> iris() {
        return kind == Kind.IRIS ? parts : List.of();
    }

    /** Of a literal. */
    public String text() {
        return parts.get(0);
    }

    /** Of a literal. */
    public String type() {
        return parts.get(1);
    }

    public double position() {
        return position;
    }

    /** Of all its text. */
    int length() {
        return parts.stream().mapToInt(String::length).sum();
    }

    long fingerprint() {
        return fingerprint;
    }

    @Override
    public boolean equals(Object other) {
        return this == other
                || (other instanceof Label that
                        && fingerprint == that.fingerprint
                        && kind == that.kind
                        && parts.equals(that.parts));
    }

    @Override
    public int hashCode() {
        return Long.hashCode(fingerprint);
    }

    @Override
    public String toString() {
        return parts.toString();
    }
}
