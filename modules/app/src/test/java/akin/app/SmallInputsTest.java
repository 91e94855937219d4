package akin.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Small changes to one fixture, each a kind of input that similarity tools get wrong, with the right scores. */
class SmallInputsTest extends GeneFiles {
    private static final String PREFIXES = """
            PREFIX T: <http://purl.obolibrary.org/obo/T_>
            PREFIX owl: <http://www.w3.org/2002/07/owl#>
            PREFIX rdfs: <http://www.w3.org/2000/01/rdf-schema#>
            """;

    private void assertScore(String command, double expected) {
        assertThat(score(command)).as(command).isCloseTo(expected, within(1e-6));
    }

    @ParameterizedTest
    @CsvSource({
        "score C D, 0.4",
        "score C E, 0",
        "score U V, 0.75",
        "score U U, 1",
        "score R R, 1",
        "compare C C+D+E, 0.733333",
        "compare C C+D+E --combine bmaPooled, 0.6",
        "compare C C+D+E --combine oneWay, 1",
        "compare C D --combine simGIC, 0.166667"
    })
    void theFixtureScores(String command, double expected) {
        assertScore(command, expected);
    }

    @Test
    void anObsoleteTermStandsForItsSuccessorAndSaysSo() {
        obo += term("O", "is_obsolete: true\nreplaced_by: T:C");
        gaf = gaf.replace("T:C", "T:O");

        assertScore("score T:O D", 0.4);
        assertThat(akin("score T:O D", "").err())
                .contains("warning: T:O is an obsolete or alternative id, and stands for T:C")
                .contains("1 annotation is read with another term");
    }

    @Test
    void anObsoleteTermWithOnlyAHintHasNoValue() {
        obo += term("O", "is_obsolete: true\nconsider: T:C");

        assertThat(score("score T:O D")).isNaN();
        assertThat(akin("score T:O D", "").err()).contains("consider T:C");
    }

    @Test
    void anAnnotationToAnUnknownTermIsReportedAndCountsForNothing() {
        gaf += annotation("g9", "", "Missing", "PMID:1", "IDA");

        assertScore("score C D", 0.4);
        assertScore("score C C --measure resnik", Math.log(8));
        assertThat(score("score T:Missing C")).isNaN();
        assertThat(score("compare g9 g1")).isNaN();
        assertThat(akin("score C D", "").err()).contains("1 annotation is left out of scoring", "T_Missing", "DB:g9");
    }

    @Test
    void oddMetadataChangesNoScore() {
        obo = obo.replace("name: C\n", "name: C\ncreation_date: soon\nxref: MY DB:1\n");

        assertScore("score C D", 0.4);
    }

    @Test
    void anImportIsNamedAndNotFetched() throws IOException {
        AtomicInteger requests = new AtomicInteger();
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            requests.incrementAndGet();
            exchange.close();
        });
        server.start();
        try {
            String url = "http://127.0.0.1:" + server.getAddress().getPort() + "/more.obo";
            obo = obo.replace("ontology: t\n", "ontology: t\nimport: " + url + "\n");

            assertScore("score C D", 0.4);
            assertThat(akin("score C D", "").err()).contains(url);
            assertThat(requests).hasValue(0);
        } finally {
            server.stop(0);
        }
    }

    @Test
    void anotherNamespaceGivesNoValueAndTheSameOneATrueZero() {
        obo += term("Q", "namespace: two") + term("Z", "namespace: two\nis_a: T:Q");

        assertThat(score("score C Z")).isNaN();
        assertThat(score("score C E")).isZero();
    }

    @Test
    void anEquivalentClassIsTheSameTermUnderItsOwnId() {
        String data = " --data " + file("x.ttl", PREFIXES + "T:X owl:equivalentClass T:C .");

        assertThat(akin("score T:X T:C" + data, "").rows()).endsWith("T:X|T:C|1.0");
        assertScore("score C D --measure jaccard" + data, 0.5);
        assertThat(akin("compare T:X g2 --explain" + data, "").rows().get(1)).startsWith("a|T:X|T:D|T:A|0.4");
    }

    @Test
    void partOfCountsInOboAndInOwl() {
        String owl = " --data " + file("part.ttl", PREFIXES + """
                T:E rdfs:subClassOf [ owl:onProperty <http://purl.obolibrary.org/obo/BFO_0000050> ; owl:someValuesFrom T:A ] .""");
        assertScore("score C E --measure wang" + owl, 0.489051);
        assertScore("score C E --measure wang --relations is_a" + owl, 0.262295);

        obo = obo.replace("name: E\n", "name: E\nrelationship: part_of T:A\n");
        assertScore("score C E --measure wang", 0.489051);
        assertScore("score C E --measure wang --relations is_a", 0.262295);
    }

    @Test
    void aRepeatedLineChangesNothing() {
        gaf += annotation("g1", "involved_in", "C", "PMID:2", "IDA");

        assertScore("score C D", 0.4);
    }

    @Test
    void excludingEvidenceHoldsOnlyWhereItIsAsked() {
        assertScore("score C D --exclude-evidence IEA", 0.5);
        assertScore("score C D", 0.4);
        assertScore("score C D --exclude-evidence IEA", 0.5);
    }

    @ParameterizedTest
    @ValueSource(strings = {"NOT|involved_in", "involved_in|NOT"})
    void aNegatedLineChangesNothing(String qualifier) {
        gaf += annotation("g7", qualifier, "C", "PMID:1", "IDA");

        assertScore("score C D", 0.4);
    }
}
