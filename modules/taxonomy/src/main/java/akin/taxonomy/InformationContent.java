package akin.taxonomy;

import akin.core.BadDataException;
import akin.core.Cancellation;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** The information content (IC) of every term of a hierarchy. It is never negative, and never falls going down. */
public final class InformationContent {
    private final Hierarchy hierarchy;
    private final double[] values;
    private final boolean ordered;

    private InformationContent(Hierarchy hierarchy, IntToDoubleFunction valueOfTerm) {
        this.hierarchy = hierarchy;
        values = new double[hierarchy.size()];
        Arrays.setAll(values, valueOfTerm);
        ordered = IntStream.range(0, values.length)
                .allMatch(term -> term == hierarchy.root(term) || values[term] >= values[term - 1]);
    }

    public static InformationContent of(Hierarchy hierarchy, IntrinsicIc model) {
        return new InformationContent(hierarchy, model.over(hierarchy));
    }

    /**
     * ln(count(root) / count(term)), counting the entities at or below a term. Resnik 1995. A term with none counts half
     * as much as its rarest parent, and at most ½. A taxonomy with none at all has no IC.
     */
    public static InformationContent ofCorpus(Hierarchy hierarchy, List<TermSet> entities, Cancellation cancellation) {
        int[] counts = new int[hierarchy.size()];
        for (TermSet entity : entities) {
            cancellation.check();
            entity.withAncestors(hierarchy).stream().forEach(term -> counts[term]++);
        }
        // Halvings are counted, since a long chain of them would take the count itself down to 0.
        int[] halvings = new int[counts.length];
        for (int term = 0; term < counts.length; term++) {
            if (counts[term] == 0) {
                halvings[term] = 1
                        + Arrays.stream(hierarchy.parents(term))
                                .map(parent -> halvings[parent])
                                .max()
                                .orElse(0);
            }
        }
        return new InformationContent(hierarchy, term -> {
            double all = counts[hierarchy.root(term)];
            return all == 0 ? Double.NaN : Math.log(all / Math.max(counts[term], 1)) + halvings[term] * Math.log(2);
        });
    }

    /**
     * A user's own values. A taxonomy in which no term has one has no IC, so that unrelated ontologies may share a
     * store. A virtual root has 0.
     *
     * @param valueOfTerm NaN where there is none
     * @param name names a term in a message
     * @throws BadDataException if a value is missing, negative or less than a parent's
     */
    public static InformationContent given(
            Hierarchy hierarchy, IntToDoubleFunction valueOfTerm, IntFunction<String> name) {
        InformationContent ic = new InformationContent(hierarchy, valueOfTerm);
        for (Taxonomy taxonomy : hierarchy.taxonomies()) {
            if (IntStream.range(taxonomy.root(), taxonomy.end()).anyMatch(term -> !Double.isNaN(ic.values[term]))) {
                if (hierarchy.id(taxonomy.root()) == Hierarchy.VIRTUAL) {
                    ic.values[taxonomy.root()] = 0;
                }
                IntStream.range(taxonomy.root(), taxonomy.end()).forEach(term -> ic.check(term, name));
            }
        }
        return ic;
    }

    private void check(int term, IntFunction<String> name) {
        double value = values[term];
        if (Double.isNaN(value)) {
            throw new BadDataException(
                    "the IC of " + name.apply(term) + " is missing: give every term of its taxonomy a value");
        }
        if (value < 0 || Double.isInfinite(value)) {
            throw new BadDataException(
                    "the IC of " + name.apply(term) + " is " + value + ": it must be finite and not negative");
        }
        for (int parent : hierarchy.parents(term)) {
            if (value < values[parent]) {
                throw new BadDataException(
                        "the IC of " + name.apply(term) + " is " + value + ", and that of its parent "
                                + name.apply(parent) + " is " + values[parent] + ": IC must not fall going down");
            }
        }
    }

    public Hierarchy hierarchy() {
        return hierarchy;
    }

    /** Whether, within each taxonomy, IC never falls as the terms' numbers rise. Seco's doesn't. */
    boolean isOrdered() {
        return ordered;
    }

    /** NaN in a taxonomy that has no IC. */
    public double value(int term) {
        return values[term];
    }
}
