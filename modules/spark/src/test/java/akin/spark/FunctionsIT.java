package akin.spark;

import static akin.spark.Cluster.akin;
import static akin.spark.Cluster.rows;
import static akin.spark.Cluster.session;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import akin.api.Options;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The SQL functions give the command line's scores, on the executors. */
class FunctionsIT {
    @TempDir
    static Path folder;

    private static Samples samples;
    private static Path ontology;
    private static Path cohort;

    @BeforeAll
    static void register() {
        samples = new Samples(folder);
        ontology = samples.ontology();
        cohort = samples.cohort("p", 20);
        TaxoCatalog.register(session(), ontology.toString(), cohort.toString());
    }

    /** Spark works out a function of constants on the driver, so inputs come from a file. */
    private static Path pairs(String rows) {
        Path pairs = samples.write("pairs" + rows.length() + ".csv", "a,b\n" + rows);
        session().read().option("header", true).csv(pairs.toString()).createOrReplaceTempView("pairs");
        return pairs;
    }

    @Test
    void everyTermMeasure() {
        Path pairs = pairs("TT:0000100,TT:0000202\nterm 33,TT:0009998\nTT:0000100,TT:0000101\nTT:0009999,TT:0000004\n");
        List<String> measures = Options.measureKeys();

        assertThat(rows(session()
                        .sql(measures.stream()
                                .map(measure -> "taxo." + measure + "(a, b, 'ic=sanchez')")
                                .collect(Collectors.joining(", ", "SELECT a, b, ", " FROM pairs")))))
                .isEqualTo(akin(
                        "score --pairs %s --ic sanchez --data %s --measure " + String.join(",", measures),
                        pairs,
                        ontology));
    }

    @Test
    void setsAsEntitiesTextOrArrays() {
        Path pairs = pairs("p1,p2\np3,TT:0000100 TT:0000033\nnobody,p1\n");

        assertThat(rows(session().sql("SELECT a, b, taxo.compare(a, b, 'measure=resnik', 'ic=corpus') FROM pairs")))
                .isEqualTo(akin(
                        "compare --pairs %s --measure resnik --ic corpus --data %s --data %s",
                        pairs, ontology, cohort));
        assertThat(rows(session()
                        .sql("SELECT taxo.compare(a, split(b, ' ')) = taxo.compare(a, b) FROM pairs WHERE a = 'p3'")))
                .containsExactly("true");
    }

    @Test
    void termsAreDescribed() {
        assertThat(
                        rows(
                                session()
                                        .sql(
                                                "SELECT taxo.term('TT:0009998'), taxo.ic('term 0'), taxo.commonAncestor('term 2', 'term 0'),"
                                                        + " taxo.depth('term 2') - taxo.depth('term 0'), taxo.lin(NULL, 'term 0'), taxo.remarks(array('term 0'))")))
                .containsExactly(
                        "http://purl.obolibrary.org/obo/TT_0000007\t0.0\thttp://purl.obolibrary.org/obo/TT_0000000\t1\t\t");
        assertThat(session()
                        .sql("SELECT taxo.remarks(array('term 0', 'nothing'))")
                        .first()
                        .getString(0))
                .contains("unknown term 'nothing'");
    }

    @Test
    void settingsAloneRegisterAStoreWithTheUsersOwnIc() {
        Path own = samples.write("own.ttl", """
                @prefix ex: <http://example.org/> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
                ex:root ex:ic 0 . ex:pet rdfs:subClassOf ex:root ; ex:ic 1 .
                ex:cat rdfs:subClassOf ex:pet ; ex:ic 3 . ex:dog rdfs:subClassOf ex:pet ; ex:ic 5 .
                """);
        Path store = folder.resolve("store");
        akin("load %s --store %s", own, store);
        session().conf().set("spark.sql.catalog.pets", "akin.spark.TaxoCatalog");
        session().conf().set("spark.sql.catalog.pets.store", store.toString());
        session().conf().set("spark.sql.catalog.pets.ic", "http://example.org/ic");
        pairs("ex:cat,dog\n");

        assertThat(rows(session().sql("SELECT pets.lin(a, b) FROM pairs"))).containsExactly("0.25");
        assertThat(akin("score cat dog --measure path --store %s", store))
                .as("the store is free again")
                .hasSize(1);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "taxo.lin('term 1') | lin takes 2 terms",
                "taxo.linn('term 1', 'term 1') | linn",
                "taxo.lin('term 1', 'term 1', 'ic=sekko') | unknown ic",
                "taxo.lin('term 1', 'term 1', 'relations=is_a') | 'relations' is no option",
                "taxo.compare('p1', 'p2', 'measure=alMubaidNguyen') | is a distance"
            })
    void aWrongCallIsRefused(String call, String message) {
        assertThatThrownBy(() -> session().sql("SELECT " + call).collectAsList())
                .hasMessageContaining(message);
    }
}
