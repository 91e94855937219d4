package akin.app.page;

import static org.assertj.core.api.Assertions.assertThat;

import akin.taxonomy.TermMeasure;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class TermViewsIT extends InBrowser {
    @Test
    void twoTermsAreComparedByKeyboardAloneAndTheAddressRestoresThem() {
        browser.open("pair");
        browser.script("document.querySelector('h1').focus()");
        browser.press(Keys.TAB, Keys.TAB);
        assertThat(browser.suggestionsFor("mogg")).containsExactly("house cat");
        browser.press(Keys.ENTER, Keys.TAB);
        assertThat(browser.suggestionsFor("k9")).containsExactly("dog");
        browser.press(Keys.ENTER);
        browser.reload();

        assertThat(browser.texts(".node.ancestor title")).containsExactly("carnivore");
        assertThat(browser.texts(".node.both title")).containsExactlyInAnyOrder("carnivore", "mammal", "animal");
        assertThat(browser.texts(".node.end title")).containsExactly("house cat", "dog");
        assertThat(browser.count("tbody tr")).isEqualTo(TermMeasure.values().length);
        assertThat(browser.downloadTable("Scores", "scores.tsv")).contains("measure|score", "rada|2", "jaccard|0.6");
        browser.await(() -> "house cat".equals(browser.field("First term").getDomProperty("value")));
    }

    @Test
    void arrowsWalkTheSuggestionsAndEscapeClosesThem() {
        browser.open("nearest");
        browser.field("Term").click();
        assertThat(browser.suggestionsFor("crow")).containsExactly("crow", "Crows");
        browser.press(Keys.ESCAPE);
        assertThat(browser.count("[role=listbox]:not([hidden])")).isZero();
        browser.suggestionsFor(Keys.ARROW_DOWN.toString());
        browser.press(Keys.ARROW_DOWN, Keys.ENTER);

        assertThat(browser.text("tbody tr:first-child a")).isEqualTo("Birds");
    }

    @Test
    void theGraphHasTheLinksThatTheMeasuresFollow() {
        browser.open("pair", "a", "wing", "b", "crow");
        assertThat(browser.count(".edge")).isEqualTo(3);
        assertThat(browser.count(".edge.dashed")).isOne();

        browser.open("pair", "a", "Dogs", "b", "Crows");
        assertThat(browser.texts(".node.ancestor title")).containsExactly("(virtual root)");
    }

    @Test
    void noValueIsExplainedAndNeverShownAsZero() {
        browser.open("pair", "a", "dog", "b", "Dogs");
        assertThat(browser.text(".notice")).contains("unrelated taxonomies");
        assertThat(browser.count("td, .node.both")).isZero();

        browser.open("pair", "a", "dog", "b", "carnivor");
        assertThat(browser.text(".notice")).contains("unknown term 'carnivor'", "the nearest are");
    }

    @Test
    void aNearTermLeadsToItsPairAndBack() {
        browser.open("nearest", "term", "dog");
        browser.choose("Measure", "Rada (distance)");
        assertThat(browser.texts("tbody tr")).startsWith("1|carnivore|carnivore|1", "2|house cat|carnivore|2");

        browser.follow("house cat");
        assertThat(browser.texts(".node.end title")).containsExactly("dog", "house cat");
        browser.back();
        assertThat(browser.texts("th")).contains("Rada");
    }

    @Test
    void aPastedListIsClusteredAndWhatIsLeftOutIsNamed() {
        browser.open("heat-map", "least", "0.3");
        browser.field("Terms").sendKeys("house cat\ncrow\nunicorn\nK9\nDogs\n");
        browser.field("Add a term to the list").click();
        browser.suggestionsFor("barn");
        browser.press(Keys.ENTER);
        browser.click("Draw");

        assertThat(browser.text(".notice")).contains("Left out: unknown term 'unicorn'");
        assertThat(browser.texts(".heat > [text-anchor] title"))
                .containsExactly("house cat", "dog", "crow", "barn owl", "Dogs");
        assertThat(browser.count(".cells .group")).isEqualTo(2);
        List<String> table = browser.downloadTable("Heat map", "heat-map.tsv");
        assertThat(table).hasSize(6).last().asString().endsWith("|||||1");

        browser.find(".frame").sendKeys(Keys.ARROW_DOWN, Keys.ARROW_DOWN);
        assertThat(browser.text(".readout")).contains("dog and house cat");
        browser.navigate(() -> browser.press(Keys.ENTER));
        assertThat(browser.texts(".node.ancestor title")).containsExactly("carnivore");
    }

    @Test
    void aListTooLongToDrawIsRefused() {
        browser.open(
                "heat-map",
                "terms",
                IntStream.range(0, 501).mapToObj(number -> "X:" + number).collect(Collectors.joining(", ")));

        assertThat(browser.text("[role=alert]")).contains("501 terms, and at most 500");
        browser.open("heat-map", "terms", "dog");
        assertThat(browser.text(".nothing")).contains("two known terms");
    }

    @Test
    void aLabelStaysTextInThePageItsQueriesAndItsDownloads() {
        browser.open("pair", "a", ODD, "b", "dog");
        assertThat(browser.texts(".node.a.end title")).containsExactly(ODD);

        browser.open("heat-map", "terms", ODD + "\ndog");
        assertThat(browser.texts(".heat title")).contains(ODD);

        browser.open("nearest");
        browser.field("Term").click();
        assertThat(browser.suggestionsFor(ODD.substring(1))).contains(ODD);

        browser.open("nearest", "term", "dog");
        assertThat(browser.texts("tbody a")).contains(ODD);
        assertThat(browser.downloadTable("Nearest", "nearest.tsv")).anyMatch(line -> line.contains("|'" + ODD + "|"));

        browser.open("nearest", "term", ANIMALS + "dog> 1) } #");
        assertThat(browser.text(".notice")).contains("unknown term '" + ANIMALS + "dog> 1) } #'");
    }
}
