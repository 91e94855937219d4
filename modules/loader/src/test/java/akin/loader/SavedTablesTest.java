package akin.loader;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.Quad;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What spreadsheets and joining leave in a table. */
class SavedTablesTest extends LoaderFixture {
    private List<Quad> quads(String name, String text) {
        DatasetGraph data = Store.inMemory();
        Loader.fill(List.of(file(name, text)), data, warnings::add);
        return data.stream().filter(quad -> quad.getSubject().isURI()).toList();
    }

    @Test
    void theHeaderOfAJoinedFileIsNoRecord() {
        assertThat(quads("r.csv", "\uFEFFrecord,age\r\na,1\r\n\uFEFF\"record\",age\nb,2\n"))
                .hasSameElementsAs(quads("r.csv", "record,age\na,1\nb,2\n"));
        assertThat(warnings).isEmpty();
    }

    @Test
    void noBreakSpacesAreSpacesInGaf() {
        String gaf = "!gaf-version: 2.2\nDB\tg1~\tG1\t\tT:1~\tPMID:1\tIDA\t\tP\t\t\tgene\ttaxon:1\t20200101\tDB\n";

        assertThat(quads("g.gaf", gaf.replace('~', '\u00A0'))).hasSameElementsAs(quads("g.gaf", gaf.replace("~", "")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"#DIV/0!", "<0.5", ">= 90", "about 64.5"})
    void whatIsHardlyMeantAsTextGetsAWarning(String cell) {
        quads("r.csv", "record,age\na,1\nb,%1$s\nc,%1$s\n".formatted(cell));

        assertThat(warnings).singleElement().asString().contains("line 3: '" + cell + "' is read as text");
    }
}
