package akin.jena;

import static akin.jena.MappingVocabulary.alignment;
import static akin.jena.MappingVocabulary.sssom;

import akin.api.mapping.Mapping;
import akin.api.mapping.Mapping.Verdict;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.apache.jena.graph.Node;
import org.apache.jena.vocabulary.OWL2;
import org.apache.jena.vocabulary.RDFS;
import org.apache.jena.vocabulary.SKOS;

/** Reads the mappings in a graph: SKOS and OWL triples, SSSOM's records, and an alignment's cells. */
public final class MappingReader {
    private static final List<Node> EQUIVALENCES = List.of(
            SKOS.exactMatch.asNode(),
            OWL2.equivalentClass.asNode(),
            OWL2.equivalentProperty.asNode(),
            OWL2.sameAs.asNode());
    private static final List<Node> WEAKER = List.of(
            SKOS.closeMatch.asNode(),
            SKOS.broadMatch.asNode(),
            SKOS.narrowMatch.asNode(),
            SKOS.relatedMatch.asNode(),
            RDFS.Nodes.subClassOf,
            RDFS.Nodes.subPropertyOf);

    private final Triples triples;
    private final Set<Mapping> mappings = new TreeSet<>();

    private MappingReader(Triples triples) {
        this.triples = triples;
    }

    /** Sorted, and each once. */
    public static List<Mapping> read(GraphSource source) {
        MappingReader reader = new MappingReader(source.triples());
        reader.readTriples();
        reader.readRecords();
        reader.readCells();
        return List.copyOf(reader.mappings);
    }

    private void readTriples() {
        for (List<Node> predicates : List.of(EQUIVALENCES, WEAKER)) {
            for (Node predicate : predicates) {
                triples.forEach(predicate, (subject, object) -> add(subject, object, verdict(predicate)));
            }
        }
    }

    private void readRecords() {
        triples.forEach(OWL2.annotatedProperty.asNode(), (record, predicate) -> {
            boolean denied =
                    !triples.objects(record, sssom("predicate_modifier")).isEmpty();
            if (denied || EQUIVALENCES.contains(predicate) || WEAKER.contains(predicate)) {
                addEnds(
                        record,
                        OWL2.annotatedSource.asNode(),
                        OWL2.annotatedTarget.asNode(),
                        denied ? Verdict.REJECTED : verdict(predicate));
            }
        });
    }

    private void readCells() {
        triples.forEach(
                alignment("relation"),
                (cell, relation) -> MappingVocabulary.predicateOf(relation)
                        .ifPresent(predicate ->
                                addEnds(cell, alignment("entity1"), alignment("entity2"), verdict(predicate))));
    }

    private static Verdict verdict(Node predicate) {
        return EQUIVALENCES.contains(predicate) ? Verdict.EQUIVALENT : Verdict.RELATED;
    }

    private void addEnds(Node record, Node toSubject, Node toObject, Verdict verdict) {
        for (Node subject : triples.objects(record, toSubject)) {
            triples.objects(record, toObject).forEach(object -> add(subject, object, verdict));
        }
    }

    private void add(Node subject, Node object, Verdict verdict) {
        if (subject.isURI() && object.isURI() && !object.equals(sssom("NoTermFound"))) {
            mappings.add(new Mapping(subject.getURI(), object.getURI(), verdict));
        }
    }
}
