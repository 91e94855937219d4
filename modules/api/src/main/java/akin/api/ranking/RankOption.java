package akin.api.ranking;

import java.util.Locale;

/** The options of training. {@link RankSettings} holds their values. */
public enum RankOption {
    RELATIONS,
    LENGTH,
    WAVELET,
    J0,
    JMAX,
    COEFFICIENTS,
    DEPTH,
    MIN_CELL,
    TREES,
    SEED,
    BYSTANDERS;

    /** The name that users write. */
    public String key() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public boolean isNumber() {
        return this != RELATIONS && this != WAVELET && this != BYSTANDERS;
    }
}
