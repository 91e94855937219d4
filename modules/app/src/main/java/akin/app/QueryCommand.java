package akin.app;

import akin.app.QueryResults.Format;
import akin.core.AkinException;
import akin.core.BadDataException;
import akin.core.WrongCallException;
import akin.jena.sparql.Refusals;
import akin.loader.Input;
import org.apache.commons.io.IOUtils;
import org.apache.jena.atlas.web.HttpException;
import org.apache.jena.query.ARQ;
import org.apache.jena.query.Query;
import org.apache.jena.query.QueryDeniedException;
import org.apache.jena.query.QueryException;
import org.apache.jena.query.QueryFactory;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.DatasetGraphMapLink;
import org.apache.jena.sparql.core.DynamicDatasets;
import org.apache.jena.sparql.engine.http.QueryExceptionHTTP;
import org.apache.jena.sparql.exec.QueryExec;
import org.apache.jena.system.Txn;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "query", description = "Run a SPARQL query, with the union of all graphs as the default graph.")
final class QueryCommand extends Subcommand {
    @Parameters(paramLabel = "FILE.rq", description = "The query; - is standard input.")
    private String file;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description =
                    "One of ${COMPLETION-CANDIDATES}. Default: tsv, the W3C's; but ttl for CONSTRUCT and DESCRIBE.")
    private @Nullable Format format;

    @Option(names = "--allow-service", description = "Let SERVICE reach other endpoints.")
    private boolean allowService;

    @Mixin
    private DataOptions data;

    @Override
    public void run() {
        Query query = parse(console().input(file));
        boolean makesGraph = QueryResults.makesGraph(query);
        Format chosen = format != null ? format : makesGraph ? Format.TTL : Format.TSV;
        if (makesGraph && (chosen == Format.TSV || chosen == Format.CSV)) {
            throw new WrongCallException("this query makes a graph, so --format must be ttl or json");
        }
        if (query.isJsonType()) {
            throw new WrongCallException("JSON is no form of SPARQL query; use SELECT with --format json");
        }
        DatasetGraph dataset = data.open(console());
        Txn.executeRead(dataset, () -> {
            try (QueryExec execution = QueryExec.dataset(view(dataset, query))
                    .query(query)
                    .set(ARQ.httpServiceAllowed, allowService)
                    .build()) {
                QueryResults.write(execution, chosen, console().out());
            } catch (QueryDeniedException e) {
                throw new WrongCallException("SERVICE is off; give --allow-service to let the query reach other hosts");
            } catch (QueryExceptionHTTP | HttpException e) {
                throw e.getCause() instanceof AkinException refusal
                        ? refusal
                        : new BadDataException("a SERVICE of the query failed: " + e.getMessage(), e);
            }
        });
    }

    private Query parse(Input input) {
        String text = input.read(console(), bytes -> IOUtils.toString(Input.text(bytes)));
        try {
            return QueryFactory.create(text);
        } catch (QueryException e) {
            if (e.getCause() instanceof StackOverflowError) {
                throw Refusals.tooDeep();
            }
            throw new WrongCallException(input.name() + ": not a SPARQL query: "
                    + String.valueOf(e.getMessage()).lines().findFirst().orElse(""));
        }
    }

    /** FROM picks among the loaded graphs, as in Fuseki. Left to TDB2, it would lose to the union. */
    private DatasetGraph view(DatasetGraph dataset, Query query) {
        if (query.hasDatasetDescription()) {
            DatasetGraph chosen = DynamicDatasets.dynamicDataset(query.getDatasetDescription(), dataset, false);
            query.getGraphURIs().clear();
            query.getNamedGraphURIs().clear();
            return chosen;
        }
        if (data.hasStore()) {
            return dataset;
        }
        DatasetGraph withUnion = new DatasetGraphMapLink(dataset.getUnionGraph());
        dataset.listGraphNodes().forEachRemaining(name -> withUnion.addGraph(name, dataset.getGraph(name)));
        withUnion.prefixes().putAll(dataset.prefixes());
        return withUnion;
    }
}
