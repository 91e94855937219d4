package akin.api;

import akin.api.Members.Member;
import akin.core.BadDataException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns what users write into sets of terms, keeping only those that {@code under} allows. It never guesses. */
public final class SetResolver {
    private static final int MOST_LISTED = 20;

    /** Two such sets take minutes to compare. */
    private static final int MOST_TERMS = 200_000;

    private final Source source;
    private final Similarity similarity;
    private final Resolver resolver;

    public SetResolver(Source source, Similarity similarity) {
        this.source = source;
        this.similarity = similarity;
        this.resolver = similarity.resolver();
    }

    public EntityIndex entities() {
        return source.entities(
                similarity.options().relations(), similarity.options().corpus());
    }

    /** Tries some text as an entity, then as one term, then as ids with white space or commas between. */
    public Members resolve(String text) {
        String name = NameIndex.collapse(text);
        List<Entity> entities = entitiesNamed(name);
        if (!entities.isEmpty()) {
            return choose(name, entities);
        }
        List<String> names = termNames(name);
        if (!name.isEmpty() && names.stream().noneMatch(resolver::recognises)) {
            return Members.none(
                    names.size() == 1
                            ? "unknown entity or term '" + name + "'"
                            : "'" + name + "' is no entity, and holds no known term");
        }
        return ofTerms(names);
    }

    /** Tries some text as an IRI, then as a CURIE, then as a bare id, then as a symbol or label in its exact case. */
    public Members resolveEntity(String text) {
        String name = NameIndex.collapse(text);
        List<Entity> entities = entitiesNamed(name);
        return entities.isEmpty() ? Members.none("unknown entity '" + name + "'") : choose(name, entities);
    }

    /** Whether some text names any entity, even several. */
    public boolean recognisesEntity(String text) {
        return !entitiesNamed(NameIndex.collapse(text)).isEmpty();
    }

    /** Whether some text names any entity or holds any term. */
    public boolean recognises(String text) {
        return recognisesEntity(text)
                || termNames(NameIndex.collapse(text)).stream().anyMatch(resolver::recognises);
    }

    /** Each name is an IRI, an id, a code or a label. Those that stand for no term are left out, with a remark. */
    public Members ofTerms(List<String> names) {
        if (names.size() > MOST_TERMS) {
            throw new BadDataException("a set lists " + names.size() + " terms, and the limit is " + MOST_TERMS);
        }
        Set<Member> members = new LinkedHashSet<>();
        List<String> remarks = new ArrayList<>();
        for (String name : names) {
            similarity.cancellation().check();
            Resolution resolution = resolver.resolve(name);
            if (resolution instanceof Resolution.Ambiguous several) {
                return Members.ambiguous(several.reason());
            }
            resolution.remark().ifPresent(remarks::add);
            if (resolution instanceof Resolution.Found found && similarity.isCandidate(found.term())) {
                members.add(new Member(found.term(), similarity.terms().knows(name) ? name : found.iri()));
            }
        }
        if (members.isEmpty()) {
            remarks.add("the set has no usable term" + under());
        }
        return Members.of(Optional.empty(), List.copyOf(members), List.copyOf(remarks));
    }

    /** An entity's terms come in the order of their IRIs. */
    public Members of(Entity entity) {
        TermIndex terms = similarity.terms();
        List<Member> members = entity.terms().stream()
                .filter(similarity::isCandidate)
                .mapToObj(term -> new Member(term, terms.iri(term).orElseThrow()))
                .sorted(Comparator.comparing(Member::iri))
                .toList();
        return Members.of(
                Optional.of(entity.iri()),
                members,
                members.isEmpty()
                        ? List.of(EntityIris.id(entity.iri()) + " has no usable annotation" + under())
                        : List.of());
    }

    private String under() {
        return similarity.options().under().map(term -> " under " + term).orElse("");
    }

    /** Ids are tried first, since the first look at labels has to index them all. */
    private List<String> termNames(String text) {
        List<String> words = text.isEmpty() ? List.of() : List.of(text.split(" "));
        if (words.stream().allMatch(word -> word.contains(":"))) {
            return words.stream()
                    .flatMap(word -> similarity.terms().knows(word) ? Stream.of(word) : parts(word))
                    .toList();
        }
        return resolver.recognises(text)
                ? List.of(text)
                : parts(text).flatMap(this::ids).toList();
    }

    private static Stream<String> parts(String text) {
        return Arrays.stream(text.split("[,;|]")).map(String::strip).filter(part -> !part.isEmpty());
    }

    /** Spaces separate only a list with an id in it: "membrane transport" is an unknown label, though each word is a label. */
    private Stream<String> ids(String part) {
        List<String> words = List.of(part.split(" "));
        return resolver.recognises(part) || words.stream().noneMatch(resolver::isId) ? Stream.of(part) : words.stream();
    }

    private List<Entity> entitiesNamed(String text) {
        String name = Iris.withoutBrackets(text);
        EntityIndex index = entities();
        List<Entity> found = index.entity(name).stream().toList();
        if (found.isEmpty()) {
            found = expansions(name).flatMap(iri -> index.entity(iri).stream()).toList();
        }
        if (found.isEmpty()) {
            found = index.withBareId(name, similarity.cancellation());
        }
        return found.isEmpty() ? index.withLabel(name, similarity.cancellation()) : found;
    }

    private Stream<String> expansions(String curie) {
        int colon = curie.indexOf(':');
        return colon < 0
                ? Stream.empty()
                : Stream.concat(
                        Stream.of(EntityIris.of(curie), Iris.ofOboId(curie)),
                        source.namespaces(curie.substring(0, colon)).stream()
                                .map(namespace -> namespace + curie.substring(colon + 1)));
    }

    private Members choose(String name, List<Entity> matches) {
        List<String> iris =
                matches.stream().map(Entity::iri).distinct().sorted().toList();
        return iris.size() == 1
                ? of(matches.get(0))
                : Members.ambiguous("'" + name + "' matches " + iris.size() + " entities; give the one you mean: "
                        + iris.stream().limit(MOST_LISTED).collect(Collectors.joining(" "))
                        + (iris.size() > MOST_LISTED ? " ..." : ""));
    }
}
