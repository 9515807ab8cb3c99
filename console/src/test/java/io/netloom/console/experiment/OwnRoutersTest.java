package io.netloom.console.experiment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The routers with fixed routes, under both engines, as a second reader finds their rows. */
class OwnRoutersTest extends UnderBothEngines {

    @Test
    void weightsEqualToTheLatenciesGiveShortestPathsRowsAndAnotherWeightChangesOnlyTheRoute() throws Exception {
        files.with("tm.csv", "A,D,3 / C,B,2 / D,A,1 / B,C,1");
        String sweep = sweep("[shortest_path, own]", "{weights: own.csv}", "static");
        Study same =
                files.with("own.csv", "A,B,1 / B,D,1 / A,C,1 / C,D,2 / A,D,4").run(sweep);
        Study other =
                files.with("own.csv", "A,B,1 / B,D,9 / A,C,1 / C,D,2 / A,D,4").run(sweep);
        String flows = "select * exclude (router) from $flow_summary where router = '%s' order by episode_id, flow";
        String arrivals = "select offered from $flow_telemetry where router = 'own' order by episode_id, step, flow";

        assertThat(same.rows(flows.formatted("own"))).hasSize(4).isEqualTo(same.rows(flows.formatted("shortest_path")));
        assertThat(other.rows(flows.formatted("own"))).isNotEqualTo(same.rows(flows.formatted("own")));
        assertThat(other.rows("from $episodes")).isEqualTo(same.rows("from $episodes"));
        assertThat(other.numbers(arrivals)).isEqualTo(same.numbers(arrivals));
        assertThat(paths(other, "own")).containsExactly("0: [0,3,2]");
    }

    @Test
    void aWeightMayDifferByDirectionAndInverseCapacityTakesTheWidestWay() throws Exception {
        Study run = files.with("tm.csv", "A,D,1 / D,A,1")
                .with("own.csv", "A,B,1 / B,D,1 / A,C,1 / C,D,2 / A,D,1 / D,A,5")
                .run(sweep("[inverse_capacity, own]", "{weights: own.csv}", "cut"));

        assertThat(run.rows("select path from $flow_paths where router = 'own' and step = 0 order by flow"))
                .hasToString("[{\"path\":[0,2]}, {\"path\":[2,1,0]}]");
        assertThat(paths(run, "inverse_capacity"))
                .hasSize(3)
                .startsWith("0: [0,3,2]")
                .endsWith("600: [0,3,2]");
    }

