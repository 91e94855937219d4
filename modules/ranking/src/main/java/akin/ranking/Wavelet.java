package akin.ranking;

import java.util.Locale;

/** An orthonormal wavelet, given by its scaling filter. The number in a Daubechies name counts vanishing moments. */
public enum Wavelet {
    HAAR(0.7071067811865476, 0.7071067811865476),
    DB2(0.48296291314453416, 0.8365163037378079, 0.2241438680420134, -0.12940952255126037),
    DB3(
            0.33267055295008263,
            0.8068915093110925,
            0.45987750211849154,
            -0.13501102001025458,
            -0.08544127388202666,
            0.03522629188570953),
    /** In the opposite order to the two above, as JWave has it. */
    DB4(
            -0.010597401785069032,
            0.0328830116668852,
            0.030841381835560764,
            -0.18703481171909309,
            -0.027983769416859854,
            0.6308807679298589,
            0.7148465705529157,
            0.2303778133088965),
    /** Leaves a vector as it is, to show what the others add. */
    NONE;

    @SuppressWarnings("ImmutableEnumChecker") // Never written, and never handed out.
    private final double[] filter;

    Wavelet(double... filter) {
        this.filter = filter;
    }

    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** One level of Mallat's pyramid, periodic: the first values become their scaling coefficients, then their details. */
    void halve(double[] values, int length) {
        double[] halves = new double[length];
        for (int i = 0; i < length / 2; i++) {
            for (int tap = 0; tap < filter.length; tap++) {
                double value = values[(2 * i + tap) & (length - 1)];
                halves[i] += value * filter[tap];
                halves[length / 2 + i] += (tap % 2 == 0 ? value : -value) * filter[filter.length - 1 - tap];
            }
        }
        System.arraycopy(halves, 0, values, 0, length);
    }
}
