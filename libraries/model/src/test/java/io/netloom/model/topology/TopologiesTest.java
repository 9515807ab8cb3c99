package io.netloom.model.topology;

import static org.assertj.core.api.Assertions.assertThat;

import io.netloom.model.random.SplitMix;
import io.netloom.schemas.spec.EpisodeSpec.Network;
import io.netloom.schemas.spec.EpisodeSpec.Topology;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TopologiesTest {
    private static final Network NETWORK = new Network(new int[] {8, 16, 32}, new int[] {4, 1, 3, 2}, 4, 2);

    private static Graph build(String name, int size) {
        return Topologies.build(new Topology(name, size, null), NETWORK, new SplitMix(size));
    }

    @ParameterizedTest
    @ValueSource(strings = {"barabasi_albert", "watts_strogatz", "erdos_renyi", "waxman", "grid", "fat_tree"})
    void graphsOfEverySizeAreSimpleConnectedAndDrawnApart(String name) {
        IntStream.concat(IntStream.rangeClosed(2, 60), IntStream.of(4096)).forEach(size -> {
            Graph graph = build(name, size);
            Blueprint columns = graph.blueprint();
            assertThat(IntStream.range(0, graph.edges())).allMatch(e -> columns.edgeU()[e] < columns.edgeV()[e]);
            assertThat(IntStream.range(0, graph.edges())
                            .map(e -> 65_536 * columns.edgeU()[e] + columns.edgeV()[e])
                            .distinct()
                            .count())
                    .isEqualTo(graph.edges());
            assertThat(Distances.byHops(graph, new int[] {0}).to(0)).doesNotContain(Distances.FAR);
            assertThat(IntStream.of(columns.capacity()).distinct()).isSubsetOf(8, 16, 32);
            assertThat(IntStream.of(columns.latency()).distinct()).isSubsetOf(1, 2, 3, 4);
            assertThat(IntStream.range(0, graph.nodes())
                            .mapToObj(v -> List.of(columns.x()[v], columns.y()[v]))
                            .distinct())
                    .hasSize(graph.nodes())
                    .allMatch(point -> point.stream().allMatch(value -> value >= 0 && value <= 1));
        });
    }

    @ParameterizedTest
    @CsvSource({
        "barabasi_albert, 100, 100, 197",
        "watts_strogatz, 100, 100, 200",
        "erdos_renyi, 100, 100, 200",
        "waxman, 100, 100, 200",
        "waxman, 4, 4, 6",
        "grid, 32, 30, 49",
        "grid, 33, 30, 49",
        "grid, 34, 36, 60",
        "fat_tree, 32, 20, 32",
        "fat_tree, 33, 45, 108"
    })
    void aSizeGivesTheseNodesAndEdges(String name, int size, int nodes, int edges) {
        assertThat(build(name, size)).extracting(Graph::nodes, Graph::edges).containsExactly(nodes, edges);
    }

    @Test
    void preferentialAttachmentMakesHubsAndUniformEdgesDoNot() {
        assertThat(degrees(build("barabasi_albert", 2000)).max().orElseThrow()).isGreaterThan(50);
        assertThat(degrees(build("erdos_renyi", 2000)).max().orElseThrow()).isLessThan(18);
    }

    @Test
    void aboutFifteenPercentOfTheRingIsRewired() {
        Blueprint ring = build("watts_strogatz", 2000).blueprint();
        assertThat(IntStream.range(0, 4000)
                        .map(e -> ring.edgeV()[e] - ring.edgeU()[e])
                        .filter(gap -> gap > 2 && gap < 1998)
                        .count())
                .isBetween(530L, 670L);
    }

    @Test
    void waxmanEdgesAreShortAndTheLongerOnesSlower() {
        Blueprint g = build("waxman", 500).blueprint();
        IntToDoubleFunction length = e -> Math.hypot(
                (double) g.x()[g.edgeU()[e]] - g.x()[g.edgeV()[e]], (double) g.y()[g.edgeU()[e]] - g.y()[g.edgeV()[e]]);
        // Two uniform points in the unit square are 0.52 apart on average.
        assertThat(IntStream.range(0, 1000).mapToDouble(length).average().orElseThrow())
                .isLessThan(0.3);
        assertThat(IntStream.range(0, 1000)
                        .boxed()
                        .sorted(Comparator.comparingDouble(length::applyAsDouble))
                        .map(e -> g.latency()[e]))
                .isSorted()
                .contains(1, 4);
    }

    @Test
    void aFatTreeHasThreeLayersOfAlikeLinksAndNinePathsBetweenPods() {
        Graph tree = build("fat_tree", 45);
        assertThat(tree.blueprint().role()).isSorted().containsOnly(0, 1, 2);
        assertThat(tree.endpoints()).hasSize(18);
        assertThat(degrees(tree).toArray()).startsWith(3).endsWith(6).containsOnly(3, 6);
        assertThat(tree.capacity()).containsOnly(tree.capacity()[0]);
        assertThat(tree.latency()).containsOnly(tree.latency()[0]);
        Distances hops = Distances.byHops(tree, new int[] {17});
        assertThat(hops.to(17)[0]).isEqualTo(4);
        assertThat(hops.nextHops(0, 17, new int[45]) * hops.nextHops(18, 17, new int[45]))
                .isEqualTo(9);
    }

    @ParameterizedTest
    @CsvSource({"2, 2, 1", "3, 2, 1", "5, 3, 2", "12, 8, 4", "48, 32, 16"})
    void aLeafSpineJoinsEachLeafToEachSpineByAlikeLinks(int size, int leaves, int spines) {
        Graph fabric = build("leaf_spine", size);

        assertThat(Topologies.size(new Topology("leaf_spine", size, null)))
                .isEqualTo(new GraphSize(fabric.nodes(), fabric.edges(), fabric.endpoints().length))
                .isEqualTo(new GraphSize(leaves + spines, leaves * spines, leaves));
        assertThat(fabric.blueprint().edgeU()).containsOnly(fabric.endpoints());
        assertThat(fabric.blueprint().edgeV())
                .containsOnly(IntStream.range(leaves, leaves + spines).toArray());
        assertThat(fabric.capacity()).containsOnly(fabric.capacity()[0]);
    }

    @ParameterizedTest
    @ValueSource(strings = {"waxman", "grid", "fat_tree", "leaf_spine"})
    void hostsHaveOneLinkEachAndPlacesOfTheirOwnInTheDrawing(String name) {
        Graph all = Graph.of(Hosts.attach(build(name, 20).blueprint(), 3));
        Blueprint drawing = all.blueprint();

        assertThat(new GraphSize(all.nodes(), all.edges(), all.endpoints().length))
                .isEqualTo(Topologies.size(new Topology(name, 20, null)).withHosts(3));
        assertThat(Arrays.stream(all.endpoints())).allMatch(host -> degrees(all).toArray()[host] == 1);
        assertThat(IntStream.range(0, all.nodes()).mapToObj(node -> List.of(drawing.x()[node], drawing.y()[node])))
                .doesNotHaveDuplicates()
                .allSatisfy(place -> assertThat(place).allMatch(value -> value >= 0 && value <= 1));
    }

    private static IntStream degrees(Graph graph) {
        return IntStream.range(0, graph.nodes()).map(v -> graph.firstPort()[v + 1] - graph.firstPort()[v]);
    }
}
