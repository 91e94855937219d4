package akin.api;

import akin.core.BadDataException;
import akin.taxonomy.InformationContent;
import java.util.Arrays;
import java.util.List;

/**
 * The user's own information content, as stated.
 *
 * @param terms the terms that the values are for
 * @param property the IRI of the property that holds them
 * @param values those of live terms
 */
public record GivenIc(TermIndex terms, String property, List<Value> values) {
    /**
     * One statement.
     *
     * @param iri a live term
     * @param number NaN if what is stated is no number
     */
    public record Value(String iri, double number) {}

    /**
     * Checks the values, and numbers them as the terms are.
     *
     * @throws BadDataException naming a term whose value can't be used
     */
    public InformationContent check() {
        if (values.isEmpty()) {
            throw new BadDataException("the IC is missing for every term"
                    + terms.iris().stream()
                            .findFirst()
                            .map(iri -> ", such as " + iri)
                            .orElse("") + ": none has a value of " + property);
        }
        double[] ofTerm = new double[terms.hierarchy().size()];
        Arrays.fill(ofTerm, Double.NaN);
        for (Value value : values) {
            int term = terms.term(value.iri());
            if (Double.isNaN(value.number())) {
                throw new BadDataException("the IC of " + value.iri() + " in " + property + " is not a number");
            }
            if (!Double.isNaN(ofTerm[term]) && ofTerm[term] != value.number()) {
                throw new BadDataException("the IC of " + value.iri() + " is both " + ofTerm[term] + " and "
                        + value.number() + ": give a term, and those equivalent to it, one value");
            }
            ofTerm[term] = value.number();
        }
        return InformationContent.given(
                terms.hierarchy(), term -> ofTerm[term], term -> terms.iri(term).orElseThrow());
    }
}
