package akin.bench;

import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.riot.out.NodeFmtLib;
import org.apache.jena.sparql.engine.binding.Binding;
import org.apache.jena.sparql.exec.http.QueryExecHTTP;

/** Types names into a running server one letter at a time, as the web page does, and times each answer over HTTP. */
public record SuggestReport(String endpoint, PrintStream out) {
    private static final int NAMES = 40;
    private static final int LETTERS = 25;

    /** Phrases whose words are in very many names, and never in this order. */
    private static final List<String> HARD = List.of("e a i o", "of of the x", "tion ing", "1 2 3 0", "zzzz");

    public static void main(String[] arguments) {
        new SuggestReport(arguments.length > 0 ? arguments[0] : "http://localhost:3030/akin/sparql", System.out)
                .print();
    }

    void print() {
        out.println("| Typed | Keystrokes | Median | 99th percentile | Slowest |\n|---|---|---|---|---|");
        // The first answer waits for the index, if the server has only just started.
        suggest("a");
        row(
                "Labels",
                sample("<http://www.w3.org/2000/01/rdf-schema#label>|<http://www.w3.org/2004/02/skos/core#prefLabel>"));
        row(
                "Codes",
                sample(
                        "<http://www.geneontology.org/formats/oboInOwl#id>|<http://www.w3.org/2004/02/skos/core#notation>"));
        row("Hard phrases", HARD);
    }

    /** The same names on each run, spread over all that is loaded. */
    private List<String> sample(String properties) {
        return select("SELECT ?name { [] %s ?name } ORDER BY MD5(STR(?name)) LIMIT %d".formatted(properties, NAMES))
                .stream()
                .map(row -> row.get("name").getLiteralLexicalForm())
                .toList();
    }

    private void row(String kind, List<String> names) {
        List<Double> millis = new ArrayList<>();
        for (String name : names) {
            for (int typed = 1; typed <= Math.min(name.length(), LETTERS); typed++) {
                long start = System.nanoTime();
                suggest(name.substring(0, typed));
                millis.add((System.nanoTime() - start) / 1e6);
            }
        }
        millis.sort(null);
        int count = millis.size();
        if (count > 0) {
            out.printf(
                    Locale.ROOT,
                    "| %s | %d | %.0f ms | %.0f ms | %.0f ms |%n",
                    kind,
                    count,
                    millis.get(count / 2),
                    millis.get(count * 99 / 100),
                    millis.get(count - 1));
        }
    }

    private void suggest(String typed) {
        select("SELECT * { (?term ?label) <urn:akin:taxo#suggest> (%s 12) }"
                .formatted(NodeFmtLib.strNT(NodeFactory.createLiteralString(typed))));
    }

    private List<Binding> select(String query) {
        List<Binding> rows = new ArrayList<>();
        QueryExecHTTP.service(endpoint).query(query).select().forEachRemaining(rows::add);
        return rows;
    }
}
