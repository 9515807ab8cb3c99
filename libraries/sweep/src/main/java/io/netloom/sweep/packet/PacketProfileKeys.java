package io.netloom.sweep.packet;

import io.netloom.model.packet.clock.Ticks;
import io.netloom.schemas.spec.PacketTraffic;
import io.netloom.schemas.spec.PacketTraffic.PacketSizes;
import io.netloom.schemas.spec.PacketTraffic.Timing;
import io.netloom.schemas.spec.PacketTraffic.TimingKind;
import io.netloom.sweep.document.Node;
import io.netloom.sweep.key.Amount;
import io.netloom.sweep.key.Choices;
import io.netloom.sweep.key.JsonSchemas;
import io.netloom.sweep.key.KeyForm;
import io.netloom.sweep.key.KeyForms;
import io.netloom.sweep.key.KeyGroup;
import io.netloom.sweep.key.KeyValues;
import io.netloom.sweep.key.SweepKey;
import java.util.List;

/** The keys of a traffic profile that make a {@link PacketTraffic}. */
public final class PacketProfileKeys {
    public static final SweepKey<TimingKind> ARRIVALS = SweepKey.writtenAlways(
            "arrivals",
            "Packet engine: when a flow's packets come.",
            Spelling.form(List.of(TimingKind.values())),
            TimingKind.MMPP);

    private static final KeyForm<Double> PERIOD = Amount.TIME.form(PacketBounds.SHORTEST_TIME, Ticks.MOST_SECONDS);
    private static final SweepKey<Double> MEAN_ON =
            SweepKey.of("mean_on", "Packet engine, for on_off: the mean time that a flow sends.", PERIOD, null);
    private static final SweepKey<Double> MEAN_OFF =
            SweepKey.of("mean_off", "Packet engine, for on_off: the mean time that it is silent.", PERIOD, null);

    private static final SweepKey<PacketSizes> SIZES = SweepKey.writtenAlways(
            "packet_size",
            "Packet engine: one size, or sizes with their shares of the packets.",
            new KeyForm<>(
                    node -> Shares.sizes(
                            node, (text, where) -> (int) PortKeys.bits(text, where, PacketBounds.PACKET_BITS)),
                    sizes -> Shares.write(sizes, Amount.SIZE::text),
                    () -> JsonSchemas.anyOf(
                            Amount.SIZE.schema(),
                            JsonSchemas.type("object")
                                    .set(
                                            "additionalProperties",
                                            KeyForms.number(0, 1).schema().get()))),
            new PacketSizes(new int[] {1500 * Byte.SIZE}, new double[] {1}));

    public static final SweepKey<double[]> CLASSES = SweepKey.writtenAlways(
            "classes",
            "Packet engine: each class's share of the flows, from class 0 on.",
            new KeyForm<>(
                    PacketProfileKeys::classes,
                    Shares::write,
                    KeyForms.listOf(KeyForms.number(0, 1), PacketBounds.QUEUES).schema()),
            new double[] {1});

    /** Those that any kind of arrivals may have. */
    public static final KeyGroup COMMON = KeyGroup.of(ARRIVALS, SIZES, CLASSES);

    /** Those that {@code on_off} needs. */
    public static final KeyGroup PERIODS = KeyGroup.of(MEAN_ON, MEAN_OFF);

    private PacketProfileKeys() {}

    public static PacketTraffic traffic(KeyValues profile) {
        return new PacketTraffic(
                new Timing(
                        profile.get(ARRIVALS),
                        profile.find(MEAN_ON).orElse(0.0),
                        profile.find(MEAN_OFF).orElse(0.0)),
                profile.get(SIZES),
                profile.get(CLASSES));
    }

    private static double[] classes(Node list) {
        Choices.atMost(list, "there are %s classes", list.asList().size(), PacketBounds.QUEUES);
        return Shares.read(list, Choices.some(list));
    }
}
