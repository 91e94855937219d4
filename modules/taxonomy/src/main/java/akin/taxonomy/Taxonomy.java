package akin.taxonomy;

/**
 * A connected part of a {@link Hierarchy}: the terms from {@code root} up to {@link #end}.
 *
 * @param root its first term, which may be virtual
 * @param size N, the number of terms
 * @param levels L, the greatest depth plus 1
 * @param leaves the number of terms with no child
 */
public record Taxonomy(int root, int size, int levels, int leaves) {
    public int end() {
        return root + size;
    }
}
