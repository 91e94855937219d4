package akin.jena;

import akin.api.Relations;
import akin.api.TermFacts;
import akin.api.TermIndex;
import akin.core.IntPairs;
import akin.ranking.mapping.Ontology;
import akin.ranking.mapping.Ontology.Kind;
import akin.ranking.mapping.Ontology.Link;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import org.apache.jena.graph.Node;
import org.apache.jena.rdf.model.Resource;
import org.apache.jena.vocabulary.OWL2;
import org.apache.jena.vocabulary.RDF;
import org.apache.jena.vocabulary.RDFS;
import org.apache.jena.vocabulary.XSD;

/** Reads what the matcher needs of a graph: its classes, concepts and properties, with their names and links. */
public final class OntologyReader {
    private static final List<Resource> OBJECT_PROPERTY_TYPES = List.of(
            OWL2.ObjectProperty, OWL2.TransitiveProperty, OWL2.SymmetricProperty, OWL2.InverseFunctionalProperty);

    /** The pairs in a set of disjoint classes grow with its square, so each class is paired with only this many. */
    private static final int MOST_DISJOINT = 200;

    private final Triples triples;
    private final Map<String, Integer> numbers = new HashMap<>();
    private final Map<Link, IntPairs> links = new EnumMap<>(Link.class);
    private final Map<String, String> datatypes = new HashMap<>();

    private OntologyReader(Triples triples) {
        this.triples = triples;
    }

    /** The terms are in the order of their IRIs. Obsolete ones are left out. */
    public static Ontology read(GraphSource source) {
        TermIndex classes = source.terms(Relations.DEFAULT);
        Map<String, Kind> kinds = properties(source.triples());
        kinds.keySet().removeIf(classes::knows);
        classes.iris().forEach(iri -> kinds.put(iri, Kind.CLASS));
        OntologyReader reader = new OntologyReader(source.triples());
        kinds.keySet().forEach(iri -> reader.numbers.put(iri, reader.numbers.size()));
        reader.readHierarchy(source.facts(Relations.DEFAULT));
        reader.readAxioms();
        TermNames names = new TermNames(source.triples());
        List<Ontology.Term> terms = new ArrayList<>();
        kinds.forEach((iri, kind) ->
                terms.add(new Ontology.Term(iri, kind, names.of(iri), reader.datatypes.getOrDefault(iri, ""))));
        return new Ontology(terms, reader.links);
    }

    /** In the order of their IRIs. */
    static Map<String, Kind> properties(Triples triples) {
        Map<String, Kind> kinds = new TreeMap<>();
        BiConsumer<Node, Kind> add = (property, kind) -> {
            if (Vocabulary.canBeTerm(property)) {
                kinds.put(property.getURI(), kind);
            }
        };
        BiConsumer<Resource, Kind> addAll = (type, kind) ->
                triples.forEachSubject(RDF.Nodes.type, type.asNode(), property -> add.accept(property, kind));
        List.of(RDF.Property, OWL2.FunctionalProperty).forEach(type -> addAll.accept(type, Kind.PROPERTY));
        List.of(RDFS.Nodes.domain, RDFS.Nodes.range)
                .forEach(end -> triples.forEach(end, (property, unused) -> add.accept(property, Kind.PROPERTY)));
        triples.forEachSubject(
                RDF.Nodes.type, OWL2.AnnotationProperty.asNode(), property -> kinds.remove(property.toString()));
        OBJECT_PROPERTY_TYPES.forEach(type -> addAll.accept(type, Kind.OBJECT_PROPERTY));
        addAll.accept(OWL2.DatatypeProperty, Kind.DATA_PROPERTY);
        return kinds;
    }

    private void readHierarchy(TermFacts facts) {
        facts.forEach(TermFacts.Kind.IS_A, (child, parent) -> link(Link.IS_A, child, parent));
        facts.forEach(TermFacts.Kind.RELATED, (part, whole) -> link(Link.PART_OF, part, whole));
        triples.forEach(RDFS.Nodes.subPropertyOf, (child, parent) -> link(Link.IS_A, child, parent));
        triples.forEach(
                OWL2.equivalentClass.asNode(),
                (whole, union) -> members(union, OWL2.unionOf).forEach(member -> link(Link.IS_A, member, whole)));
        triples.forEach(
                OWL2.unionOf.asNode(),
                (whole, list) -> RdfLists.members(triples, list).forEach(member -> link(Link.IS_A, member, whole)));
    }

    private void readAxioms() {
        triples.forEach(RDFS.Nodes.domain, (property, domain) -> linkToEach(Link.DOMAIN, property, domain));
        triples.forEach(RDFS.Nodes.range, (property, range) -> {
            linkToEach(Link.RANGE, property, range);
            if (range.isURI() && range.getURI().startsWith(XSD.NS)) {
                datatypes.merge(property.toString(), range.getURI(), (a, b) -> a.compareTo(b) < 0 ? a : b);
            }
        });
        triples.forEach(OWL2.inverseOf.asNode(), (a, b) -> link(Link.INVERSE, a, b));
        triples.forEach(OWL2.disjointWith.asNode(), (a, b) -> link(Link.DISJOINT, a, b));
        triples.forEachSubject(RDF.Nodes.type, OWL2.AllDisjointClasses.asNode(), axiom -> {
            List<Node> classes = members(axiom, OWL2.members);
            for (int i = 0; i < classes.size(); i++) {
                triples.check();
                for (Node earlier : classes.subList(Math.max(i - MOST_DISJOINT, 0), i)) {
                    link(Link.DISJOINT, earlier, classes.get(i));
                }
            }
        });
    }

    private void linkToEach(Link link, Node property, Node classOrUnion) {
        link(link, property, classOrUnion);
        if (Vocabulary.isAnonymous(classOrUnion)) {
            members(classOrUnion, OWL2.unionOf).forEach(member -> link(link, property, member));
        }
    }

    private List<Node> members(Node owner, Resource toList) {
        return triples.objects(owner, toList.asNode()).stream()
                .flatMap(list -> RdfLists.members(triples, list).stream())
                .toList();
    }

    private void link(Link link, Node from, Node to) {
        if (from.isURI() && to.isURI()) {
            link(link, from.getURI(), to.getURI());
        }
    }

    private void link(Link link, String from, String to) {
        Integer first = numbers.get(from);
        Integer second = numbers.get(to);
        if (first != null && second != null && !first.equals(second)) {
            links.computeIfAbsent(link, unused -> new IntPairs()).add(first, second);
        }
    }
}