    @Test
    void pathsSplitByTheirSharesAndAFailedOneGivesItsShareToTheOthers() throws Exception {
        Study run =
                files.with("own.csv", "A B D,0.2 / A C D,0.5 / A D,0.3").run(sweep("own", "{paths: own.csv}", "cut"));

        assertThat(sharesAtA(run, 0, 300)).containsExactly(new double[] {0.2, 0.5, 0.3}, within(0.01));
        assertThat(sharesAtA(run, 310, 600)).containsExactly(new double[] {0.4, 0, 0.6}, within(0.01));
        assertThat(sharesAtA(run, 600, 1000)).containsExactly(new double[] {0.2, 0.5, 0.3}, within(0.01));
        assertThat(paths(run, "own")).containsExactly("0: [0,3,2]", "300: [0,2]", "600: [0,3,2]");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"A C D,1 / A D,0 | 0 | 1", "A C D,1 | 1 | 0"})
    void withNoPathLeftPacketsTakeOneOfShareZeroOrElseTheShortest(String paths, double byB, double direct)
            throws Exception {
        Study run = files.with("own.csv", paths).run(sweep("own", "{paths: own.csv}", "cut"));

        assertThat(sharesAtA(run, 0, 300)).containsExactly(0, 1, 0);
        assertThat(sharesAtA(run, 310, 600)).containsExactly(byB, 0, direct);
    }

    /** Splitting hop by hop would send packets round B and C, and give some 2 hops or 4. */
    @Test
    void aPacketKeepsToItsPathWhereTwoCross() throws Exception {
        Study run = files.with("net.csv", DIAMOND + " / B,C,100,1")
                .with("own.csv", "A B C D,0.5 / A C B D,0.5")
                .run(sweep("own", "{paths: own.csv}", "static"));
        String sent = "select sum(load_uv[6]) / sum(load_vu[6]) from $link_telemetry";

        assertThat(run.number("select mean_hops from $flow_summary")).isEqualTo(3);
        assertThat(run.number(sent)).isCloseTo(1, within(0.02));
    }

    @Test
    void sprayLosesNextToNothingOnAFatTreeWhereShortestPathIsAskedTooMuch() throws Exception {
        Study run = files.run("""
            {engine: %s, steps: 500, routers: [spray, shortest_path], levels: {load_level: {high: 0.8}},
             design: {topology: fat_tree, size: [20, 45], traffic_profile: poisson, load_level: high, dynamics_level: static}}
            """.formatted(engine));

        assertThat(run.number("select max(loss_ratio) from $router_summary where router = 'spray'"))
                .isLessThan(0.001);
        assertThat(run.number("select avg(loss_ratio) from $router_summary where router = 'shortest_path'"))
                .isGreaterThan(0.01);
        assertThat(run.routers().at("/0/busiest_link/mean").asDouble()).isCloseTo(0.8, within(1e-6));
        assertThat(run.info().out())
                .containsPattern("(?m)^spray +80 +6 +several$")
                .containsPattern("(?m)^shortest_path +1\\d\\d +6 +one$");
    }

    @Test
    void whatInfoSaysARouterAsksIsWhatItsBusiestLinkCarries() throws Exception {
        Study run = files.run("""
            {engine: %s, steps: 3000, replicates: 2, routers: [shortest_path, ecmp, inverse_capacity, spray, varied, adaptive], network: {calibrate: varied},
             design: {topology: waxman, size: 12, traffic_profile: poisson, load_level: low, dynamics_level: static},
             levels: {load_level: {low: 0.3}, router: {varied: {weights: random}}}, telemetry: {tracked_flows: 0}}
            """.formatted(engine));
        String sent = engine.equals("packet") ? "bits_%s) / step_s" : "load_%s)";
        String carried = """
            select avg(busiest) from (select max(greatest(forth, back)) busiest from (
              select episode_id, avg(forth / capacity) forth, avg(back / capacity) back from (
                select episode_id, generate_subscripts(capacity, 1) edge, unnest(capacity) capacity, unnest(%s forth, unnest(%s back
                from $link_telemetry join $episodes using (episode_id) where router = '@')
              group by episode_id, edge) group by episode_id)
            """.formatted(sent.formatted("uv"), sent.formatted("vu"));
        JsonNode routers = run.routers();

        for (int router = 0; router < 5; router++) {
            JsonNode said = routers.get(router);
            assertThat(run.number(carried.replace("@", said.get("router").asText())))
                    .as("%s", said)
                    .isCloseTo(said.at("/busiest_link/mean").asDouble(), withinPercentage(3));
        }
        assertThat(routers.at("/4/busiest_link/mean").asDouble()).isCloseTo(0.3, within(1e-6));
        assertThat(routers.at("/5/busiest_link").isNull()).isTrue();
    }

    @Test
    void drawnWeightsDifferBetweenEpisodesAndBetweenRouters() throws Exception {
        Study run = files.run(sweep("[own, Other]", "{weights: random}, Other: {weights: random}", "static")
                .replace("replicates: 1", "replicates: 12")
                .replace("steps: 1000", "steps: 1"));

        assertThat(run.number("select count(distinct path) from $flow_paths where router = 'own'"))
                .isGreaterThan(1);
        assertThat(run.number("select count(*) from (select distinct episode_id, path from $flow_paths)"))
                .isGreaterThan(12);
        assertThat(run.info("--baseline", "other").out()).contains("Each router minus Other");
    }

    /** Verifying checks that packets are conserved at every step, and that no link sends more than it can. */
    @Test
    void dealtPacketsAreConservedUnderOverloadAndRandomFailures() throws Exception {
        Study run = files.with("tm.csv", "A,D,3 / C,B,2 / D,A,1")
                .with("own.csv", "A B D,0.2 / A C D,0.5 / A D,0.3 / C A B,0.5 / C D B,0.5")
                .run(sweep("[own, spray, inverse_capacity]", "{paths: own.csv}", "stormy")
                        .replace("load_level: light", "load_level: heavy")
                        .replace("replicates: 1", "replicates: 4"));

        assertThat(run.number("select min(least(dropped, delivered, route_changes)) from $router_summary"))
                .isPositive();
    }

    private String sweep(String routers, String own, String dynamics) {
        return """
            engine: %s
            steps: 1000
            replicates: 1
            routers: %s
            telemetry: {paths: true}
            design: {topology: net, traffic_profile: poisson, load_level: light, dynamics_level: %s}
            levels:
              topology: {net: {file: net.csv, demands: tm.csv}}
              router: {own: %s}
              dynamics_level: {stormy: 3, cut: {events: [{kind: link_failure, link: [C, D], start: 300, end: 600}]}}
            """.formatted(engine, routers, dynamics, own);
    }

    /** Of the first flow. The nodes are numbered A, B, D, C. */
    private static List<String> paths(Study run, String router) throws Exception {
        return run
                .rows("select step, path from $flow_paths where flow = 0 and router = '" + router + "' order by step")
                .stream()
                .map(row -> row.get("step") + ": " + row.get("path"))
                .toList();
    }

    /** Of the packets that leave A in these steps: those to B, to C and to D. */
    private static double[] sharesAtA(Study run, int from, int to) throws Exception {
        return run.numbers("""
            select unnest([b, c, d]) / (b + c + d) from (
              select sum(load_uv[1]) b, sum(load_uv[3]) c, sum(load_uv[5]) d from $link_telemetry where step >= %s and step < %s)
            """.formatted(from, to));
    }
}
