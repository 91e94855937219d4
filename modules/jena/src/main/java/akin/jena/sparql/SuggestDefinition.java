package akin.jena.sparql;

import akin.api.Option;
import akin.api.Options;
import akin.api.Similarity;
import akin.api.SuggestIndex;
import akin.core.WrongCallException;
import akin.jena.GraphSource;
import akin.jena.Labels;
import akin.jena.Suggestions;
import java.util.List;
import org.apache.jena.graph.Node;
import org.apache.jena.sparql.expr.NodeValue;

/** {@code taxo:suggest}. */
final class SuggestDefinition {
    private record Worker(Similarity similarity, SuggestIndex index, GraphSource source) {}

    private SuggestDefinition() {}

    static List<Definition<?>> all() {
        Setup<Worker> setup =
                new Setup<>(List.of(Option.RELATIONS.key(), Option.UNDER.key()), "under=GO:0008150", texts -> {
                    Options options = Options.parse(Option.among(texts));
                    return source -> new Worker(
                            new Similarity(source, options, source.cancellation()),
                            Suggestions.of(source, options.relations()),
                            source);
                });
        List<Input<Worker>> inputs = List.of(Input.of("\"apopt\"", SuggestDefinition::requireText), Input.count("10"));
        return List.of(Definition.table(
                Taxo.NAMESPACE + "suggest", "?term ?label", inputs, setup, SuggestDefinition::suggest));
    }

    private static void requireText(Node typed) {
        if (!Arguments.isText(typed)) {
            throw new WrongCallException("the first input must be a string");
        }
    }

    private static List<List<Node>> suggest(Arguments<Worker> call) {
        if (!Arguments.isText(call.value(0)) || call.count(1).isEmpty()) {
            return List.of();
        }
        Worker worker = call.worker();
        Similarity similarity = worker.similarity();
        return worker
                .index()
                .suggest(
                        call.value(0).getLiteralLexicalForm(),
                        call.count(1).getAsInt(),
                        iri -> similarity.isCandidate(similarity.terms().term(iri)))
                .stream()
                .map(iri -> Values.row(Values.iri(iri), NodeValue.makeString(Labels.of(worker.source(), iri))))
                .toList();
    }
}
