package akin.jena;

import static akin.jena.EntityVocabulary.name;

import akin.api.Corpus;
import akin.api.EntityFacts;
import akin.core.BadDataException;
import java.util.HashSet;
import java.util.Set;
import java.util.TreeSet;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.vocabulary.RDF;

/** Reads entities, their annotations and their labels. */
final class EntityReader {
    private record Annotation(Node entity, Node term) {}

    private EntityReader() {}

    static EntityFacts read(Triples triples, Corpus corpus, EntityFacts.Builder facts) {
        Node via = NodeFactory.createURI(corpus.via());
        Set<Annotation> excluded = excluded(triples, corpus, facts);
        if (via.equals(EntityVocabulary.ANNOTATION)) {
            triples.forEach(EntityVocabulary.FORMAT_VERSION, (file, version) -> requireKnownFormat(name(version)));
            triples.forEachSubject(RDF.Nodes.type, EntityVocabulary.ENTITY, entity -> facts.addEntity(name(entity)));
        }
        triples.forEach(via, (entity, term) -> {
            if (excluded.contains(new Annotation(entity, term))) {
                facts.addEntity(name(entity));
            } else {
                facts.annotate(name(entity), name(term));
            }
        });
        if (facts.hasEntities()) {
            for (Node property : Vocabulary.LABELS) {
                triples.forEach(property, (subject, label) -> facts.label(name(subject), name(label)));
            }
        } else if (!via.equals(EntityVocabulary.ANNOTATION)) {
            facts.doubt("the property " + corpus.via() + " annotates no entity");
        }
        return facts.build();
    }

    private static void requireKnownFormat(String version) {
        String known = name(EntityVocabulary.FORMAT);
        if (!version.equals(known)) {
            throw new BadDataException("some annotations have format version " + version
                    + ", and this Akin reads version " + known + "; use a newer Akin, or load their file again");
        }
    }

    /** The annotations whose every piece of evidence is excluded. */
    private static Set<Annotation> excluded(Triples triples, Corpus corpus, EntityFacts.Builder facts) {
        Set<Annotation> excluded = new HashSet<>();
        Set<Node> properties = new HashSet<>();
        for (String code : new TreeSet<>(corpus.excludedEvidence())) {
            Set<Annotation> ofCode = new HashSet<>();
            properties.add(EntityVocabulary.evidence(code));
            triples.forEach(
                    EntityVocabulary.evidence(code), (entity, term) -> ofCode.add(new Annotation(entity, term)));
            if (ofCode.isEmpty()) {
                facts.doubt("no annotation has the evidence " + code + ", so excluding it changes nothing");
            }
            excluded.addAll(ofCode);
        }
        if (!excluded.isEmpty()) {
            triples.possiblePredicates().stream()
                    .filter(other -> name(other).startsWith(EntityVocabulary.EVIDENCE) && !properties.contains(other))
                    .forEach(other ->
                            triples.forEach(other, (entity, term) -> excluded.remove(new Annotation(entity, term))));
        }
        return excluded;
    }
}
