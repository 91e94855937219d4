package akin.jena;

import akin.api.TermIndex;
import akin.api.ranking.VertexFacts;
import akin.api.ranking.VertexFacts.Attribute;
import akin.api.ranking.VertexFacts.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.jena.graph.Node;
import org.apache.jena.vocabulary.DCTerms;
import org.apache.jena.vocabulary.DC_11;
import org.apache.jena.vocabulary.OWL2;
import org.apache.jena.vocabulary.RDFS;
import org.apache.jena.vocabulary.SKOS;

/** Reads the names and attributes of terms. */
final class VertexReader {
    /** Their properties tell of a term's entry, such as its author and date, or are Akin's own data. */
    private static final List<String> NO_ATTRIBUTES =
            List.of(DCTerms.NS, DC_11.NS, "http://purl.obolibrary.org/obo/IAO_", "urn:akin:");

    private final Triples triples;
    private final TermIndex terms;
    private final List<Attribute> attributes = new ArrayList<>();

    private VertexReader(Triples triples, TermIndex terms) {
        this.triples = triples;
        this.terms = terms;
    }

    static VertexFacts read(Triples triples, TermIndex terms, int length) {
        VertexReader reader = new VertexReader(triples, terms);
        reader.readValues();
        reader.readRestrictionsAndDomains();
        return new VertexFacts(
                terms, reader.names(Vocabulary.LABELS), reader.names(Vocabulary.SYNONYMS), reader.attributes, length);
    }

    private List<Text> names(List<Node> properties) {
        List<Text> names = new ArrayList<>();
        for (Node property : properties) {
            triples.forEach(property, (subject, name) -> {
                if (name.isLiteral() && isTerm(subject)) {
                    names.add(new Text(subject.getURI(), name.getLiteralLexicalForm()));
                }
            });
        }
        return names;
    }

    private void readValues() {
        Stream.concat(
                        Stream.of(SKOS.related.asNode()),
                        triples.possiblePredicates().stream()
                                .filter(Vocabulary::canBeTerm)
                                .filter(property -> NO_ATTRIBUTES.stream().noneMatch(property.getURI()::startsWith))
                                .sorted(Comparator.comparing(Node::getURI)))
                .forEach(property -> triples.forEach(property, (subject, value) -> add(subject, property, value)));
    }

    private void readRestrictionsAndDomains() {
        Map<Node, List<Node>> below = new HashMap<>();
        triples.forEach(RDFS.Nodes.subClassOf, (child, parent) -> {
            if (Vocabulary.isAnonymous(parent)) {
                below.computeIfAbsent(parent, unused -> new ArrayList<>(1)).add(child);
            }
        });
        Map<Node, Node> fillers = new HashMap<>();
        Stream.of(OWL2.someValuesFrom, OWL2.allValuesFrom, OWL2.hasValue, OWL2.onClass)
                .forEach(kind -> triples.forEach(kind.asNode(), fillers::put));
        triples.forEach(
                OWL2.onProperty.asNode(),
                (restriction, property) -> below.getOrDefault(restriction, List.of())
                        .forEach(child -> add(child, property, fillers.getOrDefault(restriction, Node.ANY))));
        triples.forEach(RDFS.Nodes.domain, (property, domain) -> add(domain, property, Node.ANY));
    }

    private void add(Node subject, Node property, Node value) {
        if (isTerm(subject) && Vocabulary.canBeTerm(property)) {
            // By value, since TDB2 respells numbers, dates and booleans.
            String text = value.isLiteral() ? RecordVocabulary.label(value).text() : "";
            attributes.add(new Attribute(
                    subject.getURI(), property.getURI(), Vocabulary.canBeTerm(value) ? value.getURI() : text));
        }
    }

    private boolean isTerm(Node node) {
        return node.isURI() && terms.isLive(node.getURI());
    }
}
