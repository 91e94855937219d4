package akin.app.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;

/** What all views have in common, and the editor that their queries open in. */
class EveryViewIT extends InBrowser {
    private static final int PHONE = 360;
    private static final String UNNAMED =
            "return [...document.querySelectorAll('input:not([type=hidden]), select, textarea')]"
                    + ".filter(each => !each.labels.length && !each.ariaLabel).length";

    @ParameterizedTest
    @ValueSource(strings = {"pair", "nearest", "heat-map", "sets", "overlay", "nearest-records", "clusters", "mapping"})
    void aViewOffersAnExampleThatFitsAPhoneAndWhoseQueryRuns(String view) {
        browser.resize(PHONE);
        browser.open(view);
        assertThat(browser.text(".invitation p")).isNotBlank();
        browser.follow("Show an example");

        assertThat(browser.texts(".notice, .nothing")).isEmpty();
        assertThat(browser.texts(".card > header button")).isNotEmpty().hasSameSizeAs(browser.texts(".queries"));
        assertThat(browser.script("return document.documentElement.scrollWidth - innerWidth > 0"))
                .isEqualTo(false);
        assertThat(browser.script(UNNAMED)).isEqualTo(0L);

        browser.find(".queries summary").click();
        browser.follow("Open in the editor");
        assertThat(browser.count("tbody tr")).isPositive();
    }

    @Test
    void aSlowAnswerShowsAsLoadingAndALostOneCanBeTriedAgain() {
        browser.open("nearest", "term", "dog");
        browser.setNetwork(false, 600_000);
        browser.control("Find").click();
        assertThat(browser.text("[aria-busy=true] [role=status]")).isEqualTo("Working…");

        browser.setNetwork(true, 0);
        browser.click("Find");
        assertThat(browser.text("[role=alert]")).contains("The server does not answer");
        assertThat(browser.errors()).allMatch(error -> error.contains("ERR_INTERNET_DISCONNECTED"));

        browser.setNetwork(false, 0);
        browser.click("Try again");
        assertThat(browser.count("tbody tr")).isPositive();
    }

    @Test
    void theEditorRunsWhatIsTypedAndLetsTheFocusLeave() {
        browser.open("sparql", "query", "SELECT ?label { <" + ANIMALS + "odd> ?p ?label FILTER(isLiteral(?label)) }");
        assertThat(browser.texts("td")).containsExactly(ODD);

        browser.find(".CodeMirror textarea").sendKeys(Keys.chord(Keys.CONTROL, "a"), "ASK { ?s ?p ?o }");
        browser.press(Keys.TAB, Keys.TAB, Keys.ENTER);
        browser.reload();
        assertThat(browser.downloadTable("Results", "results.tsv")).containsExactly("answer", "true");

        browser.open("sparql", "query", "DESCRIBE <" + ANIMALS + "crow>");
        assertThat(browser.download(browser.control("Download Turtle"), "results.ttl"))
                .content()
                .contains("\"crow\"");
    }

    @Test
    void theEditorHasEveryExampleAndShowsWhatTheServerRefuses() {
        browser.open("sparql", "query", "SELECT * { ?x <urn:akin:taxo#linn> (1 2) }");
        assertThat(browser.text("[role=alert]")).contains("taxo:linn does not exist");
        assertThat(browser.errors()).singleElement().asString().contains("the server responded with a status of 4");

        String[] files =
                Path.of(System.getProperty("akin.root"), "queries").toFile().list();
        assertThat(browser.texts("option:not(:first-child)"))
                .hasSameElementsAs(Stream.of(files)
                        .map(file -> file.replace(".rq", "").replace('-', ' '))
                        .toList());
        browser.choose("Examples", "lin");
        assertThat(browser.text(".CodeMirror-code")).contains("taxo:lin (GO:0006915 GO:0012501)");
    }
}
