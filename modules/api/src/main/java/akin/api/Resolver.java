package akin.api;

import akin.api.Resolution.Ambiguous;
import akin.api.Resolution.Found;
import akin.api.Resolution.Missing;
import akin.api.Retirements.Retired;
import akin.core.Cancellation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Turns what users write into terms. It never guesses between several. */
public final class Resolver {
    private static final int MOST_LISTED = 20;
    private static final int MOST_SUGGESTED = 3;

    /** A search for near misses reads every name, so a table full of unknown terms gets only so many. */
    private static final int MOST_HINTS = 25;

    private final Source source;
    private final Relations relations;
    private final TermIndex terms;
    private final Cancellation cancellation;
    private final Map<String, String> hints = new HashMap<>();

    Resolver(Source source, Relations relations, Cancellation cancellation) {
        this.source = source;
        this.relations = relations;
        this.terms = source.terms(relations);
        this.cancellation = cancellation;
    }

    /** Tries some text as an IRI, then as a CURIE, then as a code or a label. */
    public Resolution resolve(String text) {
        String name = tidy(text);
        List<String> matches = matches(name);
        return matches.isEmpty() ? unknown(name) : choose(name, matches);
    }

    /** Whether some text names any term, even an obsolete one or several. */
    public boolean recognises(String text) {
        return !matches(tidy(text)).isEmpty();
    }

    /** Whether some text names a term otherwise than by its label, or by a label that is the end of its IRI. */
    boolean isId(String text) {
        return matches(tidy(text)).stream()
                .anyMatch(iri -> source.names(relations)
                                .label(iri)
                                .filter(text::equalsIgnoreCase)
                                .isEmpty()
                        || Iris.localName(iri).replaceFirst(".*_", "").equalsIgnoreCase(text));
    }

    /** The name to resolve for an annotation's term. Its reader can't know that an ontology has other IRIs for OBO ids. */
    public String ofAnnotation(String term) {
        boolean elsewhere = term.startsWith(Iris.OBO) && !terms.hasTermIn(Iris.namespace(term));
        return elsewhere && !terms.knows(term) ? Iris.shorten(term) : term;
    }

    /** The terms at all tree numbers of the MeSH descriptor that some text names. Empty if it names anything else. */
    public List<Integer> positions(String text) {
        List<String> matches = matches(tidy(text));
        boolean oneDescriptor = matches.stream().allMatch(iri -> iri.startsWith(Mesh.NAMESPACE))
                && matches.stream()
                                .map(iri -> source.names(relations).label(iri))
                                .distinct()
                                .count()
                        == 1;
        return oneDescriptor
                ? matches.stream()
                        .filter(terms::isLive)
                        .map(terms::term)
                        .distinct()
                        .toList()
                : List.of();
    }

    public Resolution resolveIri(String iri) {
        if (terms.isLive(iri)) {
            return new Found(terms.term(iri), iri, Optional.empty());
        }
        return terms.retired(iri).map(retired -> retirement(iri, retired)).orElseGet(() -> unknown(iri));
    }

    private static String tidy(String text) {
        return Iris.withoutBrackets(NameIndex.collapse(text));
    }

    private List<String> matches(String name) {
        List<String> iris = terms.knows(name) ? List.of(name) : expansions(name);
        if (!iris.isEmpty() || Iris.isAbsolute(name)) {
            return iris;
        }
        NameIndex names = source.names(relations);
        int colon = name.indexOf(':');
        Optional<String> edition = Icd10Codes.namespace(name.substring(0, Math.max(colon, 0)));
        return edition.isEmpty()
                ? names.find(name, cancellation)
                : names.find(name.substring(colon + 1), cancellation).stream()
                        .filter(iri -> iri.startsWith(edition.get()))
                        .toList();
    }

    private List<String> expansions(String curie) {
        List<String> iris = new ArrayList<>();
        int colon = curie.indexOf(':');
        if (colon >= 0) {
            String prefix = curie.substring(0, colon);
            String local = curie.substring(colon + 1);
            iris.add(Iris.ofOboId(curie));
            source.namespaces(prefix).forEach(namespace -> iris.add(namespace + local));
            Icd10Codes.namespace(prefix).ifPresent(namespace -> iris.add(namespace + local));
        } else {
            iris.add(Iris.OBO + curie);
        }
        iris.removeIf(iri -> !terms.knows(iri));
        return iris;
    }

    /** A live term keeps its name against an obsolete one that had it too. */
    private Resolution choose(String name, List<String> matches) {
        if (matches.size() == 1) {
            return resolveIri(matches.get(0));
        }
        boolean anyLive = matches.stream().anyMatch(terms::isLive);
        List<String> iris = matches.stream()
                .filter(iri -> terms.isLive(iri) == anyLive)
                .distinct()
                .sorted()
                .toList();
        if (iris.stream().map(terms::term).distinct().count() == 1) {
            return resolveIri(iris.get(0));
        }
        return new Ambiguous("'" + name + "' matches " + iris.size() + " terms; give the IRI of the one you mean: "
                + iris.stream().limit(MOST_LISTED).collect(Collectors.joining(" "))
                + (iris.size() > MOST_LISTED ? " ..." : ""));
    }

    private Resolution retirement(String iri, Retired retired) {
        String id = Iris.shorten(iri);
        String successor = retired.successor();
        if (successor != null) {
            return new Found(
                    terms.term(successor),
                    successor,
                    Optional.of(id + " is an obsolete or alternative id, and stands for " + Iris.shorten(successor)));
        }
        String hints = retired.hints().stream().map(Iris::shorten).collect(Collectors.joining(", "));
        return new Missing(
                id + " is obsolete, and has no single successor" + (hints.isEmpty() ? "" : "; consider " + hints));
    }

    private Resolution unknown(String name) {
        String reason = "unknown term '" + name + "'";
        if (Icd10Codes.plain(name).isPresent()
                && !terms.hasTermIn(Mesh.NAMESPACE)
                && Icd10Codes.PREFIXES.values().stream().noneMatch(terms::hasTermIn)) {
            reason += ": no ICD-10 is loaded. Load a release, as in"
                    + " 'akin load icd10cm-tabular.xml --store DIR', and then give --store DIR; see docs/ontologies.md";
            return new Missing(reason);
        }
        return new Missing(
                reason, () -> hints.computeIfAbsent(name, unused -> hints.size() < MOST_HINTS ? hint(name) : ""));
    }

    private String hint(String name) {
        NameIndex names = source.names(relations);
        String localName = Iris.localName(name);
        String sought = Iris.isAbsolute(name) ? Iris.oboId(localName).orElse(localName) : name;
        String near = names.near(sought, cancellation)
                .filter(terms::isLive)
                .limit(MOST_SUGGESTED)
                .map(iri -> show(iri)
                        + names.label(iri).map(label -> " (" + label + ")").orElse(""))
                .collect(Collectors.joining(", "));
        return near.isEmpty() ? "" : "; the nearest are " + near;
    }

    /** As briefly as still names it alone. */
    private String show(String iri) {
        String code = Iris.localName(iri);
        return !iri.startsWith(Iris.OBO) && Set.copyOf(matches(code)).equals(Set.of(iri)) ? code : Iris.shorten(iri);
    }
}
