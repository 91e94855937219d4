package akin.app.page;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class SetAndRecordViewsIT extends InBrowser {
    private static final String MATCHES = ".stack .body > .scroller tbody tr";

    @Test
    void pastedTermsRankEntitiesAndEachHitShowsItsMatches() {
        browser.open("sets");
        browser.field("Terms").sendKeys("dog\ncarnivore\nDogs\nunicorn");
        browser.click("Search");

        assertThat(browser.text(".notice")).contains("unknown term 'unicorn'");
        assertThat(browser.texts(".choosable .term > :first-child")).containsExactly("The kennel", "The <i>aviary</i>");
        assertThat(browser.texts(MATCHES))
                .hasSize(3)
                .startsWith("dog|the same term|1.000")
                .endsWith("Dogs B3|none that shares an ancestor|no value");

        browser.find(".choosable:last-child button").sendKeys(Keys.ENTER);
        browser.reload();
        assertThat(browser.text(".stack h2")).isEqualTo("Best matches in The <i>aviary</i>");
        assertThat(browser.text(MATCHES)).contains("both under animal");
        assertThat(browser.downloadTable("Hits", "hits.tsv")).hasSize(3);
    }

    @Test
    void anEntityStandsForItsTerms() {
        browser.open("sets", "terms", "The kennel");

        assertThat(browser.texts(".choosable")).first().isEqualTo("1|The kennel|1.000");
        assertThat(browser.texts(MATCHES)).hasSize(2).allMatch(row -> row.contains("the same term"));
    }

    @Test
    void theOverlayMarksWhereStructureAndWeightsDiffer() {
        browser.open("overlay", "a", "North farm");
        browser.field("Second record").click();
        assertThat(browser.suggestionsFor("wes")).containsExactly("West farm");
        browser.press(Keys.ENTER);

        assertThat(browser.texts(".node.both title")).containsExactly("Farm", "hens");
        assertThat(browser.texts(".node.a title")).containsExactly("oats");
        assertThat(browser.texts(".node.b title")).containsExactly("<i>a/b=c|d</i>");
        assertThat(browser.texts(".edge.differs text")).containsExactly("keeps", "0.7 vs 0.5");
        assertThat(browser.downloadTable("Both records", "overlay.tsv")).hasSize(5);
    }

    @Test
    void nearRecordsAndClustersLeadToTheOverlay() {
        browser.open("nearest-records", "record", "North farm");
        assertThat(browser.texts("tbody tr")).hasSize(2).startsWith("1|South farm|1.000|0.900");

        browser.follow("Clusters");
        browser.choose("Class", "Farm (3)");
        assertThat(browser.texts("section.group"))
                .containsExactly("North farm2 recordsSouth farm", "On their ownWest farm");

        browser.follow("South farm");
        assertThat(browser.texts(".facts dd")).containsExactly("1", "0.900", "0.900");
    }
}
