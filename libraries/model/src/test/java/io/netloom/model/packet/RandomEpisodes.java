package io.netloom.model.packet;

import io.netloom.model.topology.Blueprint;
import io.netloom.schemas.spec.PacketTraffic;
import io.netloom.schemas.spec.PortKind;
import io.netloom.schemas.telemetry.TopologyEvents;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Small episodes with every setting drawn from a seed. Half have only round numbers, so that many events share a tick. */
final class RandomEpisodes {
    private static final List<String> GENERATORS = List.of("barabasi_albert", "watts_strogatz", "waxman", "grid");

    private RandomEpisodes() {}

    static PacketSpecs of(int seed) {
        var random = new Random(seed * 7919L);
        boolean round = seed % 2 == 0;
        PacketSpecs specs = PacketSpecs.generated(GENERATORS.get(random.nextInt(4)), 4 + random.nextInt(9));
        specs.seed = seed;
        specs.step = 0.01;
        specs.steps = 30 + random.nextInt(30);
        specs.warmupSteps = random.nextBoolean() ? null : 1 + random.nextInt(15);
        specs.reaction = new double[] {0, 0.015, 0.04}[random.nextInt(3)];
        specs.load = new double[] {0.6, 1.1, 3}[random.nextInt(3)];
        specs.rates = round ? new double[] {1e6, 2e6} : new double[] {0.7e6, 1.3e6, 3e6};
        specs.delays = new double[][] {{0}, {0.001, 0.002}, {0.004, 0.025}}[random.nextInt(3)];
        PacketTraffic.TimingKind kind =
                List.of(PacketTraffic.TimingKind.values()).get(random.nextInt(4));
        boolean hasPeriods = kind == PacketTraffic.TimingKind.ON_OFF;
        specs.traffic = new PacketTraffic(
                new PacketTraffic.Timing(kind, hasPeriods ? 0.02 : 0, hasPeriods ? 0.05 : 0),
                round ? PacketSpecs.sizes(1000) : PacketSpecs.sizes(320, 1111, 4000, 15_000),
                new double[] {1, 1, 1, 1});
        specs.ports = Arrays.stream(PortKind.Discipline.values())
                .map(scheduler -> port(scheduler, random))
                .toList();
        Blueprint graph = specs.scenario().graph().blueprint();
        specs.events = Stream.generate(() -> event(graph, specs.steps, round, random))
                .limit(4L * random.nextInt(4))
                .sorted(Comparator.comparingInt(TopologyEvents.Row::start))
                .toList();
        return specs;
    }

    /** No two weights have a round ratio, since rounding would then decide between two equal tags. */
    private static PortKind port(PortKind.Discipline scheduler, Random random) {
        int queues = scheduler == PortKind.Discipline.FIFO ? 1 : 2 + random.nextInt(3);
        boolean inBits = random.nextBoolean();
        return new PortKind(
                scheduler,
                random.longs(queues, 1, 12)
                        .map(room -> inBits ? 4000 * room : room)
                        .toArray(),
                inBits,
                false,
                random.doubles(scheduler.isWeighted() ? queues : 0, 0.1, 1).toArray(),
                scheduler == PortKind.Discipline.DRR ? 100 + random.nextInt(8000) : 0);
    }

    private static TopologyEvents.Row event(Blueprint graph, int steps, boolean round, Random random) {
        int start = random.nextInt(steps);
        int end = Math.min(steps, start + 1 + random.nextInt(12));
        int edge = random.nextInt(graph.edgeU().length);
        int u = graph.edgeU()[edge];
        int v = graph.edgeV()[edge];
        return switch (random.nextInt(5)) {
            case 0 -> new TopologyEvents.Row("node_failure", start, end, u, -1, -1, 0);
            case 1, 2 -> PacketSpecs.failure(start, end, u, v);
            default ->
                new TopologyEvents.Row(
                        "link_degradation", start, end, -1, u, v, round ? 0.25f : random.nextFloat(0.1f, 0.6f));
        };
    }
}
