package akin.jena;

import static akin.jena.Fixtures.PREFIXES;
import static akin.jena.Fixtures.rows;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import akin.jena.Fixtures.Kind;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.jena.query.QueryCancelledException;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.exec.QueryExec;
import org.apache.jena.system.Txn;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TimeoutTest {
    private static final DatasetGraph DATASET = Kind.TDB2_UNION.with(IntStream.range(1, 3_000)
            .mapToObj(term -> ":t%d a owl:Class ; rdfs:subClassOf :t%d .".formatted(term, term / 2))
            .collect(Collectors.joining("\n")));

    /** Each would run for hours and give no row. In the last, TDB2 looks for that row while it makes the plan. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "?s taxo:wang (?a ?c) FILTER(?s > 1)",
                "FILTER(taxo:lin(?a, ?c) + taxo:lin(?b, ?c) > 2)",
                "(?hit ?s) taxo:nearest (?c 5 'min=2')",
                "GRAPH ?g { (?hit ?s) taxo:nearest (?c 5 'min=2') } ?hit a ?type"
            })
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aTimeOutStopsTheWork(String pattern) {
        QueryExec execution = QueryExec.dataset(DATASET)
                .query(PREFIXES + "SELECT * { ?a a owl:Class . ?b a owl:Class . ?c a owl:Class . " + pattern + " }")
                .timeout(300, TimeUnit.MILLISECONDS)
                .build();

        assertThatThrownBy(() -> Txn.executeRead(DATASET, () -> rows(execution)))
                .isInstanceOf(QueryCancelledException.class);
    }
}
