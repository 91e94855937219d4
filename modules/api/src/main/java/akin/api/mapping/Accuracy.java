package akin.api.mapping;

/**
 * How some mappings compare with a reference.
 *
 * @param correct how many of those found are in the reference
 */
public record Accuracy(int found, int expected, int correct) {
    /** NaN if nothing was found. */
    public double precision() {
        return (double) correct / found;
    }

    /** NaN if nothing was expected. */
    public double recall() {
        return (double) correct / expected;
    }

    public double f1() {
        return 2.0 * correct / (found + expected);
    }

    /** Pools the counts of two tasks. */
    public Accuracy plus(Accuracy other) {
        return new Accuracy(found + other.found, expected + other.expected, correct + other.correct);
    }
}
