package akin.api;

import akin.core.BadDataException;
import akin.core.IntPairs;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;

/**
 * What some ontologies state about their terms, before any rule is applied. Equal facts make equal indexes, so they
 * serve as the key of a cache; add none after that.
 */
public final class TermFacts {
    /** A statement that ties an IRI to another, or to a name. */
    public enum Kind {
        /** A child and its parent. */
        IS_A,
        /** A child and its parent, by any other chosen relation. */
        RELATED,
        /** Two IRIs of one term. */
        SAME,
        OBO_NAMESPACE,
        SKOS_SCHEME,
        /** An obsolete term and its successor, as an IRI or an OBO id. */
        REPLACED_BY,
        /** An obsolete term and one to consider in its place, as an IRI or an OBO id. */
        CONSIDER,
        /** A term and an OBO id that it has absorbed. */
        ALTERNATIVE_ID
    }

    private static final int MOST_TERMS = 20_000_000;
    private static final int BYTES_PER_STRING = 400;
    private static final int BYTES_PER_STATEMENT = 100;

    final StringTable strings = new StringTable();
    final BitSet terms = new BitSet();
    final BitSet obsolete = new BitSet();
    final Set<String> linkingProperties = new HashSet<>();
    private final Map<Kind, IntPairs> statements = new EnumMap<>(Kind.class);
    private int termCount;

    public TermFacts() {
        for (Kind kind : Kind.values()) {
            statements.put(kind, new IntPairs());
        }
    }

    public void addTerm(String iri) {
        int number = strings.add(iri);
        if (!terms.get(number) && ++termCount > MOST_TERMS) {
            throw new BadDataException("there are more than " + MOST_TERMS + " terms, the limit");
        }
        terms.set(number);
    }

    public void addObsolete(String iri) {
        obsolete.set(strings.add(iri));
    }

    /** Notes a property that has given a {@link Kind#RELATED} statement. */
    public void addLinkingProperty(String iri) {
        linkingProperties.add(iri);
    }

    public void add(Kind kind, String subject, String value) {
        statements(kind).add(strings.add(subject), strings.add(value));
    }

    public void forEach(Kind kind, BiConsumer<String, String> subjectAndValue) {
        statements(kind).forEach((subject, value) -> subjectAndValue.accept(strings.get(subject), strings.get(value)));
    }

    public boolean isTerm(String iri) {
        int number = strings.find(iri);
        return number != StringTable.ABSENT && terms.get(number);
    }

    /** A rough size of these facts together with their index. */
    public long estimateBytes() {
        return (long) BYTES_PER_STRING * strings.size()
                + BYTES_PER_STATEMENT
                        * statements.values().stream().mapToLong(IntPairs::size).sum();
    }

    IntPairs statements(Kind kind) {
        return Objects.requireNonNull(statements.get(kind));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof TermFacts that
                && terms.equals(that.terms)
                && obsolete.equals(that.obsolete)
                && linkingProperties.equals(that.linkingProperties)
                && statements.equals(that.statements)
                && strings.asList().equals(that.strings.asList());
    }

    @Override
    public int hashCode() {
        return Objects.hash(terms, obsolete, statements, strings.asList());
    }
}
