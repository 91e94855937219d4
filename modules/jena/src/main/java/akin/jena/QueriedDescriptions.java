package akin.jena;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.apache.jena.graph.Node;
import org.apache.jena.sparql.core.Var;
import org.apache.jena.vocabulary.RDF;
import org.jspecify.annotations.Nullable;

/** Asks the query engine about each node, which works on any graph and under access control. */
final class QueriedDescriptions implements Descriptions {
    private static final Var PREDICATE = Var.alloc("p");
    private static final Var OBJECT = Var.alloc("o");

    private final class Queried extends Description {
        private final Node node;
        private @Nullable List<Link> links;

        Queried(Node node) {
            this.node = node;
        }

        @Override
        Node node() {
            return node;
        }

        @Override
        List<Link> links() {
            if (links == null) {
                links = canHaveLinks() ? read(node) : List.of();
            }
            return links;
        }

        @Override
        void release() {
            links = null;
        }
    }

    private final Triples triples;
    private final Encounters<Node, Description> met = new Encounters<>();

    QueriedDescriptions(Triples triples) {
        this.triples = triples;
    }

    @Override
    public Description describe(Node root) {
        met.prepareFor(1);
        return meet(root);
    }

    @Override
    public void forEachInstance(Node type, Consumer<Description> action) {
        triples.forEachSubject(RDF.Nodes.type, type, instance -> action.accept(describe(instance)));
    }

    private List<Description.Link> read(Node subject) {
        List<Description.Link> links = new ArrayList<>();
        triples.match(
                subject,
                PREDICATE,
                OBJECT,
                row -> links.add(new Description.Link(triples.node(row, PREDICATE), meet(triples.node(row, OBJECT)))));
        return links;
    }

    private Description meet(Node node) {
        return met.meet(node, Queried::new);
    }
}
