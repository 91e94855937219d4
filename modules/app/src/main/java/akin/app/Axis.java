package akin.app;

import akin.api.Iris;
import akin.api.Resolution;
import akin.api.Similarity;
import akin.api.TermIndex;
import java.util.Arrays;
import java.util.List;

/**
 * The rows or the columns of a matrix.
 *
 * @param entries in the order of the output
 */
record Axis(List<Entry> entries) {
    /**
     * One row or column.
     *
     * @param cell its name as the user spelt it, ready to print
     * @param term {@link TermIndex#NONE} if it has no value
     * @param iri empty if it has no value
     */
    record Entry(String cell, int term, String iri) {}

    /** Every term that {@code --under} allows. */
    static Axis ofAll(Similarity similarity) {
        return new Axis(Arrays.stream(similarity.candidates())
                .mapToObj(term -> {
                    String iri = similarity.terms().iri(term).orElseThrow();
                    return new Entry(Cells.text(Iris.shorten(iri)), term, iri);
                })
                .toList());
    }

    /** @param hits whether {@code --under} applies to them */
    static Axis of(List<TermTable.Row> rows, boolean hits, Similarity similarity, Terms terms, Console console) {
        return new Axis(rows.stream()
                .map(row -> {
                    String name = row.cells().get(0);
                    if (terms.cell(row, 0) instanceof Resolution.Found found) {
                        if (!hits || similarity.isCandidate(found.term())) {
                            return new Entry(Cells.text(name), found.term(), found.iri());
                        }
                        console.warn(row.place() + ": " + name + " is not under "
                                + similarity.options().under().orElseThrow());
                    }
                    return new Entry(Cells.text(name), TermIndex.NONE, "");
                })
                .toList());
    }

    int size() {
        return entries.size();
    }

    Entry get(int position) {
        return entries.get(position);
    }

    int[] terms() {
        return entries.stream().mapToInt(Entry::term).toArray();
    }
}
