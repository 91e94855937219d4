package akin.app;

import static akin.app.PublishedScoresTest.reference;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import akin.api.Option;
import akin.api.Options;
import akin.api.SetSimilarity;
import akin.core.Cancellation;
import akin.core.Correlation;
import akin.jena.GraphSource;
import akin.loader.Input;
import akin.loader.Loader;
import akin.loader.Store;
import akin.loader.Table;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.jena.atlas.iterator.Iter;
import org.apache.jena.graph.Graph;
import org.apache.jena.graph.compose.MultiUnion;
import org.apache.jena.sparql.core.DatasetGraph;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Akin against the scores of sets that others have published, on the files that they used. */
class PublishedSetScoresTest {
    private static final int INTERACTION = 2;

    private static DatasetGraph data;
    private static GraphSource whole;

    @BeforeAll
    static void load() {
        List<Input> files = Stream.of("go-basic-2019-10-07.obo.gz", "goa_yeast.gaf.gz", "ecocyc.gaf.gz")
                .map(name -> Input.of(reference("data/go/" + name)))
                .toList();
        data = Store.inMemory();
        Loader.fill(files, data, warning -> {});
        whole = GraphSource.of(data, data.getUnionGraph());
    }

    @AfterAll
    static void release() {
        data = null;
        whole = null;
    }

    private static List<Table.Line> table(String path) {
        return Table.read(Input.of(reference(path)), warning -> {});
    }

    private static double score(SetSimilarity similarity, Table.Line row) {
        return similarity.score(
                similarity.resolver().resolve(row.cell(0)).set(),
                similarity.resolver().resolve(row.cell(1)).set());
    }

    private static double[] column(List<Table.Line> rows, int column) {
        return rows.stream()
                .mapToDouble(row -> Double.parseDouble(row.cell(column)))
                .toArray();
    }

    @ParameterizedTest
    @CsvSource({
        "bma_lin_seco, bma, lin",
        "bmm_lin_seco, bmm, lin",
        "max_lin_seco, max, lin",
        "avg_lin_seco, average, lin",
        "bma_resnik_seco, bma, resnik",
        "simgic_seco, simGIC, lin",
        "simui, simUI, lin"
    })
    void scoresEqualSmls(String name, String combine, String measure) {
        List<Table.Line> lines = table("expected/sml-sets-bp.tsv");
        List<Table.Line> rows = lines.subList(1, lines.size());
        Options options =
                Options.parse(Map.of(Option.COMBINE, combine, Option.MEASURE, measure, Option.RELATIONS, "is_a"));
        SetSimilarity similarity = new SetSimilarity(whole, options, Cancellation.NEVER);

        assertThat(rows.stream().mapToDouble(row -> score(similarity, row)).toArray())
                .hasSize(500)
                .containsExactly(column(rows, lines.get(0).cells().indexOf(name)), within(1e-12));
    }

    @ParameterizedTest
    @CsvSource({"goa_yeast, SC1, 359", "ecocyc, EC1, 0"})
    void resnikFollowsInteractionBetterThanAnyPublishedColumn(String species, String pairs, int withoutValue) {
        Graph graph = new MultiUnion(Iter.asStream(data.listGraphNodes())
                .filter(name ->
                        name.getURI().contains("/obo/go") || name.getURI().contains(species))
                .map(data::getGraph)
                .iterator());
        Options options = Options.parse(Map.of(Option.MEASURE, "resnik", Option.IC, "corpus"));
        SetSimilarity similarity = new SetSimilarity(GraphSource.of(data, graph), options, Cancellation.NEVER);
        List<Table.Line> lines = table("data/gene-pairs/PPI_" + pairs + ".csv.gz");

        List<Table.Line> rows = lines.stream()
                .skip(1)
                .filter(row -> !Double.isNaN(score(similarity, row)))
                .toList();
        double[] interaction = column(rows, INTERACTION);
        double[] scores =
                rows.stream().mapToDouble(row -> score(similarity, row)).toArray();

        assertThat(rows).hasSize(lines.size() - 1 - withoutValue);
        assertThat(Correlation.PEARSON.of(scores, interaction))
                .isGreaterThan(
                        IntStream.range(INTERACTION + 1, lines.get(0).cells().size())
                                .mapToDouble(published -> Correlation.PEARSON.of(column(rows, published), interaction))
                                .max()
                                .orElseThrow());
    }
}
