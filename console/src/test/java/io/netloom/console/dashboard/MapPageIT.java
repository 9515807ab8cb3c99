package io.netloom.console.dashboard;

import static io.netloom.console.dashboard.Browser.patiently;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.netloom.console.tap.Sql;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.PointerInput;
import org.openqa.selenium.interactions.Sequence;
import org.openqa.selenium.interactions.WheelInput;

/** A replay's map in Chromium: its names, its layout, and how it is zoomed. */
class MapPageIT {
    private static final String SMALL = """
            name: %s
            steps: 2
            replicates: 1
            routers: [shortest_path, ecmp]
            design: {traffic_profile: poisson, load_level: light, dynamics_level: static, %s}
            """;

    /** 8 leaves with 8 hosts each, and 4 spines. Their queues fill with acknowledgements. */
    private static final String RACKS = """
            name: racks
            engine: packet
            steps: 30
            replicates: 1
            routers: [ecmp, spray]
            design: {topology: leaf_spine, size: 12, traffic_profile: bulk, load_level: heavy, dynamics_level: static}
            network:
              rates: 100Mbps
              delays: 10us
              hosts: {per_edge_node: 8, rate: 100Mbps, delay: 10us}
              ports: [{scheduler: fifo, buffer: 15kB}]
            levels: {traffic_profile: {bulk: {transport: cubic, transfer_size: 100kB}}}
            """;

    @AutoClose
    private static ServedFiles served;

    private static Browser browser;
    private static ReplayPage page;
    private static Sql racks;

    @BeforeAll
    static void start(@TempDir Path folder) throws Exception {
        served = new ServedFiles(folder);
        browser = served.browser;
        page = new ReplayPage(browser);
        served.make(SMALL.formatted("cities", "topology: cities") + "levels: {topology: {cities: {file: cities.gml}}}");
        served.make(SMALL.formatted("crowd", "topology: barabasi_albert, size: 400"));
        served.make(SMALL.formatted("tree", "topology: fat_tree, size: 320"));
        racks = served.make(RACKS);
        served.load("");
    }

    @AfterEach
    void theConsoleHasNoErrors() {
        served.endTest();
    }

    @Test
    void aFilesNamesAreOnTheMapAsTextAndRepeatedOnesAreToldApart() {
        page.open("dataset=cities");

        assertThat(page.labels()).containsExactlyInAnyOrder("Oslo #0", "Zürich", "Buda", "Pest", "<b>Riga", "Oslo #5");
    }

    @Test
    void aNodeIsFoundByItsNameOrPartOfItOrItsNumber() {
        page.open("dataset=cities&node=Pest");
        assertThat(described()).isEqualTo("Pest (node 3)");

        Map<String, String> found =
                Map.of("zurich", "Zürich (node 1)", "RIG", "<b>Riga (node 4)", "2", "Buda (node 2)", "#5", "Oslo #5");
        found.forEach((words, node) -> {
            browser.set("#node", words);
            assertThat(described()).isEqualTo(node);
        });

        browser.set("#node", "oslo");
        assertThat(browser.text("#found")).isEqualTo("2 match: Oslo #0, Oslo #5");
        browser.set("#node", "Rome");
        assertThat(browser.text("#found")).isEqualTo("There is no node \"Rome\" among these 6.");
        browser.set("#node", "bud");
        browser.awaitAddress("node=bud");
    }

    @Test
    void whereAFileNamesItsNodesByNumbersTheBoxTakesItsNamesAndTheAddressTheDatasets() throws Exception {
        Files.writeString(served.output.resolveSibling("ring.csv"), "source,target\n1,2\n2,3\n3,4\n4,1\n");
        served.make(SMALL.formatted("ring", "topology: ring") + "levels: {topology: {ring: {file: ring.csv}}}");

        page.open("dataset=ring&node=2");
        assertThat(described()).isEqualTo("3 (node 2)");

        browser.set("#node", "2");
        assertThat(described()).isEqualTo("2 (node 1)");
        browser.awaitAddress("node=1");
    }

    @Test
    void aFoundNodeIsBroughtIntoViewAndAClickOnItPicksIt() {
        page.open("dataset=crowd&zoom=16_0_0");
        browser.set("#node", "0");
        browser.awaitText(".labels .picked", "0|0"::equals);
        browser.set("#node", "");

        browser.hands().moveToElement(browser.element("#map-1")).click().perform();

        browser.awaitAddress("node=0");
    }

    @Test
    void hostsAndLayersAreNamedAndABufferInBytesHasNoLimitInPackets() throws Exception {
        JsonNode over = racks.rows("""
                from (select step, unnest(range(76)) as node, unnest(queue_depth) as queue, unnest(node_buffer) as buffer
                      from $network_telemetry, $episodes where router = 'ecmp')
                where node >= 12 and queue > buffer order by queue desc, step, node limit 1
                """).get(0);
        int host = over.get("node").asInt();

        page.open("dataset=racks&step=%s&node=%d".formatted(over.get("step"), host));

        assertThat(browser.text(".panel:first-child .readout"))
                .startsWith("host %d at leaf %d holds %s packets in 15 kB of buffer and dropped"
                        .formatted(host, (host - 12) / 8, over.get("queue")));
        assertThat(browser.text(".stage .legend")).contains("full, at the mean packet size");
        assertThat(page.labels()).contains("leaf 0", "leaf 7", "spine 8", "spine 11");
        browser.set("#node", "leaf 3");
        assertThat(browser.text(".panel:first-child .readout")).contains("in 180 kB of buffer");
    }

