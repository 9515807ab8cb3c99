package io.netloom.model.packet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.netloom.model.packet.NaivePacketNetwork.Fate;
import io.netloom.model.packet.NaivePacketNetwork.Verdict;
import io.netloom.model.packet.clock.Ticks;
import io.netloom.schemas.telemetry.LinkSummaries;
import io.netloom.schemas.telemetry.PacketFlowSummaries;
import io.netloom.schemas.telemetry.PacketRouterSummary;
import io.netloom.schemas.telemetry.PacketStep;
import io.netloom.schemas.telemetry.Step;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToLongFunction;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the engine's rows against those that follow from {@link NaivePacketNetwork}. */
class PacketReplayTest {
    private PacketSpecs specs;
    private NaivePacketNetwork naive;

    /** By link: the bits that it could have sent since the warm-up. */
    private double[] possibleBits;

    static IntStream seeds() {
        return IntStream.range(0, 60);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aNaiveSimulatorGivesTheSameRows(int seed) {
        specs = RandomEpisodes.of(seed);
        PacketRecording run = specs.run();
        naive = new NaivePacketNetwork(specs.scenario());
        for (PacketStep step : run.steps()) {
            if (step.step() == 0 || step.step() == specs.spec().firstCounted()) {
                endWarmUp();
            }
            stepAndCompare(step);
        }
        List<Fate> counted =
                where(naive.fates, fate -> fate.step() >= specs.spec().firstCounted());
        assertThat(run.flows()).hasSize(naive.sources.length).allSatisfy(row -> compare(row, counted));
        assertThat(run.queues())
                .hasSize(
                        naive.ports.stream().mapToInt(port -> port.lines.size()).sum())
                .allSatisfy(this::compare);
        compare(run.summary(), counted);
    }

    private void endWarmUp() {
        possibleBits = new double[naive.ports.size()];
        naive.ports.stream().flatMap(port -> port.lines.stream()).forEach(line -> {
            line.offered = 0;
            line.sent = 0;
            line.dropped = 0;
            line.sentBits = 0;
            line.packetTicks = 0;
            line.peak = line.held.size();
        });
    }

    private void stepAndCompare(PacketStep step) {
        long[] sent = byLink(link -> naive.ports.get(link).sum(line -> line.sent));
        long[] bits = byLink(link -> naive.ports.get(link).sum(line -> line.sentBits));
        long[] lost = byLink(link -> naive.ports.get(link).sum(line -> line.dropped));
        int before = naive.fates.size();
        naive.step();
        List<Fate> fates = List.copyOf(naive.fates.subList(before, naive.fates.size()));
        for (int link = 0; link < sent.length; link++) {
            NaivePort port = naive.ports.get(link);
            boolean uv = link % 2 == 0;
            possibleBits[link] += port.rate * specs.step;
            assertThat(new long[] {
                        (uv ? step.loadUv() : step.loadVu())[link / 2],
                        (uv ? step.bitsUv() : step.bitsVu())[link / 2],
                        (uv ? step.droppedUv() : step.droppedVu())[link / 2],
                        (uv ? step.queuedUv() : step.queuedVu())[link / 2]
                    })
                    .as("link %d at step %d", link, step.step())
                    .containsExactly(
                            port.sum(line -> line.sent) - sent[link],
                            port.sum(line -> line.sentBits) - bits[link],
                            port.sum(line -> line.dropped) - lost[link],
                            port.sum(line -> line.held.size()));
        }
        assertThat(new int[] {
                    step.offered(), step.admitted(), step.delivered(), step.dropped(), step.queued(), step.inTransit()
                })
                .containsExactly(counts(fates, packet -> true));
        assertThat(step.deliveredBits()).isEqualTo(deliveredBits(fates));
        near(step.meanDelay(), mean(delays(fates)));
        compareNodes(step, fates);
        compareFlows(step.flows(), fates);
    }

    private void compareNodes(PacketStep step, List<Fate> fates) {
        int[] depth = new int[step.queueDepth().length];
        int[] dropped = new int[depth.length];
        for (int link = 0; link < naive.ports.size(); link++) {
            depth[naive.from(link)] += (int) naive.ports.get(link).sum(line -> line.held.size());
        }
        with(fates, Verdict.DROPPED).forEach(fate -> dropped[fate.node()]++);
        assertThat(step.queueDepth()).isEqualTo(depth);
        assertThat(step.nodeDropped()).isEqualTo(dropped);
    }

    private void compareFlows(Step.TrackedFlows flows, List<Fate> fates) {
        IntStream.range(0, naive.sources.length).forEach(flow -> {
            List<Fate> own = where(fates, fate -> fate.packet().flow == flow);
            assertThat(Stream.of(
                                    flows.offered(),
                                    flows.admitted(),
                                    flows.delivered(),
                                    flows.dropped(),
                                    flows.queued(),
                                    flows.inTransit())
                            .mapToInt(column -> column[flow])
                            .toArray())
                    .containsExactly(counts(own, packet -> packet.flow == flow));
            assertThat((int) flows.mmppState()[flow]).isEqualTo(naive.sources[flow].state());
            near(flows.meanDelay()[flow], mean(delays(own)));
        });
    }

    private void compare(PacketFlowSummaries.FlowResult row, List<Fate> counted) {
        List<Fate> fates = where(counted, fate -> fate.packet().flow == row.flow());
        int[] counts = counts(fates, packet -> packet.flow == row.flow());
        assertThat(new long[] {row.offered(), row.delivered(), row.dropped(), row.inFlight(), row.deliveredBits()})
                .containsExactly(counts[0], counts[2], counts[3], counts[4] + counts[5], deliveredBits(fates));
        double[] delays = delays(fates);
        double mean = mean(delays);
        double travelled = meanDelivered(fates, packet -> Ticks.seconds((double) packet.travelled));
        near(row.meanDelay(), mean);
        near(
                row.delayStd(),
                Math.sqrt(mean(Arrays.stream(delays)
                        .map(delay -> Math.pow(delay - mean, 2))
                        .toArray())));
        near(row.maxDelay(), Arrays.stream(delays).max().orElse(0));
        near(row.meanPathLatency(), travelled);
        near(row.meanQueueingDelay(), mean - travelled);
        near(row.meanHops(), meanDelivered(fates, packet -> packet.hops));
        near(
                row.jitter(),
                mean(IntStream.range(1, delays.length)
                        .mapToDouble(i -> Math.abs(delays[i] - delays[i - 1]))
                        .toArray()));
        percentile(row.p50Delay(), delays, 50);
        percentile(row.p95Delay(), delays, 95);
        percentile(row.p99Delay(), delays, 99);
    }

    private void compare(LinkSummaries.QueueResult row) {
        NaivePort.Line line = naive.ports.get(row.link()).lines.get(row.queue());
        assertThat(new long[] {
                    row.source(),
                    row.target(),
                    row.offered(),
                    row.sent(),
                    row.dropped(),
                    row.sentBits(),
                    row.peakOccupancy()
                })
                .containsExactly(
                        naive.from(row.link()),
                        naive.to(row.link()),
                        line.offered,
                        line.sent,
                        line.dropped,
                        line.sentBits,
                        line.peak);
        near(row.meanOccupancy(), Ticks.seconds(line.packetTicks) / countedSeconds());
        near(row.utilisation(), (double) line.sentBits / possibleBits[row.link()]);
    }

    private void compare(PacketRouterSummary row, List<Fate> counted) {
        int[] counts = counts(counted, packet -> true);
        assertThat(new long[] {row.offered(), row.delivered(), row.dropped(), row.inFlight()})
                .containsExactly(counts[0], counts[2], counts[3], counts[4] + counts[5]);
        long sentBits = Arrays.stream(byLink(link -> naive.ports.get(link).sum(line -> line.sentBits)))
                .sum();
        near(row.meanDelay(), mean(delays(counted)));
        near(row.throughput(), (double) deliveredBits(counted) / countedSeconds());
        near(
                row.linkUtilisation(),
                (double) sentBits / Arrays.stream(possibleBits).sum());
        percentile(row.p99Delay(), delays(counted), 99);
    }

    private double countedSeconds() {
        return (specs.steps - specs.spec().firstCounted()) * specs.step;
    }

    /** Offered, admitted, delivered, dropped, queued and in transit. */
    private int[] counts(List<Fate> fates, Predicate<NaivePort.Parcel> mine) {
        int offered = with(fates, Verdict.OFFERED).size();
        return new int[] {
            offered,
            offered - with(fates, Verdict.REFUSED).size(),
            with(fates, Verdict.DELIVERED).size(),
            with(fates, Verdict.DROPPED).size(),
            (int) naive.ports.stream()
                    .flatMap(port -> port.lines.stream())
                    .flatMap(line -> line.held.stream())
                    .filter(mine)
                    .count(),
            (int) naive.ports.stream()
                    .flatMap(port -> port.onWire.stream())
                    .filter(mine)
                    .count()
        };
    }

    private long[] byLink(IntToLongFunction value) {
        return IntStream.range(0, naive.ports.size()).mapToLong(value).toArray();
    }

    private static List<Fate> where(List<Fate> fates, Predicate<Fate> wanted) {
        return fates.stream().filter(wanted).toList();
    }

    private static List<Fate> with(List<Fate> fates, Verdict verdict) {
        return where(fates, fate -> fate.verdict() == verdict);
    }

    private static long deliveredBits(List<Fate> fates) {
        return with(fates, Verdict.DELIVERED).stream()
                .mapToLong(fate -> fate.packet().bits)
                .sum();
    }

    private static double[] delays(List<Fate> fates) {
        return with(fates, Verdict.DELIVERED).stream()
                .mapToDouble(fate -> Ticks.seconds((double) (fate.tick() - fate.packet().offeredAt)))
                .toArray();
    }

    private static double meanDelivered(List<Fate> fates, ToDoubleFunction<NaivePort.Parcel> value) {
        return mean(with(fates, Verdict.DELIVERED).stream()
                .map(Fate::packet)
                .mapToDouble(value)
                .toArray());
    }

    private static double mean(double[] values) {
        return Arrays.stream(values).average().orElse(Double.NaN);
    }

    private static void percentile(float found, double[] delays, int percent) {
        if (delays.length == 0) {
            assertThat(found).isNaN();
            return;
        }
        double[] sorted = Arrays.stream(delays).sorted().toArray();
        double rank = (sorted.length - 1) * percent / 100.0;
        double exact = sorted[(int) rank] + rank % 1 * (sorted[(int) Math.ceil(rank)] - sorted[(int) rank]);
        assertThat((double) found).isCloseTo(exact, withinPercentage(1));
    }

    /** To a float's last digits. */
    private static void near(float found, double exact) {
        if (Double.isNaN(exact)) {
            assertThat(found).isNaN();
        } else {
            assertThat((double) found).isCloseTo(exact, within(1e-6 * Math.abs(exact) + 1e-10));
        }
    }
}
