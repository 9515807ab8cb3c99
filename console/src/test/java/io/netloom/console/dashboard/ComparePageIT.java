package io.netloom.console.dashboard;

import static io.netloom.console.dashboard.ServedPipeline.SWEEP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import io.netloom.console.system.Commands;
import io.netloom.console.tap.Sql;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The Compare view in Chromium. */
class ComparePageIT {

    @TempDir
    static Path folder;

    private static ServedPipeline served;
    private static Browser browser;
    private static String link;

    @BeforeAll
    static void start() throws Exception {
        served = new ServedPipeline(folder);
        browser = served.browser;
        link = served.link;
    }

    @AfterAll
    static void stop() {
        try (ServedPipeline started = served) {}
    }

    @AfterEach
    void theConsoleHasNoErrors() throws Exception {
        served.endTest();
    }

    @Test
    void theComparisonGrowsAsShardsCommit() throws Exception {
        served.submit(SWEEP.formatted("growing", 40), "40");
        browser.awaitText(".run:first-child h2", "growing"::equals);
        browser.open(link + "#/compare?dataset=growing");

        browser.awaitText("#coverage", text -> text.matches("[12] of 3 .*"));
        browser.awaitText("#coverage", "3 of 3 episodes committed"::equals);

        JsonNode delay = new Sql(folder.resolve("out/growing"))
                .rows("select avg(mean_delay) as mean from $router_summary where router = 'potential'")
                .get(0);
        assertThat(Double.parseDouble(browser.text("#mean_delay [data-router=potential] .mean")))
                .isCloseTo(delay.get("mean").asDouble(), within(0.0051));
        JsonNode asked = Commands.run("info", folder.resolve("out/growing"), "--json")
                .json()
                .at("/routers/0/busiest_link/mean");
        assertThat(browser.text("#busiest_link [data-router] td"))
                .isEqualTo(Math.round(100 * asked.asDouble()) + "|one|3|adapts|several|\u2013");
    }

    @Test
    void transfersAreComparedBySizeAndRouterAndTheirHostsAreDrawn() throws Exception {
        served.submit("""
                name: racks
                engine: packet
                steps: 40
                replicates: 1
                routers: [ecmp, spray]
                design: {topology: leaf_spine, size: 6, traffic_profile: web, load_level: light}
                network: {delays: 100us, hosts: {per_edge_node: 2, rate: 100Mbps, delay: 10us}}
                levels: {traffic_profile: {web: {transport: cubic, transfer_size: {table: [[0B, 0], [20kB, 100]]}}}}
                """, "");
        browser.awaitText(".run:first-child :is(h2, .state)", "racks|done"::equals);
        JsonNode small = new Sql(folder.resolve("out/racks")).rows("""
                select 100 * avg(isnan(slowdown)::int) as unfinished, median(slowdown) filter (not isnan(slowdown)) as median,
                    quantile_cont(slowdown, 0.99) filter (not isnan(slowdown)) as p99
                from $transfers where router = 'spray' and bytes <= 10000
                """).get(0);

        browser.open(link + "#/compare?dataset=racks");
        browser.awaitText("#coverage", "1 of 1 episodes committed"::equals);
        for (String figure : List.of("unfinished", "median", "p99")) {
            String shown = browser.text("#slowdown [data-router=spray][data-size='up to 10 kB'] ." + figure);
            double exact = small.get(figure).asDouble();
            assertThat(Double.parseDouble(shown.replace("%", ""))).isCloseTo(exact, within(0.005 + 0.01 * exact));
        }

        browser.open(link + "#/network?dataset=racks&episode=0&step=30&node=13");
        browser.awaitText(".readout .queue", queues -> queues.matches("\\d+\\|\\d+"));
    }
}
