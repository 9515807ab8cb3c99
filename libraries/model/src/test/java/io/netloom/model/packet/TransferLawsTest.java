package io.netloom.model.packet;

import static io.netloom.model.packet.PacketSpecs.tcp;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.netloom.model.RecordValues;
import io.netloom.model.catalogue.EpisodeSize;
import io.netloom.schemas.spec.PacketNetwork;
import io.netloom.schemas.spec.PacketTraffic;
import io.netloom.schemas.spec.PortKind;
import io.netloom.schemas.spec.TransferTraffic;
import io.netloom.schemas.spec.TransferTraffic.TcpSettings;
import io.netloom.schemas.spec.TransferTraffic.TransferSizes;
import io.netloom.schemas.spec.TransferTraffic.TransportKind;
import io.netloom.schemas.telemetry.EndedTransfers;
import io.netloom.schemas.telemetry.EndedTransfers.TransferResult;
import io.netloom.schemas.telemetry.EpisodeHead;
import io.netloom.schemas.telemetry.LinkSummaries;
import io.netloom.schemas.telemetry.PacketRouterSummary;
import io.netloom.schemas.telemetry.PacketStep;
import io.netloom.schemas.telemetry.TopologyEvents;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What holds of transfers on any network. */
class TransferLawsTest {
    private static final List<String> ROUTERS =
            List.of("shortest_path", "ecmp", "inverse_capacity", "spray", "adaptive", "potential");

    /** Small buffers, every scheduler, overload and failures. */
    private static PacketSpecs lossy(int seed) {
        PacketSpecs specs = RandomEpisodes.of(seed);
        var random = new Random(seed * 104_729L);
        var settings = new TcpSettings(
                List.of(TransportKind.values()).get(seed % 3),
                100,
                1 + random.nextInt(10),
                0.02,
                1 + random.nextInt(3));
        specs.traffic = PacketTraffic.of(
                new TransferTraffic(settings, TransferSizes.pareto(0.7, 30, 20_000), 1 + random.nextInt(3)),
                specs.traffic.classes());
        specs.ports = specs.ports.stream()
                .map(port -> port.marking(new PortKind.MarkingThreshold(2, false)))
                .toList();
        specs.hosts = random.nextBoolean() ? new PacketNetwork.HostLinks(2, 2e6, 1e-4) : null;
        specs.routers = List.of(ROUTERS.get(random.nextInt(ROUTERS.size())));
        specs.warmupSteps = null;
        specs.steps *= 3;
        return specs;
    }

    private static List<String> offers(PacketRecording run) {
        return run.transfers().stream()
                .map(row -> row.flow() + " " + row.transfer() + " " + row.bytes() + " " + row.startS())
                .sorted()
                .toList();
    }

    @Test
    void underLossAndFailuresPacketsAreConservedAndFinishedTransfersAreWhole() {
        var seen = new TreeMap<String, Long>();
        for (int seed = 0; seed < 90; seed++) {
            PacketRecording run = lossy(seed).run();

            assertConserved(run);
            for (var flow : run.flows()) {
                long leastBits = run.transfers().stream()
                        .filter(row -> row.flow() == flow.flow())
                        .mapToLong(row -> 8 * (row.deliveredBytes() + 40 * ((row.deliveredBytes() + 99) / 100)))
                        .sum();
                assertThat(flow.deliveredBits()).as("seed %d", seed).isGreaterThanOrEqualTo(leastBits);
            }
            for (TransferResult row : run.transfers()) {
                assertThat(row.deliveredBytes() == row.bytes())
                        .isEqualTo(row.completionS() > 0)
                        .isEqualTo(row.slowdown() > 0);
                seen.merge(
                        row.slowdown() > 0
                                ? row.timeouts() > 0
                                        ? "after a timeout"
                                        : row.retransmissions() > 0 ? "after a loss" : "smoothly"
                                : "never",
                        1L,
                        Long::sum);
            }
        }
        assertThat(seen)
                .hasSize(4)
                .allSatisfy((how, transfers) -> assertThat(transfers).isGreaterThan(200));
    }

    /** The ports count what is queued, and the flows what is in flight. */
    private static void assertConserved(PacketRecording run) {
        long inFlight = 0;
        for (PacketStep step : run.steps()) {
            inFlight += step.offered() - step.delivered() - step.dropped();
            assertThat(inFlight).isEqualTo(step.queued() + step.inTransit());
            assertThat(Arrays.stream(step.flows().queued()).sum()).isEqualTo(step.queued());
            assertThat(Arrays.stream(step.flows().inTransit()).min().orElseThrow())
                    .isNotNegative();
            assertThat(Arrays.stream(step.flows().offered()).sum()).isEqualTo(step.offered());
            assertThat(Arrays.stream(step.nodeDropped()).sum()).isEqualTo(step.dropped());
        }
        assertThat(run.flows().stream()
                        .mapToLong(flow -> flow.offered() - flow.delivered() - flow.dropped())
                        .sum())
                .isEqualTo(inFlight);
    }

    @Test
    void onceAllLinksHaveFailedEveryPacketIsDeliveredOrDropped() {
        for (int seed = 0; seed < 20; seed++) {
            PacketSpecs specs = lossy(seed);
            specs.events = IntStream.range(0, specs.scenario().graph().nodes())
                    .mapToObj(node ->
                            new TopologyEvents.Row("node_failure", specs.steps - 1, specs.steps, node, -1, -1, 0))
                    .toList();

            PacketRouterSummary all = specs.run().summary();

            assertThat(all.offered()).isPositive().isEqualTo(all.delivered() + all.dropped());
        }
    }

