package io.netloom.console.experiment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

/** Placed failures beside their healthy twins, after a warm-up, under both engines. */
class TwinsTest extends UnderBothEngines {

    private static final String TWINS = """
        engine: %s
        steps: 150
        warmup_steps: 40
        episodes_per_shard: 3
        routers: [spray, adaptive, varied]
        paired: [dynamics_level, load_level]
        design: {topology: waxman, size: 10, load_level: [light, heavy], dynamics_level: [static, cut]}
        levels:
          router: {varied: {weights: random}}
          dynamics_level: {cut: {events: [{kind: link_failure, link: busiest, start: 60, end: 100}]}}
        """;

    @Test
    void twinsHaveEqualRowsUntilTheFirstEventAndEqualArrivalsThroughout() throws Exception {
        Study run = files.run(TWINS.formatted(engine));
        String differing = """
            with rows as (select replicate, load_level, t.* exclude (episode_id) from $%s t join $episodes using (episode_id))
            select min(step) from (select *, count(*) twins from rows group by all) where twins <> 2
            """;

        for (String table : List.of("network_telemetry", "link_telemetry", "flow_telemetry")) {
            assertThat(run.number(differing.formatted(table))).as(table).isBetween(60.0, 64.0);
        }
        assertThat(run.number("""
            select count(*) from (select distinct replicate, load_level, step, flow, offered, mmpp_state from $flow_telemetry join $episodes using (episode_id))
            """)).isEqualTo(3 * 2 * 150 * 8);
        assertThat(run.number(
                        "select count(distinct (edge_u, edge_v, capacity, flow_source, flow_sink)) from $episodes"))
                .isEqualTo(3);
    }

    @Test
    void infoGivesTheFailuresPairedEffectThatASecondReaderFinds() throws Exception {
        Study run = files.run(TWINS.formatted(engine));
        String effect = """
            with losses as (from $router_summary join $episodes using (episode_id) where router = 'spray')
            select avg(hit.loss_ratio::double - well.loss_ratio) from losses hit join losses well using (replicate, load_level)
            where hit.dynamics_level = 'cut' and well.dynamics_level = 'static'
            """;
        JsonNode cut = run.routers("--baseline", "static").get(3);

        assertThat(cut.toString()).contains("\"level\":\"cut\"", "\"router\":\"spray\"");
        assertThat(cut.at("/difference/loss_ratio/n").asInt()).isEqualTo(6);
        assertThat(cut.at("/difference/loss_ratio/mean").asDouble())
                .isNotZero()
                .isCloseTo(run.number(effect), within(1e-7));
        assertThat(run.routers("--baseline", "static", "--by", "load_level")
                        .at("/9/difference/loss_ratio/mean")
                        .asDouble())
                .isCloseTo(run.number(effect + " and load_level = 'heavy'"), within(1e-7));
        assertThat(run.info("--baseline", "load_level=Light").out())
                .contains("Each episode minus its twin with load_level light");
        assertThat(run.info("--baseline", "waxman").err())
                .contains("\"waxman\" is a level of topology, which the sweep does not list in `paired`");
    }

    @Test
    void summariesAreTheTelemetrySummedFromTheWarmUpOn() throws Exception {
        Study run = files.run(TWINS.formatted(engine));
        String summed = """
            select episode_id, router, sum(offered) offered, sum(delivered) delivered, sum(dropped) dropped, sum(route_changes) route_changes
            from $%s group by all order by all
            """;

        assertThat(run.rows(summed.formatted("router_summary")))
                .isEqualTo(run.rows(summed.formatted("network_telemetry where step >= 40")))
                .isNotEqualTo(run.rows(summed.formatted("network_telemetry")));
        assertThat(run.number("""
            select max(abs(mean / mean_delay - 1)) from $router_summary join (
              select episode_id, router, sum(mean_delay * delivered) / sum(delivered) mean from $network_telemetry
              where step >= 40 and delivered > 0 group by all) using (episode_id, router)
            """)).isLessThan(1e-5);
    }

    /** Only A to B to D carries traffic, and B to D has a second flow. The nodes are numbered A, B, D, C. */
    @Test
    void eventsFallWhereAndWhenTheyAreToldOrAreDrawnWithinTheirRanges() throws Exception {
        Study run = files.with("tm.csv", "A,D,1 / B,D,1").run("""
            engine: %s
            steps: 50
            replicates: 20
            routers: ecmp
            design: {topology: net, dynamics_level: [placed, drawn]}
            levels:
              topology: {net: {file: net.csv, demands: tm.csv}}
              dynamics_level:
                placed:
                  events:
                    - {kind: node_failure, node: busiest, start: 30}
                    - {kind: link_failure, link: busiest, start: 20, lasts: 100}
                    - {kind: link_degradation, link: [D, C], factor: 0.25, start: 0, end: 7}
                drawn:
                  events:
                    - {kind: link_degradation, link: used, factor: [0.2, 0.4], start: [10, 12], lasts: [5, 6]}
                    - {kind: link_failure, link: used, start: 40}
            """.formatted(engine));
        String drawn =
                "select distinct %s from $events where episode_id %% 2 = 1 and kind = 'link_degradation' order by 1";

        assertThat(
                        run.rows(
                                "select concat_ws(' ', kind, start, \"end\", node, edge_u, edge_v, factor) e from $events where episode_id = 0"))
                .extracting(row -> row.get("e").asText())
                .containsExactly(
                        "link_degradation 0 7 -1 2 3 0.25",
                        "link_failure 20 50 -1 1 2 0.0",
                        "node_failure 30 50 1 -1 -1 0.0");
        assertThat(run.numbers(drawn.formatted("start"))).containsExactly(10, 11, 12);
        assertThat(run.numbers(drawn.formatted("\"end\" - start"))).containsExactly(5, 6);
        assertThat(run.numbers(drawn.formatted("10 * edge_u + edge_v"))).containsExactly(1, 12);
        assertThat(DoubleStream.of(run.numbers(drawn.formatted("factor"))))
                .hasSize(20)
                .allMatch(factor -> factor >= 0.2 && factor <= 0.4);
        assertThat(
                        run.numbers(
                                "select distinct count(distinct edge_u) from $events where episode_id % 2 = 1 group by episode_id"))
                .containsExactly(2);
    }
}
