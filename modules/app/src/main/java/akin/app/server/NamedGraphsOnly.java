package akin.app.server;

import org.apache.jena.fuseki.servlets.ActionErrorException;
import org.apache.jena.graph.Graph;
import org.apache.jena.graph.Node;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.DatasetGraphWrapper;
import org.apache.jena.sparql.core.GraphView;
import org.apache.jena.sparql.core.Quad;
import org.apache.jena.web.HttpSC;
import org.jspecify.annotations.Nullable;

/** Refuses writes to the stored default graph. The union hides it, so they would seem to succeed and never show. */
final class NamedGraphsOnly extends DatasetGraphWrapper {
    NamedGraphsOnly(DatasetGraph dataset) {
        super(dataset);
    }

    static ActionErrorException refusal() {
        return new ActionErrorException(
                HttpSC.BAD_REQUEST_400,
                "Queries see the union of the named graphs, which hides the default graph. Name a graph: with"
                        + " GRAPH <iri> { ... } or WITH <iri> in an update, or with ?graph=iri at /data.",
                null);
    }

    static void requireNamed(@Nullable Node graph) {
        if (graph == null || Quad.isDefaultGraph(graph) || Quad.isUnionGraph(graph)) {
            throw refusal();
        }
    }

    @Override
    public Graph getDefaultGraph() {
        return GraphView.createDefaultGraph(this);
    }

    @Override
    public Graph getGraph(Node name) {
        return GraphView.createNamedGraph(this, name);
    }

    @Override
    public void add(Quad quad) {
        requireNamed(quad.getGraph());
        super.add(quad);
    }

    @Override
    public void add(Node graph, Node subject, Node predicate, Node object) {
        add(Quad.create(graph, subject, predicate, object));
    }

    @Override
    public void delete(Quad quad) {
        requireNamed(quad.getGraph());
        super.delete(quad);
    }

    @Override
    public void delete(Node graph, Node subject, Node predicate, Node object) {
        delete(Quad.create(graph, subject, predicate, object));
    }
}
