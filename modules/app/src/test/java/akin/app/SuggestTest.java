package akin.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SuggestTest {
    private static final String TERMS = Http.PREFIXES + """
            PREFIX skos: <http://www.w3.org/2004/02/skos/core#>
            :a a owl:Class ; rdfs:label "cell death" ; skos:altLabel "Apoptosis" .
            :b rdfs:subClassOf :a ; rdfs:label "death of a Schwann cell" .
            :c rdfs:subClassOf :a ; rdfs:label "Ménière's subcellular death" ; skos:notation "H81.0" .
            :d a owl:Class ; rdfs:label "cell" .
            :e a owl:Class ; rdfs:label "cell, obsolete" ; owl:deprecated true .
            :Unlabelled a owl:Class .
            """;

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "'CELL' 9|cell;cell death;death of a Schwann cell;Ménière's subcellular death",
                "'cell' 1 'under=cell death'|cell death",
                "'death cell' 2|cell death;death of a Schwann cell",
                "'apopt' 9|cell death",
                "'meniere' 9|Ménière's subcellular death",
                "'h810' 9|Ménière's subcellular death",
                "'H81.' 9|Ménière's subcellular death",
                "'unlab' 9|Unlabelled",
                "' ' 9|``",
                "'nothing' 9|``"
            })
    void termsComeByPartOfAnyNameBestFitFirst(String inputs, String labels, @TempDir Path folder) throws IOException {
        assertThat(Run.select("SELECT ?label { (?term ?label) taxo:suggest (" + inputs + ") }", TERMS, folder))
                .isEqualTo(labels);
    }
}
