package io.netloom.model.packet.clock;

/** Time is a whole number of picoseconds. 64 bytes at 800 Gbit/s take 640, and a {@code long} holds 106 days. */
public final class Ticks {
    public static final double PER_SECOND = 1e12;

    /** After any episode's end, with room to add a packet's sending and a link's delay. */
    public static final long NEVER = 1L << 62;

    /** The longest episode. */
    public static final double MOST_SECONDS = 1e6;

    private Ticks() {}

    public static long of(double seconds) {
        return Math.round(seconds * PER_SECOND);
    }

    /** The whole ticks that sending takes, where a bit takes {@code pace} of them. */
    public static long toSend(int bits, double pace) {
        return (long) Math.ceil(bits * pace);
    }

    public static double seconds(double ticks) {
        return ticks / PER_SECOND;
    }
}
