package akin.app;

import akin.api.Iris;
import akin.api.NameIndex;
import akin.api.Overlap;
import akin.api.Similarity;
import akin.api.TermIndex;
import akin.taxonomy.TermSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The rows of the Ontology Access Kit's similarity table, whose IC is in bits. Any number of threads may share this. */
final class OakRows {
    static final String HEADER = String.join(
                    "\t",
                    "subject_id",
                    "subject_label",
                    "subject_source",
                    "object_id",
                    "object_label",
                    "object_source",
                    "ancestor_id",
                    "ancestor_label",
                    "ancestor_source",
                    "object_information_content",
                    "subject_information_content",
                    "ancestor_information_content",
                    "jaccard_similarity",
                    "cosine_similarity",
                    "dice_similarity",
                    "phenodigm_score")
            + "\n";

    /**
     * A subject or an object.
     *
     * @param names its id, its label and its empty source
     * @param ic empty for an entity
     */
    private record Side(String names, String ic, TermSet ancestors) {}

    private final Similarity similarity;
    private final NameIndex names;
    private final boolean ofTerms;
    private final List<Side> subjects;
    private final List<Side> objects;

    /** @param labels those of the rows and columns, by IRI */
    OakRows(
            Similarity similarity,
            NameIndex names,
            Function<String, Optional<String>> labels,
            Axis rows,
            Axis columns) {
        this.similarity = similarity;
        this.names = names;
        ofTerms = rows.kind() == Axis.Kind.TERM;
        subjects = sides(rows, labels);
        objects = columns.equals(rows) ? subjects : sides(columns, labels);
    }

    private List<Side> sides(Axis axis, Function<String, Optional<String>> labels) {
        return axis.entries().stream()
                .map(entry -> new Side(
                        entry.cell() + "\t"
                                + Cells.text(labels.apply(entry.iri()).orElse("")) + "\t",
                        ofTerms ? Cells.number(bits(entry.term())) : "",
                        entry.terms().withAncestors(similarity.terms().hierarchy())))
                .toList();
    }

    void append(StringBuilder text, int row, int column) {
        Side subject = subjects.get(row);
        Side object = objects.get(column);
        Overlap overlap = Overlap.of(similarity, subject.ancestors(), object.ancestors());
        Optional<String> ancestor =
                overlap.ancestor().stream().boxed().findFirst().flatMap(similarity.terms()::iri);
        double ic = bits(overlap.ancestor().orElse(TermIndex.NONE));
        text.append(String.join(
                        "\t",
                        subject.names(),
                        object.names(),
                        Cells.text(ancestor.map(Iris::shorten).orElse("")),
                        Cells.text(ancestor.flatMap(names::label).orElse("")),
                        "",
                        object.ic(),
                        subject.ic(),
                        Cells.number(ic),
                        Cells.number(overlap.jaccard()),
                        "",
                        Cells.number(overlap.dice()),
                        Cells.number(Math.sqrt(ic * overlap.jaccard()))))
                .append('\n');
    }

    private double bits(int term) {
        return similarity.ic(term) / Math.log(2);
    }
}
