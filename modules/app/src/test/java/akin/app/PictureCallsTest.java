package akin.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** taxo:label, taxo:lineage and taxo:order. */
class PictureCallsTest {
    private static final String TERMS = Http.PREFIXES + """
            :a rdfs:subClassOf :left, :top ; rdfs:label "eins"@de, "one"@en .
            :c rdfs:subClassOf :left .
            :b rdfs:subClassOf :right ; owl:equivalentClass :same .
            :d a owl:Class ; <http://purl.obolibrary.org/obo/BFO_0000050> :right .
            :left rdfs:subClassOf :top .
            :right rdfs:subClassOf :top .
            :loner a owl:Class .
            :thing rdfs:label "no term" .
            """;

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "?l taxo:label (:a)|one",
                "?l taxo:label (:thing)|no term",
                "?l taxo:label (:left)|left",
                "?l taxo:label (<urn:akin:entity:OMIM:1>)|OMIM:1",
                "(?c ?p ?r) taxo:lineage (:a)|a,left,is_a;left,top,is_a;top,(virtual root),is_a",
                "(?c ?p ?r) taxo:lineage (:same)|b,right,is_a;right,top,is_a;top,(virtual root),is_a",
                "(?c ?p ?r) taxo:lineage ('d')|d,right,other;right,top,is_a;top,(virtual root),is_a",
                "(?c ?p ?r) taxo:lineage (:d 'relations=is_a')|d,(virtual root),is_a",
                "(?c ?p ?r) taxo:lineage (:thing)|``",
                "(?t ?n) taxo:order ('d c b one unknown')|a,1;c,2;b,3;d,4",
                "(?t ?n) taxo:order ('d c b one' 'measure=rada')|a,1;c,2;b,3;d,4"
            })
    void callsGiveTheseRows(String call, String rows, @TempDir Path folder) throws IOException {
        assertThat(Run.select("SELECT * { " + call + " }", TERMS, folder)).isEqualTo(rows);
    }
}
