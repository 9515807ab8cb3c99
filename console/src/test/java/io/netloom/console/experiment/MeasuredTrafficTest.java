package io.netloom.console.experiment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Demands that count as they are given, and series of them, under both engines. */
class MeasuredTrafficTest extends UnderBothEngines {

    private static final String SERIES = """
        engine: %s
        design: {topology: net, traffic_profile: %s, load_level: light, dynamics_level: static}
        replicates: %s
        steps: 1000
        warmup_steps: 500
        routers: [spray, ecmp]
        levels: {topology: {net: {file: net.csv, demands: tm.csv, steps_per_matrix: 400}}}
        """;

    @Test
    void demandsEightTimesAsLargeOfferEightTimesThePacketsUnlessTheyAreCalibrated() throws Exception {
        String sweep =
                "{engine: %s, steps: 20000, replicates: 1, routers: ecmp, network: {calibrate: %s}, telemetry: {tracked_flows: 0}, design: {topology: net, traffic_profile: poisson}, levels: {topology: {net: {file: net.csv, demands: tm.csv}}}}";
        List<JsonNode> flows = new ArrayList<>();
        for (String calibrate : List.of("none", "spray")) {
            for (int megabits : List.of(6, 48)) {
                flows.addAll(files.with("tm.csv", "source,target,demand_mbps / A,D," + megabits)
                        .run(sweep.formatted(engine, calibrate))
                        .rows("select mean_rate, offered from $flow_summary"));
            }
        }

        // The link of 100 Mbit/s carries the slotted engine's 32 packets a step.
        assertThat(flows.get(0).get("mean_rate").floatValue()).isEqualTo(engine.equals("packet") ? 6e6f : 1.92f);
        assertThat(flows.get(1).get("offered").asDouble()
                        / flows.get(0).get("offered").asDouble())
                .isCloseTo(8, withinPercentage(3));
        assertThat(flows.get(3)).isEqualTo(flows.get(2));
    }

    @Test
    void eachFlowFollowsItsMatricesAndOneFactorScalesThemAll() throws Exception {
        Study run = series().run(SERIES.formatted(engine, "poisson", 4));
        String expected = engine.equals("packet") ? "rate * 0.001 / 12000" : "rate";
        String byMatrix = """
            select sum(offered) as offered, sum(%s) as expected from $flow_telemetry t
            asof join $demands d on t.episode_id = d.episode_id and t.flow = d.flow and t.step >= d.step
            where router = 'spray' group by t.episode_id, t.flow, matrix
            """.formatted(expected);

        assertThat(run.rows(byMatrix))
                .hasSize(4 * 3 * 2)
                .allSatisfy(row -> assertThat(row.get("offered").asDouble())
                        .isCloseTo(
                                row.get("expected").asDouble(),
                                within(4 * Math.sqrt(row.get("expected").asDouble()))));
        double[] factors = run.numbers("select rate / (matrix + 10) from $demands where flow = 0");
        assertThat(factors).hasSize(12).containsOnly(new double[] {factors[0]}, within(1e-6 * factors[0]));
        assertThat(run.numbers("select matrix from $demands where flow = 0 order by episode_id, step"))
                .containsExactly(0, 1, 2, 14, 15, 16, 17, 18, 19, 3, 4, 5);
        // After the warm-up, the second matrix holds for 300 steps, and the third for 200.
        assertThat(run.number("select flow_mean_rate[1] from $episodes where episode_id = 0"))
                .isCloseTo(factors[0] * (11 * 0.6 + 12 * 0.4), withinPercentage(1e-3));
        assertThat(run.number("select count(distinct offered) from $router_summary where episode_id = 0"))
                .isOne();
    }

    @Test
    void moreReplicatesLeaveTheEarlierEpisodesRowsAsTheyWere() throws Exception {
        String rows = "from $network_telemetry where episode_id < 3 order by all";

        assertThat(series().run(SERIES.formatted(engine, "bursty", 5)).rows(rows))
                .isEqualTo(series().run(SERIES.formatted(engine, "bursty", 3)).rows(rows));
    }

    @Test
    void aStretchWithNoTrafficAndATopologyWithNoSeriesDoNoHarm() throws Exception {
        Study run = files.with("tm.csv", matrices(matrix -> matrix < 14 ? "5,1" : "0,0"))
                .run(SERIES.formatted(engine, "bursty", 2)
                        .replace("topology: net", "topology: [grid, net], size: 4")
                        .replace("[spray, ecmp]", "[spray, adaptive, potential]"));

        assertThat(run.numbers("select distinct episode_id from $demands order by 1"))
                .containsExactly(1, 3);
        assertThat(run.number("select max(offered) from $router_summary where episode_id = 3"))
                .isZero();
    }

    /** One flow grows, and the other is silent in every second matrix. */
    private Study series() throws IOException {
        return files.with("tm.csv", matrices(matrix -> (matrix + 10) + "," + 15 * (matrix % 2)));
    }

    private static String matrices(IntFunction<String> values) {
        return IntStream.range(0, 20)
                .mapToObj(matrix -> matrix + "," + values.apply(matrix))
                .collect(Collectors.joining("\n", "time,A>D,C>B\n", ""));
    }
}
