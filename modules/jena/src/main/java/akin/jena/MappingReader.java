package akin.jena;

import static akin.jena.MappingVocabulary.alignment;
import static akin.jena.MappingVocabulary.sssom;

import akin.api.mapping.Mapping;
import akin.api.mapping.Mapping.Verdict;
import akin.core.Reporter;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.vocabulary.OWL2;
import org.apache.jena.vocabulary.RDFS;
import org.apache.jena.vocabulary.SKOS;

/** Reads the mappings in a graph: SKOS and OWL triples, SSSOM's records, and an alignment's cells. */
public final class MappingReader {
    private static final List<Node> EQUIVALENCES = List.of(
            SKOS.exactMatch.asNode(),
            OWL2.equivalentClass.asNode(),
            OWL2.equivalentProperty.asNode(),
            OWL2.sameAs.asNode(),
            semapv("crossSpeciesExactMatch"));
    private static final List<Node> WEAKER = List.of(
            SKOS.closeMatch.asNode(),
            SKOS.broadMatch.asNode(),
            SKOS.narrowMatch.asNode(),
            SKOS.relatedMatch.asNode(),
            RDFS.Nodes.subClassOf,
            RDFS.Nodes.subPropertyOf,
            semapv("crossSpeciesCloseMatch"),
            semapv("crossSpeciesBroadMatch"),
            semapv("crossSpeciesNarrowMatch"));
    private static final List<Node> DENIALS = List.of(OWL2.differentFrom.asNode(), OWL2.disjointWith.asNode());

    private final Triples triples;
    private final Set<Mapping> mappings = new TreeSet<>();
    private final SortedSet<String> unused = new TreeSet<>();

    private MappingReader(Triples triples) {
        this.triples = triples;
    }

    /** Sorted, and each once. The reporter hears of SSSOM rows that say something else. */
    public static List<Mapping> read(GraphSource source, Reporter reporter) {
        MappingReader reader = new MappingReader(source.triples());
        reader.readTriples();
        reader.readRecords();
        reader.readCells();
        if (!reader.unused.isEmpty()) {
            reporter.warn(
                    "mappings with no term on one side, or with a predicate that Akin doesn't know, are not used: "
                            + reader.unused.size() + ", such as " + reader.unused.first());
        }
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
            // That two terms are not different is no denial of a match.
            Optional<Verdict> verdict = denied
                    ? Optional.of(Verdict.REJECTED).filter(rejected -> !DENIALS.contains(predicate))
                    : verdict(predicate);
            addEnds(record, OWL2.annotatedSource.asNode(), OWL2.annotatedTarget.asNode(), verdict);
        });
    }

    private void readCells() {
        triples.forEach(
                alignment("relation"),
                (cell, relation) -> MappingVocabulary.predicateOf(relation)
                        .ifPresent(predicate ->
                                addEnds(cell, alignment("entity1"), alignment("entity2"), verdict(predicate))));
    }

    private static Optional<Verdict> verdict(Node predicate) {
        if (EQUIVALENCES.contains(predicate)) {
            return Optional.of(Verdict.EQUIVALENT);
        }
        if (WEAKER.contains(predicate)) {
            return Optional.of(Verdict.RELATED);
        }
        return DENIALS.contains(predicate) ? Optional.of(Verdict.REJECTED) : Optional.empty();
    }

    private static Node semapv(String localName) {
        return NodeFactory.createURI(MappingVocabulary.SEMAPV + localName);
    }

    private void addEnds(Node record, Node toSubject, Node toObject, Optional<Verdict> verdict) {
        for (Node subject : triples.objects(record, toSubject)) {
            triples.objects(record, toObject).forEach(object -> add(subject, object, verdict));
        }
    }

    private void add(Node subject, Node object, Optional<Verdict> verdict) {
        if (!subject.isURI() || !object.isURI()) {
            return;
        }
        if (verdict.isPresent() && !List.of(subject, object).contains(sssom("NoTermFound"))) {
            mappings.add(new Mapping(subject.getURI(), object.getURI(), verdict.get()));
        } else {
            unused.add(subject + " to " + object);
        }
    }
}
