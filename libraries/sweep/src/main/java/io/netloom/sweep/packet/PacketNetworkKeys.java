package io.netloom.sweep.packet;

import io.netloom.model.packet.clock.Ticks;
import io.netloom.schemas.spec.PacketNetwork;
import io.netloom.schemas.spec.PortKind;
import io.netloom.sweep.key.Amount;
import io.netloom.sweep.key.KeyForms;
import io.netloom.sweep.key.KeyGroup;
import io.netloom.sweep.key.KeyValues;
import io.netloom.sweep.key.SweepKey;
import io.netloom.sweep.topology.LinkBounds;
import java.util.List;

/** The keys that make a {@link PacketNetwork}. */
public final class PacketNetworkKeys {
    private static final int LISTED = 100;

    public static final SweepKey<Double> STEP = SweepKey.writtenAlways(
            "step",
            "Packet engine: the time between rows of telemetry, and between routers' looks.",
            Amount.TIME.form(PacketBounds.SHORTEST_TIME, Ticks.MOST_SECONDS),
            1e-3);

    private static final SweepKey<List<Double>> RATES = SweepKey.writtenAlways(
            "rates",
            "Packet engine: each edge draws one, unless its file gives one.",
            KeyForms.listOf(Amount.RATE.form(LinkBounds.SLOWEST_RATE, LinkBounds.FASTEST_RATE), LISTED),
            List.of(1e8, 2e8, 4e8));

    private static final SweepKey<List<Double>> DELAYS = SweepKey.writtenAlways(
            "delays",
            "Packet engine: each edge draws one, unless its file gives one.",
            KeyForms.listOf(Amount.TIME.form(0, LinkBounds.LONGEST_DELAY), LISTED),
            List.of(1e-3, 2e-3, 3e-3, 4e-3));

    private static final SweepKey<List<PortKind>> PORTS = SweepKey.writtenAlways(
            "ports",
            "Packet engine: each node draws one kind for all its ports.",
            KeyForms.listOf(PortKeys.FORM, LISTED),
            List.of(PortKeys.USUAL));

    private static final SweepKey<Double> REACTION = SweepKey.writtenAlways(
            "reaction",
            "Packet engine: how long routers take to learn of a failure or a repair.",
            Amount.TIME.form(0, Ticks.MOST_SECONDS),
            0.0);

    private static final SweepKey<Integer> PER_EDGE_NODE = SweepKey.of(
            "per_edge_node",
            "The hosts of each node that would else be a source or sink.",
            KeyForms.whole(1, PacketBounds.HOSTS_PER_NODE),
            null);
    private static final SweepKey<Double> HOST_RATE = SweepKey.of(
            "rate", "Of each host's link.", Amount.RATE.form(LinkBounds.SLOWEST_RATE, LinkBounds.FASTEST_RATE), null);
    private static final SweepKey<Double> HOST_DELAY =
            SweepKey.of("delay", "Of each host's link.", Amount.TIME.form(0, LinkBounds.LONGEST_DELAY), null);
    private static final SweepKey<KeyValues> HOSTS = SweepKey.of(
            "hosts",
            "Packet engine: adds hosts, and then only they send and receive.",
            KeyGroup.of(PER_EDGE_NODE, HOST_RATE, HOST_DELAY).requiredForm(),
            null);

    /** Those under {@code network}. */
    public static final KeyGroup LINKS = KeyGroup.of(RATES, DELAYS, PORTS, REACTION, HOSTS);

    private PacketNetworkKeys() {}

    public static PacketNetwork network(KeyValues sweep, KeyValues network) {
        return new PacketNetwork(
                sweep.get(STEP),
                array(network.get(RATES)),
                array(network.get(DELAYS)),
                network.get(PORTS),
                network.get(REACTION),
                network.find(HOSTS)
                        .map(hosts -> new PacketNetwork.HostLinks(
                                hosts.get(PER_EDGE_NODE), hosts.get(HOST_RATE), hosts.get(HOST_DELAY)))
                        .orElse(null));
    }

    private static double[] array(List<Double> values) {
        return values.stream().mapToDouble(Double::doubleValue).toArray();
    }
}
