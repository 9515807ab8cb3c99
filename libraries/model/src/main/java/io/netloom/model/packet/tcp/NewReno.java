package io.netloom.model.packet.tcp;

/** RFC 5681: one segment more for each window that is acknowledged, and half as many after a loss. */
final class NewReno implements Transport {
    /** Since the window last changed. */
    private double acknowledged;

    @Override
    public double grow(double window, long segments, double now, double rtt) {
        acknowledged += (double) segments;
        if (acknowledged < window) {
            return window;
        }
        acknowledged -= window;
        return window + 1;
    }

    @Override
    public double afterLoss(double window, double flight) {
        startOver();
        return flight / 2;
    }

    void startOver() {
        acknowledged = 0;
    }
}
