package akin.api;

import akin.taxonomy.TermSet;
import java.util.List;
import java.util.Optional;

/**
 * What the name of a set stands for.
 *
 * @param entity the IRI of the entity that it names, if it names one
 * @param list the usable terms, in the order given, each under the IRI that was asked for
 * @param set the same terms, to score
 * @param remarks what the user should be told: what was left out or replaced, and why the set is empty if it is
 * @param ambiguous whether a name had several matches. The set is then empty, and the one remark lists them
 */
public record Members(
        Optional<String> entity, List<Member> list, TermSet set, List<String> remarks, boolean ambiguous) {
    /** A term, and one of its IRIs. */
    public record Member(int term, String iri) {}

    /** No set, for a reason. */
    public static Members none(String reason) {
        return new Members(Optional.empty(), List.of(), TermSet.EMPTY, List.of(reason), false);
    }

    static Members ambiguous(String reason) {
        return new Members(Optional.empty(), List.of(), TermSet.EMPTY, List.of(reason), true);
    }

    static Members of(Optional<String> entity, List<Member> list, List<String> remarks) {
        return new Members(entity, list, TermSet.of(list.stream().mapToInt(Member::term)), remarks, false);
    }
}
