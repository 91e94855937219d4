package akin.jena.sparql;

import akin.api.Members;
import akin.api.Options;
import akin.api.SetResolver;
import akin.api.SetSimilarity;
import akin.api.Similarity;
import akin.core.BadDataException;
import akin.core.Lazy;
import akin.core.WrongCallException;
import akin.jena.EntityVocabulary;
import akin.jena.GraphSource;
import akin.jena.NodeValues;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.jena.graph.Node;

/** The worker of a call that takes sets. It turns a query's values into them. */
final class Sets {
    /** In terms, where a set counts for some more than it has. */
    private static final int MOST_REMEMBERED = 1_000_000;

    private static final int TERMS_PER_SET = 20;

    private final GraphSource source;
    private final Similarity terms;
    private final SetResolver resolver;
    private final Lazy<SetSimilarity> similarity;
    private final Map<Node, Members> remembered = new HashMap<>();
    private int rememberedTerms;

    Sets(GraphSource source, Options options) {
        this.source = source;
        terms = new Similarity(source, options, source.cancellation());
        resolver = new SetResolver(source, terms);
        similarity = new Lazy<>(cancellation -> new SetSimilarity(source, options, cancellation));
    }

    GraphSource source() {
        return source;
    }

    Similarity terms() {
        return terms;
    }

    SetResolver resolver() {
        return resolver;
    }

    /** @throws WrongCallException if the term measure is a distance */
    SetSimilarity similarity() {
        return similarity.get(source.cancellation());
    }

    /** An entity, a list, a term, or a string that names any of these but a list. */
    Members members(Node value) {
        if (rememberedTerms > MOST_REMEMBERED) {
            remembered.clear();
            rememberedTerms = 0;
        }
        return remembered.computeIfAbsent(value, unused -> {
            Members members = resolve(value);
            rememberedTerms +=
                    TERMS_PER_SET + members.list().size() + members.remarks().size();
            return members;
        });
    }

    /** Whether a value is a set in its own right, and not one term or an unknown name. */
    boolean isSet(Node value) {
        if (value instanceof InlineList || value.isBlank()) {
            return true;
        }
        if (!isName(value) || terms.resolver().recognises(EntityVocabulary.name(value))) {
            return false;
        }
        Members members = members(value);
        return members.entity().isPresent()
                || members.ambiguous()
                || !members.set().isEmpty();
    }

    /** Refuses a constant that holds a name with several matches. */
    void check(Node constant) {
        Members members = constant instanceof InlineList list
                ? ofList(list.get().stream().filter(Node::isConcrete).toList())
                : members(constant);
        if (members.ambiguous()) {
            throw new WrongCallException(members.remarks().get(0));
        }
    }

    static boolean isName(Node value) {
        return value.isURI() || Arguments.isText(value);
    }

    private Members resolve(Node value) {
        if (value instanceof InlineList list) {
            return ofList(list.get());
        }
        if (Arguments.isText(value)) {
            return resolver.resolve(value.getLiteralLexicalForm());
        }
        if (!value.isURI() && !value.isBlank()) {
            return Members.none("a set is " + describe(value) + ", and no entity, list or string");
        }
        String name = EntityVocabulary.name(value);
        return resolver.entities()
                .entity(name)
                .map(resolver::of)
                .or(() -> storedList(value))
                .orElseGet(() -> resolver.resolve(name));
    }

    private Optional<Members> storedList(Node head) {
        try {
            return NodeValues.list(source, head).map(this::ofList);
        } catch (BadDataException e) {
            return Optional.of(Members.none(String.valueOf(e.getMessage())));
        }
    }

    private Members ofList(List<Node> members) {
        return members.stream()
                .filter(member -> !isName(member))
                .findFirst()
                .map(bad -> Members.none("a member of the list is " + describe(bad) + ", and no IRI or string"))
                .orElseGet(() -> resolver.ofTerms(
                        members.stream().map(EntityVocabulary::name).toList()));
    }

    private static String describe(Node value) {
        return value.isConcrete() ? value.toString() : "unbound";
    }
}
