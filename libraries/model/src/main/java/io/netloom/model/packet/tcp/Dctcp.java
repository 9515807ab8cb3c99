package io.netloom.model.packet.tcp;

/** RFC 8257: marks cut the window by half the share of segments that lately had one. Else it is {@link NewReno}. */
final class Dctcp implements Transport {
    private static final double GAIN = 1.0 / 16;

    private final NewReno reno = new NewReno();
    private double alpha = 1;

    /** The count of a round trip ends when this segment is acknowledged. */
    private long countUntil;

    private long counted;
    private long countedMarks;

    @Override
    public double grow(double window, long segments, double now, double rtt) {
        return reno.grow(window, segments, now, rtt);
    }

    @Override
    public double afterLoss(double window, double flight) {
        return reno.afterLoss(window, flight);
    }

    @Override
    public boolean usesEcn() {
        return true;
    }

    @Override
    public void count(long segments, boolean marked, long upTo, long next) {
        counted += segments;
        countedMarks += marked ? segments : 0;
        if (upTo > countUntil) {
            alpha = (1 - GAIN) * alpha + GAIN * (double) countedMarks / (double) counted;
            countUntil = next;
            counted = 0;
            countedMarks = 0;
        }
    }

    @Override
    public double afterMark(double window) {
        reno.startOver();
        return window * (1 - alpha / 2);
    }
}
