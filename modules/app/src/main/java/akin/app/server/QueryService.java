package akin.app.server;

import org.apache.jena.fuseki.servlets.HttpAction;
import org.apache.jena.fuseki.servlets.SPARQL_QueryDataset;

/** SPARQL Query, where a client is told of its own faults. */
final class QueryService extends SPARQL_QueryDataset {
    @Override
    protected void execute(String query, HttpAction action) {
        ClientFaults.around(() -> super.execute(query, action));
    }
}
