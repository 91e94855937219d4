package akin.taxonomy;

/**
 * The parameters of {@link TermMeasure#AL_MUBAID_NGUYEN}.
 *
 * @param alpha the power of the path's length
 * @param beta the power of the common ancestor's height
 */
public record Exponents(double alpha, double beta) {
    public static final Exponents DEFAULT = new Exponents(1, 1);
}
