package io.netloom.console.dashboard;

import static io.netloom.console.dashboard.Browser.patiently;
import static io.netloom.console.dashboard.ServedPipeline.SWEEP;
import static org.assertj.core.api.Assertions.assertThat;

import io.netloom.console.system.Shards;
import io.netloom.dataset.Dataset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

/** A replay's controls in Chromium: steps, events, routers and episodes, by mouse, keyboard and phone. */
class ControlsPageIT {
    /** Six events are in force at step 65. */
    private static final String CUTS = """
            name: cuts
            steps: 101
            replicates: 2
            routers: [shortest_path, adaptive]
            design: {topology: cities, dynamics_level: cuts}
            levels:
              topology: {cities: {file: cities.gml}}
              dynamics_level:
                cuts:
                  events:
                    - {kind: link_failure, link: [Buda, Pest], start: 10, end: 30}
                    - {kind: link_degradation, link: [Buda, Pest], factor: 0.5, start: 40, end: 70}
                    - {kind: link_degradation, link: [1, 2], factor: 0.25, start: 50, end: 70}
                    - {kind: link_degradation, link: [3, 4], factor: 0.5, start: 51, end: 70}
                    - {kind: link_degradation, link: [1, 4], factor: 0.5, start: 52, end: 70}
                    - {kind: link_failure, link: [0, 5], start: 60, end: 70}
                    - {kind: node_failure, node: Pest, start: 65, end: 70}
            """;

    @AutoClose
    private static ServedFiles served;

    private static Browser browser;
    private static ReplayPage page;

    @BeforeAll
    static void start(@TempDir Path folder) throws Exception {
        served = new ServedFiles(folder);
        browser = served.browser;
        page = new ReplayPage(browser);
        served.make(CUTS);
        served.load("");
    }

    @AfterEach
    void theConsoleHasNoErrors() {
        served.endTest();
    }

    @Test
    void aFailureShowsFromItsStepAndNotBefore() {
        page.open("dataset=cuts&step=9");
        assertThat(browser.text("#events > *")).isEqualTo("All links and nodes are up.");

        page.seek(10);
        assertThat(browser.text("#events > *")).isEqualTo("1 in force:|Link Buda–Pest failed at step 10");

        page.seek(30);
        assertThat(browser.text("#events > *")).isEqualTo("All links and nodes are up.");
    }

    @Test
    void allEventsInForceAreListedByNameAndLeadToTheirPlace() {
        page.open("dataset=cuts&step=65");

        assertThat(browser.text("#events button").split("\\|", -1))
                .containsExactly(
                        "Node Pest failed at step 65",
                        "Link Oslo #0–Oslo #5 failed at step 60",
                        "Link Zürich–<b>Riga degraded to 50% at step 52",
                        "Link Pest–<b>Riga degraded to 50% at step 51",
                        "Link Zürich–Buda degraded to 25% at step 50",
                        "Link Buda–Pest degraded to 50% at step 40");

        browser.click("#events button");
        assertThat(browser.text(".panel:first-child .readout")).matches("Pest \\(node 3\\) holds .* · failed");
    }

    @Test
    void theButtonsAndTheBoxMoveByStepsAndStopAtTheEnds() {
        page.open("dataset=cuts");

        browser.click("#step-back");
        browser.click("#step-forth");
        browser.click("#step-forth");
        page.awaitStep(2);
        browser.click("#step-back");
        page.awaitStep(1);

        browser.element("#step").sendKeys(Keys.chord(Keys.CONTROL, "a"), "12", Keys.ENTER);
        browser.awaitText("#events button", "Link Buda–Pest failed at step 10"::equals);
        browser.awaitAddress("step=12");

        browser.element("#step").sendKeys("0", Keys.ENTER);
        page.awaitStep(100);
        assertThat(browser.text(".notice")).isEqualTo("There is no step 120. They go from 0 to 100.");
    }

    @Test
    void nextFailureGoesFromOneToTheNextAndKeepsTheFocusAfterTheLast() {
        page.open("dataset=cuts");
        List<Integer> stops = new ArrayList<>();

        for (int press = 0; press < 4; press++) {
            browser.element("#next-failure").sendKeys(Keys.ENTER);
            stops.add(page.step());
        }

        assertThat(stops).containsExactly(10, 60, 65, 65);
        assertThat(browser.element("#next-failure").getDomAttribute("aria-disabled"))
                .isEqualTo("true");
        assertThat(browser.focus()).isEqualTo("next-failure");
    }

    @Test
    void aClickOnAnEventsBarGoesToItsStart() {
        page.open("dataset=cuts");
        WebElement bars = browser.element("#bars");
        int width = bars.getSize().getWidth();
        int firstLane = 2 - bars.getSize().getHeight() / 2;

        browser.hands()
                .moveToElement(bars, width * (45 - 50) / 100, firstLane)
                .click()
                .perform();
        page.awaitStep(40);
        browser.hands()
                .moveToElement(bars, width * (25 - 50) / 100, firstLane)
                .click()
                .perform();
        page.awaitStep(10);
    }

