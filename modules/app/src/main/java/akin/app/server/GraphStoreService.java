package akin.app.server;

import org.apache.jena.fuseki.servlets.GSP_RW;
import org.apache.jena.fuseki.servlets.HttpAction;
import org.apache.jena.sparql.core.DatasetGraph;

/** The Graph Store Protocol, for named graphs. */
final class GraphStoreService extends GSP_RW {
    @Override
    public void validate(HttpAction action) {
        super.validate(action);
        if (action.getRequestParameter("default") != null || "default".equals(action.getRequestParameter("graph"))) {
            throw NamedGraphsOnly.refusal();
        }
    }

    @Override
    protected DatasetGraph decideDataset(HttpAction action) {
        return new NamedGraphsOnly(super.decideDataset(action));
    }
}
