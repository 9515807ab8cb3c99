package io.netloom.console.dashboard;

import static org.awaitility.Awaitility.await;

import io.netloom.console.system.Child;
import io.netloom.console.tap.Programs;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.logging.Level;
import java.util.stream.Stream;
import org.awaitility.core.ConditionFactory;
import org.openqa.selenium.By;
import org.openqa.selenium.ImmutableCapabilities;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.interactions.Sequence;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.remote.CommandInfo;
import org.openqa.selenium.remote.HttpCommandExecutor;
import org.openqa.selenium.remote.RemoteExecuteMethod;
import org.openqa.selenium.remote.RemoteWebDriver;
import org.openqa.selenium.remote.http.HttpClient;
import org.openqa.selenium.remote.http.HttpMethod;

/** Headless Chromium, through a chromedriver that this starts. Nothing is downloaded, and only loopback resolves. */
final class Browser implements AutoCloseable {
    private static final String DEV_TOOLS = "devTools";

    private final Child chromedriver;
    private final RemoteWebDriver driver;

    /** Skips the test if either program is missing. */
    Browser(Path profile) throws IOException {
        Optional<Path> chromium = find("NETLOOM_CHROMIUM", "chromium", "chromium-browser", "google-chrome");
        Optional<Path> server = find("NETLOOM_CHROMEDRIVER", "chromedriver");
        Programs.skipUnless(
                chromium.isPresent() && server.isPresent(),
                "the browser tests need chromium and chromedriver on the PATH, or in NETLOOM_CHROMIUM and NETLOOM_CHROMEDRIVER");
        List<String> flags = new ArrayList<>(List.of(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--disable-dev-shm-usage",
                "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                "--window-size=1280,1000",
                "--user-data-dir=" + profile));
        if (System.getProperty("user.name").equals("root")) {
            flags.add("--no-sandbox");
        }
        var capabilities = new ImmutableCapabilities(
                "goog:chromeOptions", Map.of("binary", chromium.orElseThrow().toString(), "args", flags),
                "goog:loggingPrefs", Map.of("browser", "ALL"));
        chromedriver = new Child("chromedriver", List.of(server.orElseThrow().toString(), "--port=0"), Map.of());
        try {
            String port = chromedriver.awaitOutput("successfully on port ([0-9]+)\\.");
            URL address = URI.create("http://127.0.0.1:" + port).toURL();
            var commands = new HttpCommandExecutor(
                    HttpClient.Factory.createDefault().createClient(address),
                    Map.of(DEV_TOOLS, new CommandInfo("/session/:sessionId/goog/cdp/execute", HttpMethod.POST)),
                    address);
            driver = new RemoteWebDriver(commands, capabilities);
        } catch (RuntimeException e) {
            chromedriver.close();
            throw e;
        }
    }

    private static Optional<Path> find(String variable, String... names) {
        return Optional.ofNullable(System.getenv(variable))
                .map(Path::of)
                .or(() -> Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                        .flatMap(folder -> Stream.of(names).map(name -> Path.of(folder, name)))
                        .filter(Files::isExecutable)
                        .findFirst());
    }

    void open(String url) {
        driver.get(url);
    }

    /** Waits for the element to be shown. */
    WebElement element(String selector) {
        return patiently().until(() -> driver.findElement(By.cssSelector(selector)), WebElement::isDisplayed);
    }

    void click(String selector) {
        patiently()
                .untilAsserted(
                        () -> driver.findElement(By.cssSelector(selector)).click());
    }

    /** The text of every match, all read at one moment and joined by bars. */
    String text(String selector) {
        return (String) script(
                "return [...document.querySelectorAll(arguments[0])].map(e => e.textContent).join('|')", selector);
    }

    String awaitText(String selector, Predicate<String> wanted) {
        return patiently().until(() -> text(selector), wanted);
    }

    /** Goes to another address of the open page, and returns once its view has replaced the last. */
    void go(String hash) {
        script("""
                const go = (hash) => new Promise((resolve) => {
                  addEventListener("hashchange", resolve, {once: true});
                  location.hash = hash;
                });
                return go("#/runs?leaving").then(() => go(arguments[0])).then(() => null);
                """, hash);
    }

    /** Waits for the page's address to have this text, and returns its fragment. */
    String awaitAddress(String part) {
        return patiently().until(() -> (String) script("return location.hash"), hash -> hash.contains(part));
    }

    /** The id of the element that has the keyboard's focus. */
    String focus() {
        return (String) script("return document.activeElement.id");
    }

    /** Real input: the mouse, its wheel and the keys. */
    Actions hands() {
        return new Actions(driver);
    }

    void perform(Sequence... fingers) {
        driver.perform(List.of(fingers));
    }

    /** Runs the test's body on a touch screen of 390 by 844 pixels. */
    void asPhone(Runnable body) {
        devTools(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", 390, "height", 844, "deviceScaleFactor", 1, "mobile", true));
        devTools("Emulation.setTouchEmulationEnabled", Map.of("enabled", true, "maxTouchPoints", 5));
        try {
            body.run();
        } finally {
            devTools("Emulation.setTouchEmulationEnabled", Map.of("enabled", false));
            devTools("Emulation.clearDeviceMetricsOverride", Map.of());
        }
    }

    /** Sets the system's setting, as the page sees it. */
    void preferDark(boolean dark) {
        devTools(
                "Emulation.setEmulatedMedia",
                Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", dark ? "dark" : "light"))));
    }

    private void devTools(String command, Map<String, Object> parameters) {
        new RemoteExecuteMethod(driver).execute(DEV_TOOLS, Map.of("cmd", command, "params", parameters));
    }

    /** Gives a control its value, with the events that a user's hand would cause. */
    void set(String selector, Object value) {
        script("""
                arguments[0].value = arguments[1];
                for (const type of ["input", "change"]) arguments[0].dispatchEvent(new Event(type, {bubbles: true}));
                """, element(selector), value.toString());
    }

    Object script(String source, Object... arguments) {
        return driver.executeScript(source, arguments);
    }

    /** The console's warnings and errors since the last call. */
    List<String> complaints() {
        return driver.manage().logs().get("browser").getAll().stream()
                .filter(entry -> entry.getLevel().intValue() >= Level.WARNING.intValue())
                .map(LogEntry::getMessage)
                .toList();
    }

    static ConditionFactory patiently() {
        return await().atMost(Duration.ofSeconds(60))
                .pollInterval(Duration.ofMillis(50))
                .ignoreExceptionsInstanceOf(WebDriverException.class);
    }

    @Override
    public void close() {
        try (chromedriver) {
            driver.quit();
        }
    }
}