    @Test
    void onAPhoneTheControlsAreInViewBesideEitherMap() {
        browser.asPhone(() -> {
            page.open("dataset=cuts");
            for (String map : List.of("map-0", "map-1")) {
                Object hidden = browser.script("""
                        document.getElementById(arguments[0]).scrollIntoView({block: "center"});
                        return [...document.querySelectorAll(".timeline :is(button, input, select)")].filter((control) => {
                          const {left, right, top, bottom} = control.getBoundingClientRect();
                          const middle = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
                          return left < 0 || right > 390 || bottom > innerHeight || !control.contains(middle);
                        }).map((control) => control.id);
                        """, map);
                assertThat(hidden).as(map).isEqualTo(List.of());
            }
            assertThat(browser.script("return document.documentElement.scrollWidth"))
                    .isEqualTo(390L);
        });
    }

    @Test
    void theKeyboardsFocusOutlivesAnotherEpisodeDatasetAndColourScheme() throws Exception {
        served.make(SWEEP.formatted("other", 10));
        page.open("dataset=cuts&episode=0");
        browser.awaitText("#episode-menu option", options -> options.contains("|1: "));

        browser.element("#episode-menu").sendKeys(Keys.ARROW_DOWN);
        browser.awaitAddress("episode=1");
        page.awaitFigures();
        assertThat(browser.focus()).isEqualTo("episode-menu");

        browser.script("document.getElementById('slider').focus(); window.before = document.activeElement");
        browser.preferDark(true);
        patiently().until(() -> browser.script("return before.isConnected").equals(false));
        page.awaitFigures();
        assertThat(browser.focus()).isEqualTo("slider");
        browser.preferDark(false);

        browser.awaitText("#source option", options -> options.contains("other, replay"));
        patiently().untilAsserted(() -> browser.element("#source").sendKeys("other"));
        browser.awaitAddress("dataset=other");
        page.awaitFigures();
        assertThat(browser.focus()).isEqualTo("source");
    }

    @Test
    void everyRouterHasItsOwnColourWhicheverIsShownFirst() throws Exception {
        List<String> own = IntStream.range(0, 12).mapToObj(i -> "mine" + i).toList();
        List<String> routers = new ArrayList<>(List.of("shortest_path", "ecmp", "adaptive", "inverse_capacity"));
        routers.addAll(own);
        served.make("""
                name: many
                steps: 2
                replicates: 1
                routers: %s
                design: {topology: grid, size: 4}
                levels: {router: {%s}}
                """.formatted(
                routers, own.stream().map(name -> name + ": {weights: random}").collect(Collectors.joining(", "))));
        String colour = "return getComputedStyle(document.querySelector('.panel .key path')).stroke";
        page.open("dataset=many&left=mine7");
        Object alone = browser.script(colour);

        List<Object> colours = new ArrayList<>();
        for (String router : routers) {
            browser.set("#left", router);
            colours.add(browser.script(colour));
        }

        assertThat(colours)
                .doesNotHaveDuplicates()
                .allMatch(each -> each.toString().startsWith("rgb("));
        assertThat(colours.get(routers.indexOf("mine7"))).isEqualTo(alone);
    }

    @Test
    void theEpisodeMenuHasPagesPastFiveHundred() throws Exception {
        Dataset large = served.claim("""
                name: large
                steps: 2
                replicates: 1100
                episodes_per_shard: 10
                routers: [shortest_path, ecmp]
                design: {topology: grid, size: 4, traffic_profile: poisson, load_level: light, dynamics_level: static}
                """);
        IntStream.of(49, 50, 109).forEach(shard -> Shards.simulate(large, shard));
        large.refreshManifest();
        browser.go("#/network?dataset=large&episode=495");
        awaitListed(490, "Lists 0–499 of 1,100");

        browser.click("#episodes-later");
        awaitListed(500, "Lists 500–999 of 1,100");
        assertThat(browser.text("#episode-menu :checked")).isEqualTo("Choose an episode");
        browser.click("#episodes-later");
        awaitListed(1090, "Lists 1,000–1,099 of 1,100");

        browser.set("#episode-menu", 1099);
        browser.awaitAddress("episode=1099");
        page.awaitFigures();
        browser.script("history.back()");
        awaitListed(490, "Lists 0–499 of 1,100");
        assertThat(browser.text("#episode-menu :checked")).startsWith("495: grid 4");
    }

    /** Waits for the menu to offer one shard's ten episodes. */
    private static void awaitListed(int first, String range) {
        String ids =
                IntStream.range(first, first + 10).mapToObj(Integer::toString).collect(Collectors.joining("|"));
        browser.awaitText(
                "#episode-menu :not([value=''])",
                text -> text.replaceAll(":[^|]*", "").equals(ids));
        assertThat(browser.text("#episodes-listed")).isEqualTo(range);
    }
}
