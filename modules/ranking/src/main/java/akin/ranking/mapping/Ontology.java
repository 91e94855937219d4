package akin.ranking.mapping;

import akin.core.IntPairs;
import java.util.List;
import java.util.Map;

/**
 * What the matcher knows of one ontology. Equal ontologies give equal alignments.
 *
 * @param terms a term's number is its place here. Where results tie, the least number wins.
 * @param links pairs of those numbers; add none once the ontology is made
 */
public record Ontology(List<Term> terms, Map<Link, IntPairs> links) {
    /** Only terms of one kind can match. A SKOS concept counts as a class. */
    public enum Kind {
        CLASS,
        OBJECT_PROPERTY,
        DATA_PROPERTY,
        /** One that may be either. */
        PROPERTY;

        public boolean canMatch(Kind other) {
            return this == other || (this != CLASS && other != CLASS && (this == PROPERTY || other == PROPERTY));
        }
    }

    /** Where a name comes from, with how far it is trusted to mean the term. */
    public enum Role {
        LABEL(1),
        SYNONYM(0.95),
        /** OBO's scope for a synonym that is given none. */
        RELATED_SYNONYM(0.9),
        /** One that a background ontology lends. */
        BORROWED(0.9),
        /** One that is stated to be broader or narrower, so it makes no exact match. */
        INEXACT_SYNONYM(0.6);

        final double trust;

        Role(double trust) {
            this.trust = trust;
        }
    }

    /** How the first term of a pair stands to the second. */
    public enum Link {
        /** Subclass, narrower concept or subproperty. */
        IS_A,
        PART_OF,
        DOMAIN,
        RANGE,
        INVERSE,
        DISJOINT
    }

    /**
     * One name of a term.
     *
     * @param language the first part of its language tag, or empty
     */
    public record Name(String text, Role role, String language) {}

    /**
     * A class, a concept or a property.
     *
     * @param names the most trusted first
     * @param datatype the IRI of a data property's range, or empty
     */
    public record Term(String iri, Kind kind, List<Name> names, String datatype) {
        public Term {
            names = List.copyOf(names);
        }

        public String label() {
            return names.isEmpty() ? "" : names.get(0).text();
        }
    }

    public Ontology {
        terms = List.copyOf(terms);
        links = Map.copyOf(links);
    }

    IntPairs pairs(Link link) {
        return links.getOrDefault(link, new IntPairs());
    }
}
