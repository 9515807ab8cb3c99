package io.netloom.schemas.spec;

/** What a traffic profile says to the packet engine. {@code classes} gives each class's share of the flows. */
public record PacketTraffic(Timing arrivals, PacketSizes sizes, double[] classes) {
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
