package akin.ranking;

import akin.core.WrongCallException;

/**
 * A wavelet transform of vectors of one length. It gives the 2^j0 scaling coefficients of level j0, and then the 2^j
 * details of each level j from j0 to jmax. With the finest jmax, it keeps the sum of squares.
 */
public record Transform(int length, Wavelet wavelet, int j0, int jmax) {
    private static final int MAX_LENGTH = 4096;

    public Transform {
        if (length < 2 || length > MAX_LENGTH || Integer.bitCount(length) != 1) {
            throw new WrongCallException("length must be a power of two from 2 to " + MAX_LENGTH + ", not " + length);
        }
        ForestSettings.requireRange("jmax", jmax, 0, finestLevel(length));
        ForestSettings.requireRange("j0", j0, 0, jmax);
        if (wavelet == Wavelet.NONE && (j0 > 0 || jmax < finestLevel(length))) {
            throw new WrongCallException("j0 and jmax need a wavelet");
        }
    }

    public static int finestLevel(int length) {
        return Integer.numberOfTrailingZeros(length) - 1;
    }

    /** How many coefficients it gives. */
    public int size() {
        return 2 << jmax;
    }

    public float[] apply(float[] vector) {
        double[] values = new double[length];
        for (int i = 0; i < length; i++) {
            values[i] = vector[i];
        }
        for (int part = length; part > 1 << j0 && wavelet != Wavelet.NONE; part /= 2) {
            wavelet.halve(values, part);
        }
        float[] coefficients = new float[size()];
        for (int i = 0; i < coefficients.length; i++) {
            coefficients[i] = (float) values[i];
        }
        return coefficients;
    }
}
