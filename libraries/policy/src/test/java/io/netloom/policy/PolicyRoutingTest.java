package io.netloom.policy;

import static org.assertj.core.api.Assertions.assertThat;

import io.netloom.model.Engines;
import io.netloom.model.policy.Decision;
import io.netloom.model.policy.Observation;
import io.netloom.model.policy.Policy;
import io.netloom.model.policy.PolicyNetwork;
import io.netloom.schemas.spec.EpisodeSpec;
import io.netloom.schemas.spec.Experiment;
import io.netloom.schemas.telemetry.FlowPaths;
import io.netloom.schemas.telemetry.StepEvent;
import io.netloom.sweep.SweepFile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the engines make of a policy's answers, with failures and a warm-up. */
class PolicyRoutingTest {
    private static final int EVERY = 7;

    private static EpisodeSpec episode(String engine, String dynamics) {
        return SweepFile.parse("""
                engine: %s
                steps: 120
                warmup_steps: 30
                routers: [shortest_path]
                design: {topology: watts_strogatz, size: 12, load_level: heavy, dynamics_level: %s}
                levels: {dynamics_level: {stormy: 4}}
                telemetry: {paths: true, tracked_flows: all}
                """.formatted(engine, dynamics), "sweep.yaml")
                .plan()
                .episode(0);
    }

    /** Plays an episode, and keeps what it saw and what came of it. */
    private static final class Played implements Policy {
        final List<String> steps = new ArrayList<>();
        final List<short[]> paths = new ArrayList<>();
        final List<Integer> flowOfPath = new ArrayList<>();
        final List<long[]> seenOffered = new ArrayList<>();
        final List<int[]> offered = new ArrayList<>();
        final BiFunction<PolicyNetwork, Observation, Decision> answer;

        @Nullable
        PolicyNetwork network;

        Played(EpisodeSpec spec, boolean steered, BiFunction<PolicyNetwork, Observation, Decision> answer) {
            this.answer = answer;
            var router = new Experiment.OwnRouter("mine", new Experiment.PolicyUse("", "", EVERY));
            Engines.simulating(spec, false).simulate("", steered ? spec.under(router) : spec, own -> this, event -> {
                if (event instanceof StepEvent step) {
                    steps.add(List.of(
                                    step.delivered(),
                                    step.dropped(),
                                    step.queued(),
                                    step.meanDelay(),
                                    step.routeChanges())
                            .toString());
                    offered.add(step.flows().offered().clone());
                } else if (event instanceof FlowPaths changed) {
                    changed.paths().forEach(row -> {
                        paths.add(row.path());
                        flowOfPath.add(row.flow());
                    });
                }
            });
        }

        static Played under(EpisodeSpec spec, BiFunction<PolicyNetwork, Observation, Decision> answer) {
            return new Played(spec, true, answer);
        }

        static Played underShortestPath(EpisodeSpec spec) {
            return new Played(spec, false, (network, seen) -> new Decision.Keep());
        }

        PolicyNetwork network() {
            return Objects.requireNonNull(network);
        }

        @Override
        public void begin(PolicyNetwork network) {
            this.network = network;
        }

        @Override
        public Decision decide(Observation observation) {
            end(observation);
            return answer.apply(network(), observation);
        }

        @Override
        public void end(Observation observation) {
            seenOffered.add(observation.offered.clone());
        }
    }

    private static Decision scores(PolicyNetwork network, BiFunction<Integer, Integer, Double> ofLinkAndSink) {
        return new Decision.Scores(
                IntStream.range(0, network.links() * network.nodes())
                        .mapToDouble(at -> ofLinkAndSink.apply(at / network.nodes(), at % network.nodes()))
                        .toArray(),
                network.nodes());
    }

    @ParameterizedTest
    @ValueSource(strings = {"slotted", "packet"})
    void aPolicyThatNeverDecidesIsShortestPath(String engine) {
        EpisodeSpec spec = episode(engine, "stormy");
        assertThat(Played.under(spec, (network, seen) -> new Decision.Keep()).steps)
                .isEqualTo(Played.underShortestPath(spec).steps);
    }

