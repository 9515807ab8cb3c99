package io.netloom.schemas.spec;

import org.jspecify.annotations.Nullable;

/**
 * What a traffic profile says to the packet engine.
 *
 * @param classes each class's share of the flows
 * @param transfers null unless the flows use TCP. The arrivals are then Poisson, and the one size is a full segment's
 */
public record PacketTraffic(
        Timing arrivals,
        PacketSizes sizes,
        double[] classes,
        @Nullable TransferTraffic transfers) {
    public PacketTraffic(Timing arrivals, PacketSizes sizes, double[] classes) {
        this(arrivals, sizes, classes, null);
    }

    public static PacketTraffic of(TransferTraffic transfers, double[] classes) {
        int bits = TransferTraffic.TcpSettings.packetBits(transfers.tcp().mss());
        return new PacketTraffic(
                new Timing(TimingKind.POISSON, 0, 0),
                new PacketSizes(new int[] {bits}, new double[] {1}),
                classes,
                transfers);
    }

    /** When a flow's packets arrive. The mean periods are in seconds, and 0 but for {@link TimingKind#ON_OFF}. */
    public record Timing(TimingKind kind, double meanOn, double meanOff) {}

    /** The {@code flow_arrivals} column has their ordinals, so a new one goes last. */
    public enum TimingKind {
        POISSON,
        CONSTANT,
        ON_OFF,
        MMPP
    }

    /** The sizes of packets, ascending, and their shares. Those count in proportion to their sum. */
    public record PacketSizes(int[] bits, double[] shares) {
        public double meanBits() {
            double weighted = 0;
            double total = 0;
            for (int size = 0; size < bits.length; size++) {
                weighted += shares[size] * bits[size];
                total += shares[size];
            }
            return weighted / total;
        }
    }
}
