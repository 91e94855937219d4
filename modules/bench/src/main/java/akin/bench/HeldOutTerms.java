package akin.bench;

import akin.api.TermIndex;
import akin.api.ranking.Branches;
import akin.api.ranking.Examples;
import akin.api.ranking.HeldOut;
import akin.api.ranking.RankSettings;
import akin.api.ranking.Rates;
import akin.api.ranking.Scope;
import akin.api.ranking.Vertices;
import akin.core.Cancellation;
import akin.jena.GraphSource;
import akin.jena.RankGraphs;
import akin.ranking.Part;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.exec.QueryExec;

/** The k-partite AUC in five folds, each of which holds out whole subtrees. */
final class HeldOutTerms {
    private static final int FOLDS = 5;
    /** England's sub-strands, and the level below PhySH's facets. */
    private static final int SUBTREE_DEPTH = 2;

    private static final String KEY_STAGES = """
            PREFIX curric: <https://w3id.org/uk/oak/curriculum/ontology/>
            SELECT ?term (MIN(STRAFTER(STR(?stage), "key-stage-")) AS ?rate) {
              GRAPH ?g { ?progression curric:includesContentDescriptor ?term ;
                                      curric:isProgressionOf/curric:coversKeyStage ?stage }
            } GROUP BY ?term""";

    private final PrintStream out;

    HeldOutTerms(PrintStream out) {
        this.out = out;
    }

    /** England's science curriculum, where a descriptor's rate is the key stage in which it is taught. */
    void printKeyStages(DatasetGraph dataset) {
        print(dataset, (scope, vertices) -> {
            Map<Integer, Integer> stages = new HashMap<>();
            try (QueryExec query = QueryExec.dataset(dataset).query(KEY_STAGES).build()) {
                query.select()
                        .forEachRemaining(row -> stages.put(
                                vertices.terms().term(row.get("term").getURI()),
                                Integer.valueOf(row.get("rate").getLiteralLexicalForm())));
            }
            return Rates.ofTerms(vertices.terms().hierarchy(), stages);
        });
    }

    void printBranches(DatasetGraph dataset) {
        print(dataset, Branches::rates);
    }

    private void print(DatasetGraph dataset, BiFunction<Scope, Vertices, Rates> rater) {
        RankGraphs view = new RankGraphs(GraphSource.of(dataset, dataset.getUnionGraph()));
        Scope scope = new Scope(view, RankSettings.DEFAULT.relations(), Scope.Choice.ALL);
        Vertices vertices = view.vertices(RankSettings.DEFAULT);
        Rates rates = rater.apply(scope, vertices);
        IntFunction<float[]> whole = term -> vertices.vector(term, Cancellation.NEVER);
        out.println("| Vector | Terms | Regression | "
                + String.join(" | ", RankingReport.variants().keySet()) + " |");
        out.println("|---".repeat(3 + RankingReport.variants().size()) + "|");
        printRow("Whole", new Examples(scope.terms(), rates, whole), vertices.terms());
        printRow(
                "Name alone",
                new Examples(scope.terms(), rates, term -> nameAlone(whole.apply(term))),
                vertices.terms());
    }

    private static float[] nameAlone(float[] vector) {
        float[] name = new float[vector.length];
        int start = Part.NAME.start(vector.length);
        System.arraycopy(vector, start, name, start, Part.NAME.size(vector.length));
        return name;
    }

    private void printRow(String vector, Examples examples, TermIndex terms) {
        HeldOut[] results = RankingReport.variants().values().stream()
                .map(settings -> HeldOut.of(
                        examples,
                        new HeldOut.Folds(FOLDS, SUBTREE_DEPTH, terms.hierarchy()),
                        settings,
                        Runtime.getRuntime().availableProcessors(),
                        Cancellation.NEVER,
                        System.err::println))
                .toArray(HeldOut[]::new);
        DoubleStream aucs = DoubleStream.concat(
                DoubleStream.of(results[0].regression()), Arrays.stream(results).mapToDouble(HeldOut::forest));
        out.println("| " + vector + " | " + results[0].terms() + " | " + NearestTerms.cells(aucs) + " |");
    }
}
