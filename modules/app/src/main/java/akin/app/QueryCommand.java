package akin.app;

import akin.core.WrongCallException;
import akin.loader.Input;
import java.util.Locale;
import org.apache.commons.io.IOUtils;
import org.apache.jena.atlas.iterator.Iter;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.query.ARQ;
import org.apache.jena.query.Query;
import org.apache.jena.query.QueryDeniedException;
import org.apache.jena.query.QueryException;
import org.apache.jena.query.QueryFactory;
import org.apache.jena.query.ResultSet;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFDataMgr;
import org.apache.jena.riot.resultset.ResultSetLang;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.DatasetGraphMapLink;
import org.apache.jena.sparql.core.DynamicDatasets;
import org.apache.jena.sparql.engine.binding.Binding;
import org.apache.jena.sparql.engine.binding.BindingBuilder;
import org.apache.jena.sparql.exec.QueryExec;
import org.apache.jena.sparql.exec.RowSet;
import org.apache.jena.sparql.exec.RowSetStream;
import org.apache.jena.sparql.expr.NodeValue;
import org.apache.jena.sparql.resultset.RDFOutput;
import org.apache.jena.sparql.resultset.ResultsWriter;
import org.apache.jena.system.Txn;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "query", description = "Run a SPARQL query, with the union of all graphs as the default graph.")
final class QueryCommand extends Subcommand {
    /** The values of {@code --format}. */
    enum Format {
        TSV,
        CSV,
        JSON,
        TTL;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    @Parameters(paramLabel = "FILE.rq", description = "The query; - is standard input.")
    private String file;

    @Option(
            names = "--format",
            paramLabel = "NAME",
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
        boolean makesGraph = query.isConstructType() || query.isDescribeType();
        Format chosen = format != null ? format : makesGraph ? Format.TTL : Format.TSV;
        if (makesGraph && (chosen == Format.TSV || chosen == Format.CSV)) {
            throw new WrongCallException("this query makes a graph, so --format must be ttl or json");
        }
        DatasetGraph dataset = data.open(console());
        Txn.executeRead(dataset, () -> {
            try (QueryExec execution = QueryExec.dataset(view(dataset, query))
                    .query(query)
                    .set(ARQ.httpServiceAllowed, allowService)
                    .build()) {
                print(execution, chosen);
            } catch (QueryDeniedException e) {
                throw new WrongCallException("SERVICE is off; give --allow-service to let the query reach other hosts");
            }
        });
    }

    private Query parse(Input input) {
        String text = input.read(console(), bytes -> IOUtils.toString(Input.text(bytes)));
        try {
            return QueryFactory.create(text);
        } catch (QueryException e) {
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
        if (!data.isInMemory()) {
            return dataset;
        }
        DatasetGraph withUnion = new DatasetGraphMapLink(dataset.getUnionGraph());
        dataset.listGraphNodes().forEachRemaining(name -> withUnion.addGraph(name, dataset.getGraph(name)));
        withUnion.prefixes().putAll(dataset.prefixes());
        return withUnion;
    }

    private void print(QueryExec execution, Format chosen) {
        Query query = execution.getQuery();
        if (query.isConstructType() || query.isDescribeType()) {
            RDFDataMgr.write(
                    console().out(),
                    query.isConstructType() ? execution.construct() : execution.describe(),
                    chosen == Format.JSON ? Lang.JSONLD : Lang.TURTLE);
        } else if (chosen == Format.TTL) {
            RDFDataMgr.write(
                    console().out(),
                    query.isAskType()
                            ? RDFOutput.encodeAsModel(execution.ask())
                            : RDFOutput.encodeAsModel(ResultSet.adapt(execution.select())),
                    Lang.TURTLE);
        } else {
            Lang lang = chosen == Format.JSON
                    ? ResultSetLang.RS_JSON
                    : chosen == Format.CSV ? ResultSetLang.RS_CSV : ResultSetLang.RS_TSV;
            ResultsWriter writer = ResultsWriter.create().lang(lang).build();
            if (query.isAskType()) {
                writer.write(console().out(), execution.ask());
            } else {
                writer.write(console().out(), rows(execution, chosen));
            }
        }
    }

    /** Asks for the first row before anything is printed, since a wrong call fails there. */
    private static RowSet rows(QueryExec execution, Format chosen) {
        RowSet rows = execution.select();
        boolean any = rows.hasNext();
        return any && chosen == Format.CSV
                ? RowSetStream.create(rows.getResultVars(), Iter.map(rows, QueryCommand::defuse))
                : rows;
    }

    private static Binding defuse(Binding row) {
        BindingBuilder safe = Binding.builder();
        row.forEach((variable, value) -> {
            boolean text = value.isLiteral() && !NodeValue.makeNode(value).isNumber();
            safe.add(
                    variable,
                    text ? NodeFactory.createLiteralString(Cells.defuse(value.getLiteralLexicalForm())) : value);
        });
        return safe.build();
    }
}
