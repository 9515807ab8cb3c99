package io.netloom.sweep.topology;

/** The ranges of a link in real units: bits a second, and seconds. */
public final class LinkBounds {
    /** A packet of the largest size is then sent in under five hours. */
    public static final double SLOWEST_RATE = 1e3;

    /** A byte then still takes about a tick. */
    public static final double FASTEST_RATE = 1e13;

    public static final double LONGEST_DELAY = 1e4;

    private LinkBounds() {}
}