    /** The canvas keeps no shapes, so this asks the page's own modules where they put them. */
    @Test
    void noTwoNodesOverlapAtAnySizeOrZoomEvenIfTheyAreStoredInOneCorner() {
        Object overlaps = browser.script("""
                const { Network } = await import("./network/network.js");
                const { Placement } = await import("./network/placement.js");
                const episodes = {};
                for (const name of ["cities", "crowd", "tree", "racks"]) {
                  episodes[name] = await (await fetch(`api/datasets/${name}/episodes/0`)).json();
                }
                const corner = episodes.crowd.node_x.map((_, node) => (node === 0 ? 1 : 0));
                episodes.heap = { ...episodes.crowd, node_x: corner, node_y: corner };
                const overlaps = [];
                for (const [name, episode] of Object.entries(episodes)) {
                  for (const [width, height] of [[340, 340], [640, 470]]) {
                    const placement = new Placement(new Network(episode), width, height);
                    for (const zoom of [1, 3]) {
                      const { x, y, radius: r } = placement.seenBy({ zoom, left: 0, top: 0 });
                      const inside = (i) => r[i] > 0.5 && x[i] > r[i] && y[i] > r[i] && x[i] < zoom * width && y[i] < zoom * height;
                      const apart = (i) => x.every((_, j) => j >= i || Math.hypot(x[i] - x[j], y[i] - y[j]) > 1.5 * (r[i] + r[j]));
                      if (!x.every((_, i) => inside(i) && apart(i))) overlaps.push(`${name} ${width} ${zoom}`);
                    }
                  }
                }
                return overlaps;
                """);

        assertThat(overlaps).isEqualTo(List.of());
    }

    @Test
    void labelsNeverTouchAndMoreAppearWithZoom() {
        page.open("dataset=racks");
        List<String> whole = page.labels();
        assertThat(labelsThatTouch()).isEqualTo(List.of());

        page.open("dataset=racks&zoom=8_0.4_0.875");

        assertThat(page.labels()).anyMatch(label -> label.startsWith("host") && !whole.contains(label));
        assertThat(labelsThatTouch()).isEqualTo(List.of());
        page.open("dataset=crowd&zoom=2_0.25_0.25");
        assertThat(page.labels()).hasSizeGreaterThan(20);
        assertThat(labelsThatTouch()).isEqualTo(List.of());
    }

    @Test
    void theWheelADragTheButtonsAndTheKeysMoveBothMapsAlike() {
        page.open("dataset=crowd");
        WebElement map = browser.element("#map-0");
        String whole = drawn();

        browser.hands()
                .scrollFromOrigin(WheelInput.ScrollOrigin.fromElement(map), 0, -240)
                .perform();
        browser.awaitAddress("zoom=2_");
        String zoomed = drawn();
        browser.hands()
                .moveToElement(map)
                .clickAndHold()
                .moveByOffset(60, 40)
                .release()
                .perform();
        String dragged = drawn();
        assertThat(browser.text(".labels .picked")).isEmpty();
        browser.element("#map-1").sendKeys(Keys.ARROW_LEFT);
        String panned = drawn();
        browser.element("#map-1").sendKeys("+");
        browser.awaitAddress("zoom=3.2_");
        browser.click("#zoom-out");
        browser.awaitAddress("zoom=2_");
        browser.click("#zoom-in");
        browser.awaitAddress("zoom=3.2_");
        browser.click("#zoom-whole");

        assertThat(List.of(whole, zoomed, dragged, panned)).doesNotHaveDuplicates();
        assertThat(drawn()).isEqualTo(whole);
    }

    @Test
    void onAPhoneTwoFingersZoomAndOneStillScrollsThePage() {
        browser.asPhone(() -> {
            page.open("dataset=crowd");
            WebElement map = browser.element("#map-0");

            browser.perform(finger("a", map, -30, 0, -90, 0), finger("b", map, 30, 0, 90, 0));
            browser.awaitAddress("zoom=3_");
            assertThat(browser.script("return visualViewport.scale === 1 && scrollY === 0"))
                    .isEqualTo(true);

            browser.perform(finger("a", map, 0, 100, 0, -100));
            patiently().until(() -> browser.script("return scrollY > 50").equals(true));
        });
    }

    /** A finger's stroke between two places, which are counted from the map's middle. */
    private static Sequence finger(String name, WebElement map, int fromX, int fromY, int toX, int toY) {
        var finger = new PointerInput(PointerInput.Kind.TOUCH, name);
        var middle = PointerInput.Origin.fromElement(map);
        return new Sequence(finger, 0)
                .addAction(finger.createPointerMove(Duration.ZERO, middle, fromX, fromY))
                .addAction(finger.createPointerDown(0))
                .addAction(
                        finger.createPointerMove(Duration.ofMillis(100), middle, (fromX + toX) / 2, (fromY + toY) / 2))
                .addAction(finger.createPointerMove(Duration.ofMillis(100), middle, toX, toY))
                .addAction(finger.createPointerUp(0));
    }

    private static String described() {
        return browser.text(".panel:first-child .readout .node");
    }

    /** The labels with their places, which must be the same on both maps. */
    private static String drawn() {
        var both = (List<?>) browser.script("return [...document.querySelectorAll('.labels')].map((e) => e.innerHTML)");
        assertThat(both.get(1)).isEqualTo(both.get(0));
        return both.get(0).toString();
    }

    /** By the distance of their baselines, since a line's height has blank space above and below its letters. */
    private static Object labelsThatTouch() {
        return browser.script("""
                const labels = [...document.querySelectorAll(".panel:first-child .labels text")];
                const boxes = labels.map((label) => label.getBBox());
                const touch = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && Math.abs(a.y - b.y) < 11;
                return labels.filter((_, i) => boxes.some((box, j) => j < i && touch(box, boxes[i]))).map((e) => e.textContent);
                """);
    }
}
