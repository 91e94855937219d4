package akin.api;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The names that some ontologies state for their terms.
 *
 * @param terms the terms that are named
 * @param labels names for people
 * @param codes notations and OBO ids
 */
public record NameFacts(TermIndex terms, List<Name> labels, List<Name> codes) {
    /**
     * One name.
     *
     * @param iri the term
     * @param text its name
     * @param language a language tag, or the empty string
     */
    public record Name(String iri, String text, String language) {}

    private static final int BYTES_PER_NAME = 500;

    /** The labels and codes, each OBO id, and the local name of each term that has no label. */
    List<Name> all() {
        List<Name> names = new ArrayList<>(labels);
        names.addAll(codes);
        Set<String> labelled = labels.stream().map(Name::iri).collect(Collectors.toSet());
        for (String iri : terms.iris()) {
            String localName = Iris.localName(iri);
            if (!labelled.contains(iri)) {
                names.add(new Name(iri, localName, ""));
            }
            Iris.oboId(localName).ifPresent(id -> names.add(new Name(iri, id, "")));
        }
        return names;
    }

    /** A rough size of these facts together with their index. */
    public long estimateBytes() {
        return BYTES_PER_NAME * ((long) Math.max(labels.size(), terms.iris().size()) + codes.size());
    }
}
