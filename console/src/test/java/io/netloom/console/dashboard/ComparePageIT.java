package io.netloom.console.dashboard;

import static io.netloom.console.dashboard.ServedPipeline.SWEEP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import io.netloom.console.system.Commands;
import io.netloom.console.system.Shards;
import io.netloom.console.tap.Sql;
import io.netloom.dataset.Dataset;
import io.netloom.dataset.store.DatasetKeys;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The Compare view in Chromium. */
class ComparePageIT {
    /** Each episode is a shard: 0 and 2 are healthy, and 1 and 3 their twins with a cut. */
    private static final String TWINS = """
            name: %s
            steps: 100
            replicates: 2
            episodes_per_shard: 1
            routers: [shortest_path, adaptive]
            design: {topology: cities, traffic_profile: poisson, load_level: heavy, dynamics_level: [static, cut]}
            paired: [dynamics_level]
            levels:
              topology: {cities: {file: cities.gml}}
              dynamics_level: {cut: {events: [{kind: link_failure, link: busiest, start: 10}]}}
            """;

    @AutoClose
    private static ServedFiles served;

    private static Browser browser;
    private static Sql first;
    private static Sql twins;

    @BeforeAll
    static void start(@TempDir Path folder) throws Exception {
        served = new ServedFiles(folder);
        browser = served.browser;
        first = served.make(SWEEP.formatted("first", 40));
        twins = served.make(TWINS.formatted("twins"));
        served.load("");
    }

    @AfterEach
    void theConsoleHasNoErrors() {
        served.endTest();
    }

    @Test
    void theComparisonGrowsAsShardsCommit() throws Exception {
        Dataset growing = served.claim(SWEEP.formatted("growing", 40));
        browser.go("#/compare?dataset=growing");
        browser.awaitText(".empty", "No episode of \"growing\" is committed yet."::equals);

        for (int shard = 0; shard < 3; shard++) {
            Shards.simulate(growing, shard);
            growing.refreshManifest();
            browser.awaitText("#coverage", (shard + 1 + " of 3 episodes committed")::equals);
        }

        assertDelay(new Sql(served.output.resolve("growing")), "shortest_path");
        JsonNode asked = Commands.run("info", served.output.resolve("growing"), "--json")
                .json()
                .at("/routers/0/busiest_link/mean");
        assertThat(browser.text("#busiest_link [data-router] td"))
                .isEqualTo(Math.round(100 * asked.asDouble()) + "|one|3|adapts|several|–");
    }

    @Test
    void transfersAreComparedBySizeAndRouterAndDelaysInMilliseconds() throws Exception {
        Sql racks = served.make("""
                name: racks
                engine: packet
                steps: 40
                replicates: 1
                routers: [ecmp, spray]
                design: {topology: leaf_spine, size: 6, traffic_profile: web, load_level: light}
                network: {delays: 100us, hosts: {per_edge_node: 2, rate: 100Mbps, delay: 10us}}
                levels: {traffic_profile: {web: {transport: cubic, transfer_size: {table: [[0B, 0], [20kB, 100]]}}}}
                """);
        JsonNode small = racks.rows("""
                select 100 * avg(isnan(slowdown)::int) as unfinished, median(slowdown) filter (not isnan(slowdown)) as median,
                    quantile_cont(slowdown, 0.99) filter (not isnan(slowdown)) as p99
                from $transfers where router = 'spray' and bytes <= 10000
                """).get(0);
        JsonNode delay = racks.rows("select 1e3 * avg(mean_delay) as ms from $router_summary where router = 'spray'")
                .get(0);

        browser.asPhone(() -> {
            browser.go("#/compare?dataset=racks");
            browser.awaitText("#coverage", "1 of 1 episodes committed"::equals);
            assertThat(browser.script("return document.documentElement.scrollWidth"))
                    .isEqualTo(390L);
        });

        for (String figure : List.of("unfinished", "median", "p99")) {
            double exact = small.get(figure).asDouble();
            assertThat(number("#slowdown [data-router=spray][data-size='up to 10 kB'] ." + figure))
                    .isCloseTo(exact, within(0.005 + 0.01 * exact));
        }
        assertThat(number("#mean_delay [data-router=spray] .mean"))
                .isCloseTo(delay.get("ms").asDouble(), within(0.00051));
    }

