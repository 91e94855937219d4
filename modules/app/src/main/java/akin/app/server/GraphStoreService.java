package akin.app.server;

import java.util.List;
import org.apache.jena.atlas.iterator.Iter;
import org.apache.jena.fuseki.servlets.GSP_RW;
import org.apache.jena.fuseki.servlets.HttpAction;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.DatasetGraphFilteredView;

/** The Graph Store Protocol, for named graphs. */
final class GraphStoreService extends GSP_RW {
    @Override
    public void validate(HttpAction action) {
        super.validate(action);
        if (action.getRequestParameter("default") != null || "default".equals(action.getRequestParameter("graph"))) {
            throw NamedGraphsOnly.refusal();
        }
    }

    /** A dump leaves out the hidden default graph, so that it can be put back. */
    @Override
    protected DatasetGraph decideDataset(HttpAction action) {
        DatasetGraph dataset = super.decideDataset(action);
        return List.of("GET", "HEAD").contains(action.getRequestMethod())
                ? new DatasetGraphFilteredView(
                        dataset, quad -> !quad.isDefaultGraph(), Iter.toList(dataset.listGraphNodes()))
                : new NamedGraphsOnly(dataset);
    }
}
