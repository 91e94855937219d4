package akin.api;

/** The Medical Subject Headings, in which one descriptor has a term for each of its tree numbers. */
public final class Mesh {
    public static final String NAMESPACE = "http://id.nlm.nih.gov/mesh/";

    private Mesh() {}
}