    @Test
    void aDatasetThatCannotBeLoadedShowsNoTableUntilItComesByItself() throws Exception {
        browser.go("#/compare?dataset=first");
        browser.awaitText("#coverage", "3 of 3 episodes committed"::equals);
        assertDelay(first, "shortest_path");

        served.proxy.hold("/twins/");
        browser.set("#dataset", "twins");
        assertThat(browser.text("#coverage, .empty:not([hidden]), table")).isEqualTo("|Loading…");

        served.proxy.fail();
        browser.awaitText(".error", "Cannot load the comparison of twins: The store is away. Trying again…"::equals);
        assertThat(browser.text("#coverage, table")).isEmpty();

        served.proxy.mend();
        browser.awaitText("#coverage, .error", "4 of 4 episodes committed|"::equals);
        assertDelay(twins, "shortest_path");
    }

    @Test
    void whatTheAddressNamesButDoesNotExistOrCannotBeReadIsSaid() throws Exception {
        browser.go("#/compare?dataset=gone");
        browser.awaitText(".error, .empty:not([hidden])", "There is no dataset \"gone\"."::equals);

        browser.go("#/compare?dataset=first&baseline=ospf");
        browser.awaitText(".error", text -> text.startsWith("this dataset has no router \"ospf\"."));
        browser.set("#baseline", "potential");
        browser.awaitText("#coverage, .error", "3 of 3 episodes committed|"::equals);

        Path broken = served.make(SWEEP.formatted("unsound", 10)).dataset();
        Files.writeString(broken.resolve(DatasetKeys.CLAIM), "{");
        Files.delete(broken.resolve(DatasetKeys.MANIFEST));
        browser.go("#/compare?dataset=unsound");
        browser.awaitText(".error", text -> text.startsWith("The dataset \"unsound\" cannot be read: "));
        assertThat(browser.text("#dataset :checked")).isEqualTo("unsound, unreadable");
    }

    @Test
    void switchingBetweenNetworkAndCompareKeepsTheDatasetAndThePlaceInIt() {
        var replay = new ReplayPage(browser);
        replay.open("dataset=twins&episode=3");
        replay.seek(42);

        browser.click("nav a:last-child");
        browser.awaitText("#dataset :checked, #coverage", "twins|4 of 4 episodes committed"::equals);
        browser.click("nav a:nth-child(2)");
        replay.awaitStep(42);
        browser.awaitAddress("dataset=twins&episode=3");

        browser.click("nav a:last-child");
        browser.set("#dataset", "first");
        browser.click("nav a:nth-child(2)");
        browser.awaitText("#source :checked", "first, replay"::equals);
        replay.awaitStep(0);
    }

    @Test
    void aFailureStandsBesideItsHealthyTwin() throws Exception {
        browser.go("#/compare?dataset=twins");
        browser.awaitText("#baseline option", text -> text.contains("|twin with dynamics_level static|"));

        browser.set("#baseline", "dynamics_level=static");

        browser.awaitText("#mean_delay tbody th", "shortest_path|static|cut|adaptive|static|cut"::equals);
        double cost = twins.rows("""
                select avg(mean_delay) filter (episode_id % 2 = 1) - avg(mean_delay) filter (episode_id % 2 = 0) as cost
                from $router_summary where router = 'adaptive'
                """).get(0).get("cost").asDouble();
        assertThat(Math.abs(cost)).isGreaterThan(0.02);
        assertThat(number("#mean_delay [data-router=adaptive][data-twin=cut] b"))
                .isCloseTo(cost, within(0.0051));
        assertThat(browser.text("#mean_delay [data-twin=static] .difference")).isEqualTo("baseline|baseline");
    }

    @Test
    void aFailureWhoseTwinIsNotCommittedIsNotCalledTheBaseline() throws Exception {
        Dataset half = served.claim(TWINS.formatted("half"));
        Shards.simulate(half, 1);
        half.refreshManifest();

        browser.go("#/compare?dataset=half&baseline=static");

        browser.awaitText("#loss_ratio .difference", "no twin yet|no twin yet"::equals);
        assertThat(browser.text("#baseline :checked")).isEqualTo("twin with dynamics_level static");
    }

    private static void assertDelay(Sql dataset, String router) throws Exception {
        JsonNode delay = dataset.rows(
                        "select avg(mean_delay) as mean from $router_summary where router = '" + router + "'")
                .get(0);
        assertThat(number("#mean_delay [data-router=" + router + "] .mean"))
                .isCloseTo(delay.get("mean").asDouble(), within(0.0051));
    }

    private static double number(String selector) {
        return Double.parseDouble(browser.text(selector).replace("%", "").replace('−', '-'));
    }
}
