package akin.app.server;

import akin.jena.sparql.Refusals;
import org.apache.jena.fuseki.servlets.ActionErrorException;
import org.apache.jena.fuseki.servlets.HttpAction;
import org.apache.jena.fuseki.servlets.SPARQL_QueryDataset;

/** SPARQL Query, where one that is too deep for Jena to parse or print is the client's fault, and is told so. */
final class QueryService extends SPARQL_QueryDataset {
    @Override
    protected void execute(String query, HttpAction action) {
        try {
            super.execute(query, action);
        } catch (StackOverflowError e) {
            throw Refusals.of(Refusals.tooDeep());
        } catch (ActionErrorException e) {
            // Fuseki keeps only the name of what stopped its parser.
            boolean tooDeep = String.valueOf(e.getMessage()).strip().equals(StackOverflowError.class.getSimpleName());
            throw tooDeep ? Refusals.of(Refusals.tooDeep()) : e;
        }
    }
}
