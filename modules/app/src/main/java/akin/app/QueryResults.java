package akin.app;

import akin.loader.Table;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.jena.atlas.iterator.Iter;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.graph.Triple;
import org.apache.jena.query.Query;
import org.apache.jena.rdf.model.Property;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFDataMgr;
import org.apache.jena.riot.resultset.ResultSetLang;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.DatasetGraphFactory;
import org.apache.jena.sparql.core.Quad;
import org.apache.jena.sparql.engine.binding.Binding;
import org.apache.jena.sparql.engine.binding.BindingBuilder;
import org.apache.jena.sparql.exec.QueryExec;
import org.apache.jena.sparql.exec.RowSet;
import org.apache.jena.sparql.exec.RowSetStream;
import org.apache.jena.sparql.expr.NodeValue;
import org.apache.jena.sparql.graph.NodeTransformLib;
import org.apache.jena.sparql.resultset.ResultsWriter;
import org.apache.jena.sparql.vocabulary.ResultSetGraphVocab;
import org.apache.jena.vocabulary.RDF;

/** Writes the answer to a SPARQL query. */
final class QueryResults {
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

    private QueryResults() {}

    static boolean makesGraph(Query query) {
        return query.isConstructType() || query.isDescribeType();
    }

    static void write(QueryExec execution, Format format, OutputStream out) {
        Query query = execution.getQuery();
        if (format == Format.TTL || makesGraph(query)) {
            DatasetGraph graphs = withStableLabels(quads(execution));
            graphs.prefixes().putAll(query.getPrefixMapping());
            // TriG with no named graph is Turtle.
            RDFDataMgr.write(out, graphs, format == Format.JSON ? Lang.JSONLD : Lang.TRIG);
            return;
        }
        Lang lang = Map.of(Format.JSON, ResultSetLang.RS_JSON, Format.CSV, ResultSetLang.RS_CSV)
                .getOrDefault(format, ResultSetLang.RS_TSV);
        ResultsWriter writer = ResultsWriter.create().lang(lang).build();
        if (query.isAskType()) {
            writer.write(out, execution.ask());
            return;
        }
        RowSet rows = execution.select();
        // A wrong call fails at the first row, so nothing is printed before that.
        boolean any = rows.hasNext();
        writer.write(
                out,
                any && format == Format.CSV
                        ? RowSetStream.create(rows.getResultVars(), Iter.map(rows, QueryResults::defuse))
                        : rows);
    }

    private static Iterator<Quad> quads(QueryExec execution) {
        Query query = execution.getQuery();
        if (query.isConstructType()) {
            return execution.constructQuads();
        }
        Iterator<Triple> triples = query.isDescribeType()
                ? execution.describeTriples()
                : asTriples(execution).iterator();
        return Iter.map(triples, triple -> Quad.create(Quad.defaultGraphIRI, triple));
    }

    /** The answer to SELECT or ASK, in the W3C's test vocabulary for results. */
    private static List<Triple> asTriples(QueryExec execution) {
        Node answer = NodeFactory.createBlankNode();
        List<Triple> triples =
                new ArrayList<>(List.of(triple(answer, RDF.type, ResultSetGraphVocab.ResultSet.asNode())));
        if (execution.getQuery().isAskType()) {
            triples.add(triple(
                    answer,
                    ResultSetGraphVocab.p_boolean,
                    NodeValue.booleanReturn(execution.ask()).asNode()));
            return triples;
        }
        RowSet rows = execution.select();
        rows.getResultVars()
                .forEach(variable -> triples.add(triple(
                        answer,
                        ResultSetGraphVocab.resultVariable,
                        NodeFactory.createLiteralString(variable.getVarName()))));
        rows.forEachRemaining(row -> {
            Node solution = NodeFactory.createBlankNode();
            triples.add(triple(answer, ResultSetGraphVocab.solution, solution));
            triples.add(triple(
                    solution,
                    ResultSetGraphVocab.index,
                    NodeValue.makeInteger(rows.getRowNumber()).asNode()));
            rows.getResultVars().stream().filter(row::contains).forEach(variable -> {
                Node binding = NodeFactory.createBlankNode();
                triples.add(triple(solution, ResultSetGraphVocab.binding, binding));
                triples.add(triple(
                        binding, ResultSetGraphVocab.variable, NodeFactory.createLiteralString(variable.getVarName())));
                triples.add(triple(binding, ResultSetGraphVocab.value, row.get(variable)));
            });
        });
        return triples;
    }

    private static Triple triple(Node subject, Property property, Node object) {
        return Triple.create(subject, property.asNode(), object);
    }

    /** New blank nodes have random labels, and writers order their output by those. */
    private static DatasetGraph withStableLabels(Iterator<Quad> quads) {
        DatasetGraph graphs = DatasetGraphFactory.create();
        Map<Node, Node> labels = new HashMap<>();
        quads.forEachRemaining(quad -> graphs.add(NodeTransformLib.transform(
                node -> node.isBlank()
                        ? labels.computeIfAbsent(node, unused -> NodeFactory.createBlankNode("b" + labels.size()))
                        : node,
                quad)));
        return graphs;
    }

    private static Binding defuse(Binding row) {
        BindingBuilder safe = Binding.builder();
        row.forEach((variable, value) -> {
            boolean text = value.isLiteral() && !NodeValue.makeNode(value).isNumber();
            safe.add(
                    variable,
                    text ? NodeFactory.createLiteralString(Table.defuse(value.getLiteralLexicalForm())) : value);
        });
        return safe.build();
    }
}
