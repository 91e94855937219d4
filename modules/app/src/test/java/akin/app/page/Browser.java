package akin.app.page;

import static org.assertj.core.api.Assertions.assertThat;

import akin.app.server.Server;
import akin.loader.Input;
import akin.loader.Loader;
import akin.loader.Store;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.File;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.Uncheck;
import org.apache.jena.sparql.core.DatasetGraph;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** A headless Chromium, and the server whose page it shows. Each action returns once the page has stopped loading. */
final class Browser implements AutoCloseable {
    static final int WIDE = 1280;

    private static final Duration PATIENCE = Duration.ofSeconds(60);

    private final Path downloads = Uncheck.get(() -> Files.createTempDirectory("akin-downloads"));
    private final Server server;
    private final ChromeDriver driver;

    Browser(File chromium, File chromedriver) {
        DatasetGraph dataset = Store.temporary();
        List<Input> files = Stream.of("animals", "beasts", "zoos")
                .map(name -> Input.of(Path.of("src/test/resources/page", name + ".ttl")))
                .toList();
        Loader.fill(files, dataset, warning -> {});
        server = Server.start(dataset, new Server.Settings("127.0.0.1", 0, false, PATIENCE));

        ChromeOptions options = new ChromeOptions()
                .setBinary(chromium)
                .addArguments("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync")
                .addArguments("--disable-background-networking", "--disable-component-update")
                .addArguments("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")
                .setExperimentalOption(
                        "prefs",
                        Map.of(
                                "download.default_directory",
                                downloads.toString(),
                                "profile.default_content_setting_values.automatic_downloads",
                                1));
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        options.setCapability("goog:loggingPrefs", Map.of(LogType.BROWSER, "ALL", LogType.PERFORMANCE, "ALL"));
        driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(chromedriver)
                        .build(),
                options);
        driver.get("about:blank");
        requests();
    }

    /** Follows a link to a view. The state is names and values in turn. */
    void open(String view, String... state) {
        String parameters = IntStream.range(0, state.length / 2)
                .mapToObj(i -> state[2 * i] + "=" + URLEncoder.encode(state[2 * i + 1], StandardCharsets.UTF_8))
                .collect(Collectors.joining("&"));
        // A link to the address that is shown already would do nothing.
        script("history.replaceState(null, '', '#')");
        navigate(() -> driver.get(server.pageUrl() + "#/" + view + "?" + parameters));
    }

    void reload() {
        navigate(() -> driver.navigate().refresh());
    }

    void back() {
        navigate(() -> driver.navigate().back());
    }

    /** Runs something that leads to another view, or draws this one anew. */
    void navigate(Runnable action) {
        script("document.querySelector('h1')?.classList.add('left')");
        action.run();
        await(() -> count("h1:not(.left)") == 1);
        settle();
    }

    void settle() {
        await(() -> count(".loading") == 0);
    }

    void await(BooleanSupplier condition) {
        Instant deadline = Instant.now().plus(PATIENCE);
        while (!condition.getAsBoolean()) {
            assertThat(Instant.now())
                    .as(() -> "the page stays at: " + text("body") + errors())
                    .isBefore(deadline);
            LockSupport.parkNanos(Duration.ofMillis(20).toNanos());
        }
    }

    /** The first link, button or summary with this text. */
    WebElement control(String text) {
        return driver.findElement(
                By.xpath("//*[self::a or self::button or self::summary][normalize-space() = '" + text + "']"));
    }

    WebElement field(String label) {
        return driver.findElement(By.xpath("//*[@id = //label[. = '" + label + "']/@for]"));
    }

    WebElement find(String selector) {
        return driver.findElement(By.cssSelector(selector));
    }

    void click(String text) {
        control(text).click();
        settle();
    }

    void follow(String text) {
        navigate(() -> control(text).click());
    }

    void choose(String label, String option) {
        field(label).findElement(By.xpath("option[. = '" + option + "']")).click();
        settle();
    }

    /** Types into whatever has the focus. */
    void press(CharSequence... keys) {
        new Actions(driver).sendKeys(keys).perform();
        settle();
    }

    /** Types, and returns once the suggestions are for all that was typed. */
    List<String> suggestionsFor(String typed) {
        press(typed);
        await(() -> count("[role=option][aria-selected=true]") == 1 && count("[aria-activedescendant^=id]") == 1);
        return texts("[role=listbox]:not([hidden]) .term > :first-child");
    }

    /** The text of each match, with a bar between a row's cells. */
    List<String> texts(String selector) {
        String read = "return [...document.querySelectorAll(arguments[0])]"
                + ".map(each => [...each.cells ?? [each]].map(part => part.textContent).join('|'))";
        return ((List<?>) script(read, selector)).stream().map(Object::toString).toList();
    }

    String text(String selector) {
        return String.join("\n", texts(selector));
    }

    int count(String selector) {
        return texts(selector).size();
    }

    Object script(String script, Object... arguments) {
        return driver.executeScript(script, arguments);
    }

    /** Presses a button, and returns the file that it saves. */
    Path download(WebElement button, String name) {
        Path file = downloads.resolve(name);
        Uncheck.run(() -> Files.deleteIfExists(file));
        button.click();
        await(() -> file.toFile().length() > 0);
        return file;
    }

    /** The lines of a card's table, with a bar for each tab. */
    List<String> downloadTable(String card, String name) {
        Path file = download(driver.findElement(By.xpath("//header[starts-with(h2, '" + card + "')]//button")), name);
        return Uncheck.get(() -> Files.readString(file))
                .replace('\t', '|')
                .lines()
                .toList();
    }

    void resize(int width) {
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", 900, "deviceScaleFactor", 1, "mobile", false));
    }

    /** Slows or cuts the browser's connection. */
    void setNetwork(boolean offline, int latencyMillis) {
        driver.executeCdpCommand(
                "Network.emulateNetworkConditions",
                Map.of("offline", offline, "latency", latencyMillis, "downloadThroughput", -1, "uploadThroughput", -1));
    }

    /** What the console has shown since the last call. */
    List<String> errors() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .map(LogEntry::getMessage)
                .toList();
    }

    /** The addresses that were asked for since the last call, less this server's own part. */
    List<String> requests() {
        return driver.manage().logs().get(LogType.PERFORMANCE).getAll().stream()
                .map(entry -> JsonParser.parseString(entry.getMessage())
                        .getAsJsonObject()
                        .getAsJsonObject("message"))
                .filter(event -> event.get("method").getAsString().equals("Network.requestWillBeSent"))
                .map(Browser::address)
                .map(address -> address.replace(server.pageUrl(), "/"))
                .toList();
    }

    private static String address(JsonObject event) {
        return event.getAsJsonObject("params")
                .getAsJsonObject("request")
                .get("url")
                .getAsString();
    }

    @Override
    public void close() {
        driver.quit();
        server.close();
        FileUtils.deleteQuietly(downloads.toFile());
    }
}
