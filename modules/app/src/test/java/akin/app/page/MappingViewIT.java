package akin.app.page;

import static org.assertj.core.api.Assertions.assertThat;

import akin.api.mapping.Mapping;
import akin.loader.Input;
import akin.loader.MappingFiles;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class MappingViewIT extends InBrowser {
    private static final String BEASTS = "http://example.org/beasts#";

    @BeforeEach
    void chooseTwoOntologies() {
        browser.open("mapping");

        browser.choose("Source", "animals.ttl");
        browser.choose("Target", "beasts.ttl");
    }

    @AfterEach
    void forgetDecisions() {
        if (browser != null) {
            browser.script("localStorage.clear()");
        }
    }

    private static String row(String term) {
        return ".review > li:has(.side.a [title='" + ANIMALS + term + "']) ";
    }

    /** Through Akin's own reader, which must have no remark. */
    private List<String> downloadMappings() {
        Path file = browser.download(browser.control("Download SSSOM"), "review.sssom.tsv");
        List<Mapping> mappings = MappingFiles.read(Input.of(file), Assertions::fail);
        return mappings.stream()
                .map(each -> each.subject() + " " + each.object() + " " + each.verdict())
                .toList();
    }

    @Test
    void decisionsSurviveAReloadAndReadBackAsSssom() {
        assertThat(browser.text(".progress p")).startsWith("5 of 5 proposed pairs to go");
        assertThat(browser.control("Download SSSOM").isEnabled()).isFalse();
        browser.find(row("odd") + ".accept").click();
        browser.find(row("crow") + ".reject").click();
        browser.find(row("dog") + ".accept").click();
        browser.find(row("dog") + "option[value=broadMatch]").click();
        browser.find(row("bird") + ".accept").click();
        browser.find(row("bird") + ".accept").click();
        browser.reload();

        assertThat(browser.text(".progress p")).isEqualTo("2 of 5 proposed pairs to go · 2 accepted · 1 rejected");
        assertThat(downloadMappings())
                .containsExactlyInAnyOrder(
                        ANIMALS + "odd " + BEASTS + "B5 EQUIVALENT",
                        ANIMALS + "crow " + BEASTS + "B4 REJECTED",
                        ANIMALS + "dog " + BEASTS + "B3 RELATED");
        browser.find(".progress input").click();
        assertThat(downloadMappings()).hasSize(5).contains(ANIMALS + "bird " + BEASTS + "B2 EQUIVALENT");

        browser.choose("Show", "Rejected");
        browser.reload();
        assertThat(browser.texts(".review .side")).containsExactly("crow", "Crows B4");
    }

    @Test
    void keysDecideAndMoveOn() {
        browser.find(".review .more").sendKeys("a");
        browser.press("r", Keys.ARROW_DOWN, "a");

        assertThat(browser.texts(".review > li:nth-child(1) [aria-pressed=true]"))
                .containsExactly("Accept");
        assertThat(browser.texts(".review [aria-pressed=true]")).containsExactly("Accept", "Reject", "Accept");
        assertThat(browser.count(".review > li:nth-child(3) [aria-pressed=true]"))
                .isZero();
    }

    @Test
    void theEvidenceShowsEachTermInItsPlace() {
        browser.find(row("dog") + ".more").sendKeys("e");
        browser.settle();

        assertThat(browser.text(".review .card .side.a")).contains("Under carnivore");
        assertThat(browser.text(".review .card .side.b")).contains("Under Mammals");
        assertThat(browser.texts(".review .card tbody tr")).contains("Their names share words|1.000");
    }

    @Test
    void decisionsOfANewerFormatAreRefusedAndKept() {
        browser.find(".review .accept").click();
        browser.script("localStorage.setItem(localStorage.key(0), '{\"version\":2}')");
        browser.reload();

        assertThat(browser.text("[role=alert]")).contains("format 2");
        assertThat(browser.script("return localStorage.getItem(localStorage.key(0))"))
                .isEqualTo("{\"version\":2}");
    }
}
