package akin.jena;

import akin.api.records.Range;
import akin.records.Label;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.vocabulary.RDF;

/** Reads the range of a predicate's numbers, and of its dates, in a whole graph. */
final class RangeReader implements Range.OfPredicates {
    private static final int BYTES = 200;
    private static final IndexCache<Map<Label.Kind, Range>, Map<Label.Kind, Range>> RANGES =
            new IndexCache<>((facts, cancellation) -> facts, facts -> BYTES);

    private final GraphSource source;
    private final Map<String, Map<Label.Kind, Range>> known = new HashMap<>();

    RangeReader(GraphSource source) {
        this.source = source;
    }

    @Override
    public Range of(String predicate, Label.Kind kind) {
        Map<Label.Kind, Range> ranges = known.get(predicate);
        if (ranges == null) {
            ranges = RANGES.get(source, predicate, () -> read(predicate));
            known.put(predicate, ranges);
        }
        return ranges.getOrDefault(kind, Range.EMPTY);
    }

    private Map<Label.Kind, Range> read(String predicate) {
        Map<Label.Kind, Range> ranges = new EnumMap<>(Label.Kind.class);
        Descriptions descriptions = new QueriedDescriptions(source.triples());
        source.triples().forEach(NodeFactory.createURI(predicate), (subject, object) -> {
            Description description = descriptions.describe(object);
            if (description.isWrapper()) {
                description.objects(RDF.Nodes.value).forEach(value -> include(ranges, value.node()));
            } else {
                include(ranges, object);
            }
        });
        return ranges;
    }

    private static void include(Map<Label.Kind, Range> ranges, Node value) {
        if (value.isLiteral()) {
            Label label = RecordVocabulary.label(value);
            if (!Double.isNaN(label.position())) {
                ranges.put(
                        label.kind(),
                        ranges.getOrDefault(label.kind(), Range.EMPTY).including(label.position()));
            }
        }
    }
}
