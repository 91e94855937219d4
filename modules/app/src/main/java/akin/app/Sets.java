package akin.app;

import akin.api.Members;
import akin.api.SetResolver;
import akin.api.SetSimilarity;
import akin.core.WrongCallException;
import akin.taxonomy.TermSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Resolves the sets that a user gives to a command, and reports all that is replaced, left out or has no value. */
final class Sets {
    private final SetSimilarity similarity;
    private final SetResolver resolver;
    private final Console console;
    private final Map<String, Members> seen = new HashMap<>();

    Sets(SetSimilarity similarity, Console console) {
        this.similarity = similarity;
        this.resolver = similarity.resolver();
        this.console = console;
        similarity.doubts().forEach(console::warn);
    }

    /** An ambiguous argument is a wrong call. */
    Members argument(String text) {
        return accepted(resolver.resolve(text));
    }

    /** Each argument is one term. A lone one may be any set. */
    Members arguments(List<String> texts) {
        if (texts.size() > 1) {
            return accepted(resolver.ofTerms(texts));
        }
        String text = texts.get(0);
        if (resolver.recognisesEntity(text) && similarity.terms().resolver().recognises(text)) {
            console.warn("'" + text + "' names both an entity and a term, and is taken for the entity");
        }
        return argument(text);
    }

    /** An ambiguous cell only has no value. A name is reported where it first occurs. */
    Members cell(TermTable.Row row, int column) {
        return seen.computeIfAbsent(row.cells().get(column), text -> reported(row.place(), resolver.resolve(text)));
    }

    /** The same for a first cell that can only be an entity. */
    Members entity(TermTable.Row row) {
        return reported(row.place(), resolver.resolveEntity(row.cells().get(0)));
    }

    Members reported(String place, Members members) {
        members.remarks().forEach(remark -> console.warn(place + ": " + remark));
        return members;
    }

    /** Says why two sets have no score, unless one of them has said so already. */
    double score(Members x, Members y) {
        double score = similarity.score(x.set(), y.set());
        if (Double.isNaN(score) && !x.set().isEmpty() && !y.set().isEmpty()) {
            console.warn(similarity.whyNoScore(x.set(), y.set()));
        }
        return score;
    }

    /** Says why a set will have no score with itself or with its like, if its terms lack an IC that the measure needs. */
    void checkIc(TermSet set) {
        if (similarity.lacksIc(set)) {
            console.warn(similarity.whyNoScore(set, set));
        }
    }

    private Members accepted(Members members) {
        if (members.ambiguous()) {
            throw new WrongCallException(members.remarks().get(0));
        }
        members.remarks().forEach(console::warn);
        return members;
    }
}
