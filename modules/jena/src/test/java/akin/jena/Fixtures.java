package akin.jena;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.apache.jena.atlas.iterator.Iter;
import org.apache.jena.graph.Node;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFParser;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.DatasetGraphFactory;
import org.apache.jena.sparql.exec.QueryExec;
import org.apache.jena.sparql.exec.RowSet;
import org.apache.jena.sparql.exec.UpdateExec;
import org.apache.jena.system.Txn;
import org.apache.jena.tdb2.DatabaseMgr;
import org.apache.jena.tdb2.TDB2;

/** Small datasets, and queries whose rows come back as text. */
final class Fixtures {
    static final String PREFIXES = """
            PREFIX : <http://example.org/>
            PREFIX genid: <http://example.org/.well-known/genid/>
            PREFIX taxo: <urn:akin:taxo#>
            PREFIX rdfs: <http://www.w3.org/2000/01/rdf-schema#>
            PREFIX owl: <http://www.w3.org/2002/07/owl#>
            PREFIX skos: <http://www.w3.org/2004/02/skos/core#>
            PREFIX obo: <http://purl.obolibrary.org/obo/>
            PREFIX oio: <http://www.geneontology.org/formats/oboInOwl#>
            """;

    /** rada(C, D) is 2, and rada(C, E) is 4. */
    static final String TREE = """
            :A rdfs:subClassOf :R . :B rdfs:subClassOf :R .
            :C rdfs:subClassOf :A . :D rdfs:subClassOf :A . :E rdfs:subClassOf :B .
            :U rdfs:subClassOf :C . :V rdfs:subClassOf :C .
            """;

    /** The same with D under B: rada(C, D) is 4. */
    static final String MOVED = TREE.replace(":D rdfs:subClassOf :A", ":D rdfs:subClassOf :B");

    /** The kinds of dataset whose engines treat calls differently. */
    enum Kind {
        MEMORY(DatasetGraphFactory::createTxnMem),
        TDB2_DEFAULT(DatabaseMgr::createDatasetGraph),
        TDB2_UNION(DatabaseMgr::createDatasetGraph);

        private final Supplier<DatasetGraph> empty;

        Kind(Supplier<DatasetGraph> empty) {
            this.empty = empty;
        }

        /** A dataset in which a query's default graph has these triples. */
        DatasetGraph with(String triples) {
            DatasetGraph dataset = empty.get();
            dataset.getContext().set(TDB2.symUnionDefaultGraph, this == TDB2_UNION);
            return add(dataset, home(triples));
        }

        String home(String triples) {
            return this == TDB2_UNION ? "GRAPH :home { " + triples + " }" : triples;
        }
    }

    private Fixtures() {}

    static DatasetGraph add(DatasetGraph dataset, String trig) {
        Txn.executeWrite(
                dataset, () -> RDFParser.fromString(PREFIXES + trig, Lang.TRIG).parse(dataset));
        return dataset;
    }

    static void update(DatasetGraph dataset, String update) {
        Txn.executeWrite(
                dataset,
                () -> UpdateExec.dataset(dataset).update(PREFIXES + update).execute());
    }

    /** Each row as its values with spaces between: IRIs by local name, and an unbound value as a dash. */
    static List<String> select(DatasetGraph dataset, String query) {
        Supplier<List<String>> run =
                () -> rows(QueryExec.dataset(dataset).query(PREFIXES + query).build());
        return dataset.isInTransaction() ? run.get() : Txn.calculateRead(dataset, run);
    }

    static List<String> rows(QueryExec execution) {
        try (execution) {
            RowSet rows = execution.select();
            return Iter.toList(Iter.map(
                    rows,
                    row -> rows.getResultVars().stream()
                            .map(row::get)
                            .map(Fixtures::show)
                            .collect(Collectors.joining(" "))));
        }
    }

    /** The value of an expression, or NaN. */
    static double value(DatasetGraph dataset, String expression) {
        String text =
                select(dataset, "SELECT (" + expression + " AS ?value) {}").get(0);
        return text.equals("-") ? Double.NaN : Double.parseDouble(text);
    }

    private static String show(Node node) {
        if (node == null) {
            return "-";
        }
        return node.isURI()
                ? node.getURI().replaceAll(".*[/#]", "")
                : node.getLiteralLexicalForm().replaceAll("(\\.0)?e0$", "");
    }
}
