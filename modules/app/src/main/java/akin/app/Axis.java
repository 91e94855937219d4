package akin.app;

import akin.api.Entity;
import akin.api.EntityIris;
import akin.api.Iris;
import akin.api.Members;
import akin.api.Resolution;
import akin.api.SetResolver;
import akin.api.Similarity;
import akin.api.TermIndex;
import akin.taxonomy.TermSet;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/**
 * The rows or the columns of a matrix.
 *
 * @param entries in the order of the output
 */
record Axis(Kind kind, List<Entry> entries) {
    /** What an axis lists. */
    enum Kind {
        TERM,
        ENTITY;

        /** The name of its column in a table. */
        String column() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /**
     * One row or column.
     *
     * @param cell its name as the user spelt it, ready to print
     * @param terms an entity's terms, or the one term; none if it has no value
     * @param iri empty if it is unknown
     */
    record Entry(String cell, TermSet terms, String iri) {
        int term() {
            return terms.stream().findFirst().orElse(TermIndex.NONE);
        }
    }

    /** Every term that {@code --under} allows. */
    static Axis ofAll(Similarity similarity) {
        return new Axis(
                Kind.TERM,
                Arrays.stream(similarity.candidates())
                        .mapToObj(term -> {
                            String iri = similarity.terms().iri(term).orElseThrow();
                            return new Entry(Cells.text(Iris.shorten(iri)), TermSet.of(term), iri);
                        })
                        .toList());
    }

    /** @param hits whether {@code --under} applies to them */
    static Axis of(List<TermTable.Row> rows, boolean hits, Similarity similarity, Terms terms, Console console) {
        return new Axis(
                Kind.TERM,
                rows.stream()
                        .map(row -> {
                            String name = row.cells().get(0);
                            if (terms.cell(row, 0) instanceof Resolution.Found found) {
                                if (!hits || similarity.isCandidate(found.term())) {
                                    return new Entry(Cells.text(name), TermSet.of(found.term()), found.iri());
                                }
                                console.warn(row.place() + ": " + name + " is not under "
                                        + similarity.options().under().orElseThrow());
                            }
                            return new Entry(Cells.text(name), TermSet.EMPTY, "");
                        })
                        .toList());
    }

    /** Every entity that has a usable annotation. */
    static Axis ofAllEntities(SetResolver resolver) {
        return new Axis(
                Kind.ENTITY,
                resolver.entities().all().stream()
                        .map(entity -> new Entry(
                                Cells.text(EntityIris.id(entity.iri())),
                                resolver.of(entity).set(),
                                entity.iri()))
                        .filter(entry -> !entry.terms().isEmpty())
                        .toList());
    }

    static Axis ofEntities(List<TermTable.Row> rows, Sets sets) {
        return new Axis(
                Kind.ENTITY,
                rows.stream()
                        .map(row -> {
                            Members members = sets.entity(row);
                            return new Entry(
                                    Cells.text(row.cells().get(0)),
                                    members.set(),
                                    members.entity().orElse(""));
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

    List<Entity> entities() {
        return entries.stream()
                .map(entry -> new Entity(entry.iri(), entry.terms()))
                .toList();
    }
}
