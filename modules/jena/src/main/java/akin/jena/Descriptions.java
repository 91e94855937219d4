package akin.jena;

import java.util.function.Consumer;
import java.util.function.Predicate;
import org.apache.jena.graph.Node;

/** Describes the nodes of one graph, for one thread. All paths from a root to a node end at one description. */
interface Descriptions {
    /**
     * The quickest kind for a graph.
     *
     * @param leadsOn whether the walk is likely to follow a link. It changes no answer.
     */
    static Descriptions of(GraphSource source, Predicate<Description.Link> leadsOn) {
        return Tdb2Subjects.of(source)
                .<Descriptions>map(index -> new Tdb2Descriptions(source.triples(), index, leadsOn))
                .orElseGet(() -> new QueriedDescriptions(source.triples()));
    }

    Description describe(Node root);

    /** In the order that is quickest to read. */
    void forEachInstance(Node type, Consumer<Description> action);
}
