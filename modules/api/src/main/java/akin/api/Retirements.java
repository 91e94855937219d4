package akin.api;

import akin.api.TermFacts.Kind;
import akin.core.BadDataException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Works out what each obsolete or alternative id stands for. */
final class Retirements {
    /**
     * An id that is no live term.
     *
     * @param successor the live term that it stands for, if any
     * @param hints terms that a person might choose instead
     */
    record Retired(@Nullable String successor, List<String> hints) {}

    private static final int LONGEST_CHAIN = 1_000;

    private final TermFacts facts;
    private final StringTable live;
    private final Map<String, Set<String>> replacements;
    private final Map<String, Set<String>> suggestions;
    private final Map<String, Set<String>> owners = new HashMap<>();

    private Retirements(TermFacts facts, StringTable live) {
        this.facts = facts;
        this.live = live;
        replacements = references(Kind.REPLACED_BY);
        suggestions = references(Kind.CONSIDER);
        references(Kind.ALTERNATIVE_ID)
                .forEach((owner, ids) -> ids.forEach(id ->
                        owners.computeIfAbsent(id, unused -> new TreeSet<>()).add(owner)));
    }

    static Map<String, Retired> of(TermFacts facts, StringTable live) {
        Retirements rules = new Retirements(facts, live);
        Set<String> ids = new HashSet<>(rules.owners.keySet());
        facts.obsolete.stream().mapToObj(facts.strings::get).forEach(ids::add);
        Map<String, Retired> retired = new HashMap<>();
        ids.stream().filter(id -> !rules.isLive(id)).forEach(id -> retired.put(id, rules.follow(id)));
        return retired;
    }

    /** A successor may itself have been replaced. */
    private Retired follow(String id) {
        Set<String> passed = new HashSet<>();
        Set<String> hints = new TreeSet<>();
        String at = id;
        while (!isLive(at) && passed.add(at)) {
            if (passed.size() > LONGEST_CHAIN) {
                throw new BadDataException(
                        "more than " + LONGEST_CHAIN + " obsolete terms in a row replace " + id + ", the limit");
            }
            Set<String> replacedBy = replacements.getOrDefault(at, Set.of());
            Set<String> ownedBy = owners.getOrDefault(at, Set.of());
            Set<String> next = replacedBy.size() == 1 ? replacedBy : ownedBy;
            hints.addAll(replacedBy);
            hints.addAll(ownedBy);
            hints.addAll(suggestions.getOrDefault(at, Set.of()));
            if (next.size() == 1) {
                at = next.iterator().next();
            }
        }
        return isLive(at) ? new Retired(at, List.of()) : new Retired(null, List.copyOf(hints));
    }

    private boolean isLive(String iri) {
        return live.find(iri) != StringTable.ABSENT;
    }

    private Map<String, Set<String>> references(Kind kind) {
        Map<String, Set<String>> bySubject = new HashMap<>();
        facts.forEach(
                kind,
                (subject, value) -> bySubject
                        .computeIfAbsent(subject, unused -> new TreeSet<>())
                        .add(expand(value, subject)));
        return bySubject;
    }

    /** An id names a term beside the one that refers to it, as in EFO, or else an OBO term. */
    private String expand(String reference, String referrer) {
        if (facts.isTerm(reference) || Iris.isAbsolute(reference)) {
            return reference;
        }
        String beside = referrer.substring(
                        0, referrer.length() - Iris.localName(referrer).length())
                + reference.replace(':', '_');
        return facts.isTerm(beside) || reference.indexOf(':') < 0 ? beside : Iris.ofOboId(reference);
    }
}
