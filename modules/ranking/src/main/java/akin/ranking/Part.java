package akin.ranking;

/** The parts of a vertex's vector. Each fills a dyadic range, so that no fine Haar coefficient mixes two of them. */
public enum Part {
    STRUCTURE(0, 1, 0.2f),
    ATTRIBUTES(1, 1, 0.3f),
    /** The names at and below the vertex. */
    DESCENDANTS(2, 2, 0.5f),
    NAME(4, 4, 1),
    /** The names at and above the vertex, of which the nearest count most. */
    LINEAGE(8, 4, 0.7f),
    /** The same names, of which the most general count most. */
    BRANCH(12, 4, 1);

    private static final int SHARES = 16;

    private final int firstShare;
    private final int shares;
    private final float weight;

    Part(int firstShare, int shares, float weight) {
        this.firstShare = firstShare;
        this.shares = shares;
        this.weight = weight;
    }

    public int start(int length) {
        return firstShare * length / SHARES;
    }

    /** In a vector shorter than 16, parts overlap. */
    public int size(int length) {
        return Math.max(1, shares * length / SHARES);
    }

    /** Adds values to a vector, at this part's weight. Any that don't fit start again at its beginning. */
    void write(float[] values, float[] vector) {
        int start = start(vector.length);
        int size = size(vector.length);
        for (int i = 0; i < values.length; i++) {
            vector[start + (i & (size - 1))] += weight * values[i];
        }
    }
}
