package akin.app;

import akin.api.Resolution;
import akin.api.Resolver;
import akin.api.Similarity;
import akin.api.TermIndex;
import akin.core.WrongCallException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Resolves the terms that a user gives to a command, and reports each one that is replaced or has no value. */
final class Terms {
    private final Resolver resolver;
    private final Console console;
    private final Map<String, Resolution> seen = new HashMap<>();

    Terms(Similarity similarity, Console console) {
        this.resolver = similarity.resolver();
        this.console = console;
        similarity.doubts().forEach(console::warn);
    }

    /** An ambiguous argument is a wrong call. */
    Resolution argument(String text) {
        Resolution resolution = resolver.resolve(text);
        if (resolution instanceof Resolution.Ambiguous several) {
            throw new WrongCallException(several.reason());
        }
        resolution.remark().ifPresent(console::warn);
        return resolution;
    }

    /** An ambiguous cell only has no value. A name is reported where it first occurs. */
    Resolution cell(TermTable.Row row, int column) {
        return seen.computeIfAbsent(row.cells().get(column), text -> {
            Resolution resolution =
                    text.isEmpty() ? new Resolution.Missing("a term is missing") : resolver.resolve(text);
            resolution.remark().ifPresent(remark -> console.warn(row.place() + ": " + remark));
            return resolution;
        });
    }

    /** What a row's one cell stands for: a term, all positions of a MeSH descriptor, or nothing. */
    List<Integer> positions(TermTable.Row row) {
        List<Integer> positions = resolver.positions(row.cells().get(0));
        return !positions.isEmpty() || cell(row, 0).term() == TermIndex.NONE
                ? positions
                : List.of(cell(row, 0).term());
    }

    /** Says why two known terms have no score. */
    double score(Similarity similarity, int a, int b) {
        double score = similarity.score(a, b);
        if (Double.isNaN(score) && a != TermIndex.NONE && b != TermIndex.NONE) {
            console.warn(similarity.whyNoScore(a, b));
        }
        return score;
    }

    /** Whether some text names any term, even an obsolete one or several. */
    boolean recognises(String text) {
        return !text.isBlank() && resolver.recognises(text);
    }
}
