package akin.jena;

import static akin.jena.Vocabulary.canBeTerm;
import static akin.jena.Vocabulary.isAnonymous;

import akin.api.Relations;
import akin.api.Relations.Named;
import akin.api.TermFacts;
import akin.api.TermFacts.Kind;
import akin.jena.ClassExpressions.Restriction;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import org.apache.jena.graph.Node;
import org.apache.jena.rdf.model.Property;
import org.apache.jena.rdf.model.Resource;
import org.apache.jena.vocabulary.DCTerms;
import org.apache.jena.vocabulary.OWL2;
import org.apache.jena.vocabulary.RDF;
import org.apache.jena.vocabulary.RDFS;
import org.apache.jena.vocabulary.SKOS;

/** Reads terms and their links from the RDFS, OWL, SKOS and OBO ways of stating them. */
final class TermReader {
    private static final Set<String> TRUE = Set.of("true", "1");

    private final TermFacts facts = new TermFacts();
    private final Triples triples;
    private final Relations relations;
    private final ClassExpressions expressions;
    private final Set<Node> properties;

    private TermReader(Triples triples, Relations relations) {
        this.triples = triples;
        this.relations = relations;
        expressions = new ClassExpressions(triples);
        properties = RelationProperties.find(triples, relations, expressions.restrictedProperties());
    }

    static TermFacts read(Triples triples, Relations relations) {
        TermReader reader = new TermReader(triples, relations);
        reader.readClasses();
        reader.readConcepts();
        reader.readLinksBetweenTerms();
        reader.readVocabularies();
        reader.readRetirements();
        return reader.facts;
    }

    private void readClasses() {
        for (Resource type : List.of(OWL2.Class, RDFS.Class)) {
            triples.forEachSubject(RDF.Nodes.type, type.asNode(), this::term);
        }
        triples.forEach(RDFS.Nodes.subClassOf, (child, parent) -> {
            term(child);
            below(child, parent);
        });
        triples.forEach(OWL2.equivalentClass.asNode(), (first, second) -> {
            if (isAnonymous(first) || isAnonymous(second)) {
                below(first, second);
                below(second, first);
            } else {
                link(Kind.SAME, first, second);
            }
        });
        for (Node intersection : expressions.intersections()) {
            if (canBeTerm(intersection)) {
                expressions.members(intersection).forEach(member -> belowMember(intersection, member));
            }
        }
    }

    private void below(Node child, Node expression) {
        belowMember(child, expression);
        if (canBeTerm(child) && isAnonymous(expression)) {
            expressions.members(expression).forEach(member -> belowMember(child, member));
        }
    }

    private void belowMember(Node child, Node member) {
        if (isAnonymous(child)) {
            return;
        }
        Optional<Restriction> restriction = expressions.restriction(member);
        // A restriction that has an IRI is a parent only if it is also declared to be a class.
        if (!isAnonymous(member) && (restriction.isEmpty() || isTerm(member))) {
            isA(child, member);
        }
        restriction
                .filter(found -> properties.contains(found.property()))
                .ifPresent(found -> related(child, found.property(), found.filler()));
    }

    private void readConcepts() {
        triples.forEachSubject(RDF.Nodes.type, SKOS.Concept.asNode(), this::term);
        for (Property up : List.of(SKOS.broader, SKOS.broaderTransitive)) {
            triples.forEach(up.asNode(), this::isA);
        }
        for (Property down : List.of(SKOS.narrower, SKOS.narrowerTransitive)) {
            triples.forEach(down.asNode(), (parent, child) -> isA(child, parent));
        }
    }

    /** Plain triples make no terms, so they are read once all terms are known. */
    private void readLinksBetweenTerms() {
        properties.forEach(property -> readBetweenTerms(property, (child, parent) -> related(child, property, parent)));
        if (relations.has(Named.EXACT_MATCH)) {
            readBetweenTerms(SKOS.exactMatch.asNode(), (first, second) -> link(Kind.SAME, first, second));
        }
    }

    private void readBetweenTerms(Node property, BiConsumer<Node, Node> link) {
        triples.forEach(property, (subject, object) -> {
            if (isTerm(subject) && isTerm(object)) {
                link.accept(subject, object);
            }
        });
    }

    private void readVocabularies() {
        readValues(Kind.OBO_NAMESPACE, Vocabulary.NAMESPACE);
        readValues(Kind.SKOS_SCHEME, SKOS.inScheme.asNode());
        readValues(Kind.SKOS_SCHEME, SKOS.topConceptOf.asNode());
        triples.forEach(SKOS.hasTopConcept.asNode(), (scheme, top) -> value(Kind.SKOS_SCHEME, top, scheme));
    }

    private void readRetirements() {
        triples.forEach(OWL2.deprecated.asNode(), (subject, flag) -> {
            if (subject.isURI() && flag.isLiteral() && TRUE.contains(flag.getLiteralLexicalForm())) {
                facts.addTerm(subject.getURI());
                facts.addObsolete(subject.getURI());
            }
        });
        readValues(Kind.REPLACED_BY, Vocabulary.REPLACED_BY);
        readValues(Kind.REPLACED_BY, DCTerms.isReplacedBy.asNode());
        readValues(Kind.CONSIDER, Vocabulary.CONSIDER);
        readValues(Kind.ALTERNATIVE_ID, Vocabulary.ALTERNATIVE_ID);
    }

    private void readValues(Kind kind, Node property) {
        triples.forEach(property, (subject, value) -> value(kind, subject, value));
    }

    private void value(Kind kind, Node subject, Node value) {
        if (isTerm(subject)) {
            facts.add(
                    kind,
                    subject.getURI(),
                    value.isLiteral() ? value.getLiteralLexicalForm().strip() : value.toString());
        }
    }

    private void isA(Node child, Node parent) {
        if (relations.has(Named.IS_A)) {
            link(Kind.IS_A, child, parent);
        } else {
            term(child);
            term(parent);
        }
    }

    private void related(Node child, Node property, Node parent) {
        facts.addLinkingProperty(property.getURI());
        link(Kind.RELATED, child, parent);
    }

    /** Either end is a term, even where the other can't be. */
    private void link(Kind kind, Node from, Node to) {
        boolean fromTerm = term(from);
        boolean toTerm = term(to);
        if (fromTerm && toTerm) {
            facts.add(kind, from.getURI(), to.getURI());
        }
    }

    private boolean term(Node node) {
        boolean possible = canBeTerm(node);
        if (possible) {
            facts.addTerm(node.getURI());
        }
        return possible;
    }

    private boolean isTerm(Node node) {
        return node.isURI() && facts.isTerm(node.getURI());
    }
}