    @Test
    void everyRouterMeetsTheSameTransfers() {
        PacketSpecs specs = lossy(4);
        List<String> expected = offers(specs.run());

        for (String router : ROUTERS) {
            specs.routers = List.of(router);
            assertThat(offers(specs.run())).hasSizeGreaterThan(100).isEqualTo(expected);
        }
    }

    @Test
    void underAFixedRouterTheLengthOfAStepChangesNoTransfer() {
        PacketSpecs specs = lossy(5);
        specs.routers = List.of("spray");
        specs.events = List.of();
        List<TransferResult> expected = specs.run().transfers();

        specs.step /= 5;
        specs.steps *= 5;
        assertThat(specs.run().transfers()).isNotEmpty().isEqualTo(expected);
    }

    @Test
    void valuesAreTheSameInEveryReleaseAndOnEveryMachine() {
        assertThat(IntStream.range(0, 6)
                        .mapToObj(seed -> RecordValues.checksum(lossy(seed).run().all)))
                .containsExactly("d2163285", "63233797", "fb1a2e4b", "e5a6097", "7e8e5299", "1a7e1227");
    }

    private static PacketSpecs racks(TransferSizes sizes, int incast) {
        PacketSpecs specs = PacketSpecs.generated("leaf_spine", 6);
        specs.hosts = new PacketNetwork.HostLinks(3, 1e7, 1e-5);
        specs.rates = new double[] {4e7};
        specs.delays = new double[] {1e-4};
        specs.traffic = tcp(new TcpSettings(TransportKind.DCTCP, 1460, 10, 0.05, 2), sizes, incast);
        return specs;
    }

    @Test
    void anIncastStartsTransfersTogetherFromDifferentHostsTowardsOne() {
        PacketRecording run = racks(TransferSizes.always(3000), 7).run();
        EpisodeHead head = run.of(EpisodeHead.class).get(0);

        assertThat(head.flowSource()).as("36, rounded up").hasSize(42);
        assertThat(run.transfers().stream()
                        .collect(Collectors.groupingBy(TransferResult::startS))
                        .values())
                .hasSizeGreaterThan(20)
                .allSatisfy(together -> {
                    assertThat(together)
                            .extracting(row -> head.flowSource()[row.flow()])
                            .hasSize(7)
                            .doesNotHaveDuplicates();
                    assertThat(together)
                            .extracting(row -> head.flowSink()[row.flow()])
                            .containsOnly(head.flowSink()[together.get(0).flow()]);
                });
    }

    @Test
    void hostsComeAfterTheSwitchesAndOnlyTheySendAndReceive() {
        PacketSpecs specs = racks(TransferSizes.always(3000), 1);
        PacketRecording run = specs.run();
        EpisodeHead head = run.of(EpisodeHead.class).get(0);

        assertThat(head.nodeRole()).containsExactly(3, 3, 3, 3, 2, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
        assertThat(head.edgeU()).containsExactly(0, 0, 1, 1, 2, 2, 3, 3, 0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3);
        assertThat(head.edgeV()).containsExactly(4, 5, 4, 5, 4, 5, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17);
        assertThat(Arrays.copyOfRange(head.packets().linkCapacity(), 15, 17)).containsExactly(4e7, 1e7);
        assertThat(Arrays.copyOfRange(head.packets().linkLatency(), 15, 17)).containsExactly(1e-4, 1e-5);
        assertThat(run.flows()).allMatch(flow -> flow.source() >= 6 && flow.sink() >= 6);
        assertThat(EpisodeSize.planned(specs.spec())).isEqualTo(new EpisodeSize(18, 20, 36, 36, 0));
    }

    @Test
    void withNoLossEachSegmentIsDeliveredOnceAndTheBusiestLinkHasItsLoad() {
        PacketSpecs specs = racks(TransferSizes.always(2920), 1);
        specs.ports = List.of(PacketSpecs.fifo(10_000));
        specs.step = 10;
        specs.steps = 3;
        PacketRecording run = specs.run();

        long finished =
                run.transfers().stream().filter(row -> row.slowdown() > 0).count();
        assertThat(run.transfers()).allMatch(row -> row.retransmissions() == 0);
        assertThat(run.steps().stream().mapToLong(PacketStep::deliveredBits).sum())
                .isEqualTo(run.transfers().stream()
                        .mapToLong(row -> row.deliveredBytes() / 1460 * 12_000)
                        .sum());
        assertThat(run.queues().stream()
                        .mapToDouble(LinkSummaries.QueueResult::utilisation)
                        .max()
                        .orElseThrow())
                .isCloseTo(0.5, within(0.02));

        int firstRows = run.all.indexOf(run.of(EndedTransfers.class).get(0));
        assertThat(finished).isGreaterThan(3L * EndedTransfers.MOST);
        assertThat(run.all.subList(firstRows, run.all.size()))
                .as("rows are not held until the end")
                .filteredOn(PacketStep.class::isInstance)
                .hasSize(3);
    }

    @Test
    void transfersThatPileUpEndTheEpisodeAtTheLimit() {
        PacketSpecs specs = racks(TransferSizes.always(100), 1);
        specs.load = 1000;

        assertThatThrownBy(specs::run)
                .hasMessageStartingWith("100,000 transfers are open after 0.00")
                .hasMessageContaining("under shortest_path, which is the limit")
                .hasMessageEndingWith("Lower that level, or shorten the episode");
    }
}
