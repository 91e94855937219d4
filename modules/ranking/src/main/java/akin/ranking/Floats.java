package akin.ranking;

/** Arithmetic on vectors, in place. */
final class Floats {
    private Floats() {}

    static void add(float[] sum, float[] values, double factor) {
        float times = (float) factor;
        for (int i = 0; i < sum.length; i++) {
            sum[i] += times * values[i];
        }
    }

    /** Scales a vector to length 1, unless it is zero, and returns it. */
    static float[] normalise(float[] vector) {
        double squares = 0;
        for (float value : vector) {
            squares += (double) value * value;
        }
        float scale = squares == 0 ? 0 : (float) (1 / Math.sqrt(squares));
        for (int i = 0; i < vector.length; i++) {
            vector[i] *= scale;
        }
        return vector;
    }
}
