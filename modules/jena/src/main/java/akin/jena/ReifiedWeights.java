package akin.jena;

import akin.records.Label;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.graph.Triple;
import org.apache.jena.sparql.core.Var;
import org.apache.jena.vocabulary.RDF;
import org.jspecify.annotations.Nullable;

/** Finds the weights that are written as in RDF 1.2: {@code :s :p :o {| wsim:weight 0.7 |}}. */
final class ReifiedWeights {
    private static final Node REIFIES = NodeFactory.createURI(RDF.uri + "reifies");
    private static final int BYTES_PER_STATEMENT = 400;

    private record Statement(Node subject, Node predicate, Label value) {
        static Statement of(Triple triple) {
            return new Statement(
                    triple.getSubject(), triple.getPredicate(), RecordVocabulary.label(triple.getObject()));
        }
    }

    private static final IndexCache<Map<Statement, List<Node>>, Map<Statement, List<Node>>> BY_VALUE =
            new IndexCache<>((facts, cancellation) -> facts, facts -> (long) BYTES_PER_STATEMENT * facts.size());

    private final GraphSource source;
    private final boolean any;
    private @Nullable Map<Statement, List<Node>> byValue;

    ReifiedWeights(GraphSource source) {
        this.source = source;
        any = source.triples().has(Var.alloc("reifier"), REIFIES, Var.alloc("triple"));
    }

    List<Node> of(Triple edge) {
        if (!any) {
            return List.of();
        }
        List<Node> reifiers = new ArrayList<>(1);
        source.triples().forEachSubject(REIFIES, NodeFactory.createTripleTerm(edge), reifiers::add);
        if (reifiers.isEmpty() && mayBeRespelled(edge.getObject())) {
            reifiers.addAll(byValue().getOrDefault(Statement.of(edge), List.of()));
        }
        List<Node> weights = new ArrayList<>(1);
        reifiers.forEach(reifier -> weights.addAll(source.triples().objects(reifier, RecordVocabulary.WEIGHT)));
        return weights;
    }

    /** TDB2 gives 1.50 back as 1.5 where it is an object, but not from within a triple term. */
    private static boolean mayBeRespelled(Node object) {
        return object.isLiteral() && RecordVocabulary.label(object).kind() != Label.Kind.TEXT;
    }

    private Map<Statement, List<Node>> byValue() {
        if (byValue == null) {
            byValue = BY_VALUE.get(source, REIFIES, this::readByValue);
        }
        return byValue;
    }

    private Map<Statement, List<Node>> readByValue() {
        Map<Statement, List<Node>> reifiers = new HashMap<>();
        source.triples().forEach(REIFIES, (reifier, term) -> {
            if (term.isTripleTerm() && mayBeRespelled(term.getTriple().getObject())) {
                reifiers.computeIfAbsent(Statement.of(term.getTriple()), unused -> new ArrayList<>(1))
                        .add(reifier);
            }
        });
        return reifiers;
    }
}
