package akin.jena;

import static org.assertj.core.api.Assertions.assertThat;

import akin.api.ranking.RankSettings;
import akin.api.ranking.Vertices;
import akin.core.Cancellation;
import akin.jena.Fixtures.Kind;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.vocabulary.XSD;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** TDB2 keeps the value of a number or a date, and not its spelling. No result may show that. */
class RespelledLiteralsTest {
    @ParameterizedTest
    @ValueSource(strings = {"3.14159265 float", "0.10000000000000001 double", "1.50 decimal", "007 integer"})
    void aNumberCountsTheSameInMemoryAndInAStore(String number) {
        String triples = """
                :A rdfs:subClassOf :R ; :mass %1$s ; :ic %1$s . :R :ic 0 .
                :g :p %1$s {| <urn:akin:wsim#weight> 0.9 |} ; :q 1 . :h :p 2 ; :q 1 .
                """.formatted("'" + number.replace(" ", "'^^<" + XSD.NS) + ">");
        DatasetGraph memory = Kind.MEMORY.with(triples);
        DatasetGraph store = Kind.TDB2_DEFAULT.with(triples);

        String query = "SELECT (taxo:ic(:A, 'ic=http://example.org/ic') AS ?ic)"
                + " (<urn:akin:wsim#structureSimilarity>(:g, :h) AS ?structure) {}";
        assertThat(Fixtures.select(store, query))
                .isEqualTo(Fixtures.select(memory, query))
                .noneMatch(row -> row.contains("-"));
        assertThat(vector(store)).isEqualTo(vector(memory));
    }

    private static float[] vector(DatasetGraph dataset) {
        return dataset.calculateRead(() -> {
            Vertices vertices =
                    new RankGraphs(GraphSource.of(dataset, dataset.getDefaultGraph())).vertices(RankSettings.DEFAULT);
            return vertices.vector(vertices.terms().term("http://example.org/A"), Cancellation.NEVER);
        });
    }
}
