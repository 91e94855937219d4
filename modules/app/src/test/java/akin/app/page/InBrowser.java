package akin.app.page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Tests of the page. All share one browser, and each ends with a silent console and no request to another host. */
abstract class InBrowser {
    static final String ANIMALS = "http://example.org/animals/";

    /** The label of animals:odd. */
    static final String ODD = "=<b>bold</b> & \"x\") } DROP ALL # \\u0022 'y'";

    Browser browser;

    @RegisterExtension
    final BeforeEachCallback start = context -> {
        Optional<File> chromium = onPath("chromium");
        Optional<File> driver = onPath("chromedriver");
        assumeTrue(chromium.isPresent() && driver.isPresent(), "chromium and chromedriver are not both on the PATH");
        browser = context.getRoot()
                .getStore(ExtensionContext.Namespace.GLOBAL)
                .getOrComputeIfAbsent(
                        Browser.class, unused -> new Browser(chromium.get(), driver.get()), Browser.class);
        browser.resize(Browser.WIDE);
        browser.setNetwork(false, 0);
    };

    private static Optional<File> onPath(String program) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> new File(folder, program))
                .filter(File::canExecute)
                .findFirst();
    }

    @AfterEach
    void nothingWentWrongOrLeftTheServer() {
        if (browser != null) {
            assertThat(browser.errors()).isEmpty();
            assertThat(browser.requests()).isNotEmpty().allMatch(address -> address.startsWith("/"));
            assertThat(browser.count("main b, main i"))
                    .as("elements made from labels")
                    .isZero();
        }
    }
}