    @ParameterizedTest
    @ValueSource(strings = {"slotted", "packet"})
    void eachFlowsOffersAreThoseOfTheStepsSinceTheLastLookAcrossTheWarmUpToo(String engine) {
        Played played = Played.under(episode(engine, "stormy"), (network, seen) -> new Decision.Keep());
        assertThat(played.seenOffered).hasSize(1 + (120 + EVERY - 1) / EVERY);
        for (int look = 0; look < played.seenOffered.size(); look++) {
            List<int[]> since = played.offered.subList(Math.max(0, (look - 1) * EVERY), Math.min(120, look * EVERY));
            assertThat(played.seenOffered.get(look))
                    .isEqualTo(IntStream.range(0, played.network().flows())
                            .mapToLong(flow ->
                                    since.stream().mapToLong(step -> step[flow]).sum())
                            .toArray());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"slotted", "packet"})
    void anyScoresGivePathsThatReachTheSinkWithNoLoop(String engine) {
        Random random = new Random(1);
        Played played = Played.under(
                episode(engine, "static"), (network, seen) -> scores(network, (link, sink) -> random.nextDouble()));
        assertThat(played.paths).hasSizeGreaterThan(3 * played.network().flows());
        for (int i = 0; i < played.paths.size(); i++) {
            short[] path = played.paths.get(i);
            assertThat(path).doesNotHaveDuplicates().endsWith((short)
                    played.network().flowSink()[played.flowOfPath.get(i)]);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"slotted", "packet"})
    void scoresThatLeadToTheSinkAreFollowedHoweverLongTheWay(String engine) {
        Played played = Played.under(episode(engine, "static"), (network, seen) -> {
            int[][] parent = IntStream.range(0, network.nodes())
                    .mapToObj(sink -> deepTree(network, sink))
                    .toArray(int[][]::new);
            return scores(
                    network,
                    (link, sink) -> parent[sink][network.linkSource()[link]] == network.linkTarget()[link]
                            ? 1.0
                            : Double.NEGATIVE_INFINITY);
        });
        assertThat(played.paths).hasSize(played.network().flows()).anyMatch(path -> path.length > 7);
        for (short[] path : played.paths) {
            int[] parent = deepTree(played.network(), path[path.length - 1]);
            IntStream.range(1, path.length)
                    .forEach(hop -> assertThat((int) path[hop]).isEqualTo(parent[path[hop - 1]]));
        }
    }

    /** Each node's parent in a depth-first search from the sink. */
    private static int[] deepTree(PolicyNetwork network, int sink) {
        int[] parent = new int[network.nodes()];
        Arrays.fill(parent, -1);
        parent[sink] = sink;
        grow(network, sink, parent);
        return parent;
    }

    private static void grow(PolicyNetwork network, int node, int[] parent) {
        for (int link = 0; link < network.links(); link++) {
            if (network.linkSource()[link] == node && parent[network.linkTarget()[link]] < 0) {
                parent[network.linkTarget()[link]] = node;
                grow(network, network.linkTarget()[link], parent);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"slotted", "packet"})
    void changingBetweenWeightsAndScoresAmidFailuresLeavesNoLoop(String engine) {
        Random random = new Random(2);
        List<double[]> capacities = new ArrayList<>();
        Played played = Played.under(episode(engine, "stormy"), (network, seen) -> {
            capacities.add(seen.capacity.clone());
            return switch (random.nextInt(3)) {
                case 0 ->
                    new Decision.Weights(random.doubles(network.links(), 1, 9).toArray());
                case 1 -> scores(network, (link, sink) -> seen.capacity[link] == 0 ? 2 : random.nextDouble());
                default -> new Decision.Keep();
            };
        });
        assertThat(capacities).anyMatch(byLink -> Arrays.stream(byLink).anyMatch(left -> left == 0));
        assertThat(played.paths).allSatisfy(path -> assertThat(path).doesNotHaveDuplicates());
    }
}
