package akin.app.server;

import java.util.List;
import java.util.stream.Stream;
import org.apache.jena.atlas.iterator.Iter;
import org.apache.jena.fuseki.servlets.ActionErrorException;
import org.apache.jena.fuseki.servlets.GSP_RW;
import org.apache.jena.fuseki.servlets.HttpAction;
import org.apache.jena.graph.Node;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.DatasetGraphFilteredView;
import org.apache.jena.sparql.core.DatasetGraphWrapper;
import org.apache.jena.sparql.core.Quad;
import org.apache.jena.web.HttpSC;

/** The Graph Store Protocol, for named graphs. */
final class GraphStoreService extends GSP_RW {
    /** Jena's parsers put U+FFFD for bytes that aren't UTF-8, and go on. */
    private static final class WholeTextOnly extends DatasetGraphWrapper {
        WholeTextOnly(DatasetGraph dataset) {
            super(dataset);
        }

        @Override
        public void add(Quad quad) {
            if (Stream.of(quad.getSubject(), quad.getPredicate(), quad.getObject())
                    .anyMatch(WholeTextOnly::isDamaged)) {
                throw new ActionErrorException(
                        HttpSC.BAD_REQUEST_400,
                        "A triple of " + quad.getSubject() + " is not UTF-8 text; save the file again as UTF-8.",
                        null);
            }
            super.add(quad);
        }

        private static boolean isDamaged(Node node) {
            return (node.isLiteral() ? node.getLiteralLexicalForm() : node.toString()).indexOf('\uFFFD') >= 0;
        }
    }

    @Override
    public void execute(HttpAction action) {
        ClientFaults.around(() -> super.execute(action));
    }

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
                : new NamedGraphsOnly(new WholeTextOnly(dataset));
    }
}
