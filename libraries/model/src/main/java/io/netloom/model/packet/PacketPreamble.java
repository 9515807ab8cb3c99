package io.netloom.model.packet;

import io.netloom.model.packet.clock.Ticks;
import io.netloom.model.packet.sources.FlowTraffic;
import io.netloom.model.standard.ColumnRange;
import io.netloom.model.standard.Preamble;
import io.netloom.model.traffic.Rates;
import io.netloom.schemas.spec.EpisodeSpec;
import io.netloom.schemas.spec.PacketTraffic;
import io.netloom.schemas.spec.PortKind;
import io.netloom.schemas.telemetry.EpisodeHead;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;

/** Gathers what the packet engine reports of an episode before its first step. */
final class PacketPreamble {
    private PacketPreamble() {}

    static Preamble of(PacketScenario scenario) {
        List<FlowTraffic> flows = scenario.flows();
        boolean markov = flows.get(0).arrivals().kind() == PacketTraffic.TimingKind.MMPP;
        EpisodeSpec.Traffic chances =
                markov ? scenario.spec().traffic() : new EpisodeSpec.Traffic("", Double.NaN, Double.NaN, 1, 0);
        var rates = new Rates(
                chances,
                floats(flows, FlowTraffic::mean),
                floats(flows, FlowTraffic::idle),
                floats(flows, FlowTraffic::burst));
        double totalCapacity = Arrays.stream(scenario.links().rate()).reduce(0, Double::sum) / 2;
        return new Preamble(
                scenario.spec(),
                scenario.graph().blueprint(),
                scenario.demands(),
                rates,
                totalCapacity,
                columns(scenario));
    }

    private static EpisodeHead.PacketColumns columns(PacketScenario scenario) {
        PacketLinks links = scenario.links();
        int[] ports = links.graph().portOfLink();
        List<PortKind> kinds = Arrays.stream(ports).mapToObj(links.kinds()::get).toList();
        List<Double> shares = kinds.stream()
                .flatMap(kind -> Arrays.stream(kind.shares()).boxed())
                .toList();
        List<FlowTraffic> flows = scenario.flows();
        return new EpisodeHead.PacketColumns(
                Ticks.seconds((double) scenario.stepTicks()),
                Arrays.stream(ports).mapToDouble(port -> links.rate()[port]).toArray(),
                Arrays.stream(ports)
                        .mapToDouble(port -> Ticks.seconds((double) links.delay()[port]))
                        .toArray(),
                shorts(
                        "link_scheduler",
                        kinds,
                        kind -> List.of(PortKind.Discipline.values()).indexOf(kind.scheduler())),
                shorts("link_queues", kinds, PortKind::queues),
                kinds.stream().mapToLong(PortKind::quantumBits).toArray(),
                floats(shares, share -> share),
                buffers(kinds, false),
                buffers(kinds, true),
                links.nodeBuffers(scenario.meanBits()),
                shorts("flow_class", flows, FlowTraffic::trafficClass),
                floats(flows, flow -> flow.sizes().meanBits()),
                shorts(
                        "flow_arrivals",
                        flows,
                        flow -> List.of(PacketTraffic.TimingKind.values())
                                .indexOf(flow.arrivals().kind())),
                floats(flows, flow -> flow.arrivals().meanOn()),
                floats(flows, flow -> flow.arrivals().meanOff()));
    }

    private static long[] buffers(List<PortKind> kinds, boolean inBits) {
        return kinds.stream()
                .flatMapToLong(
                        kind -> Arrays.stream(kind.buffers()).map(buffer -> kind.inBits() == inBits ? buffer : 0))
                .toArray();
    }

    private static <T> short[] shorts(String column, List<T> items, ToIntFunction<T> value) {
        return ColumnRange.int16(column, items.stream().mapToInt(value).toArray());
    }

    private static <T> float[] floats(List<T> items, ToDoubleFunction<T> value) {
        float[] values = new float[items.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = (float) value.applyAsDouble(items.get(i));
        }
        return values;
    }
}
