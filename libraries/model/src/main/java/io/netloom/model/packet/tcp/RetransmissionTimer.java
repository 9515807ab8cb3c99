package io.netloom.model.packet.tcp;

import io.netloom.model.packet.clock.Ticks;

/** RFC 6298. It times one segment at once, and none that was sent again. Times are in ticks. */
final class RetransmissionTimer {
    private static final long LONGEST = Ticks.of(60);
    private static final double BEYOND_ANY_EPISODE = Ticks.MOST_SECONDS * Ticks.PER_SECOND;
    private static final long NOT_TIMING = Long.MAX_VALUE;

    private final long shortest;
    private double smoothed;
    private double variation;
    private long timeout;
    private long deadline = Ticks.NEVER;
    private long timed = NOT_TIMING;
    private long timedSince;

    /** {@code firstRtt} is what a handshake would have measured. */
    RetransmissionTimer(long shortest, long firstRtt) {
        this.shortest = shortest;
        smoothed = (double) firstRtt;
        variation = smoothed / 2;
        reckon();
    }

    long deadline() {
        return deadline;
    }

    double smoothedRtt() {
        return smoothed;
    }

    void sent(long now, long segment, boolean again) {
        if (again) {
            timed = NOT_TIMING;
        } else if (timed == NOT_TIMING) {
            timed = segment;
            timedSince = now;
        }
        if (deadline == Ticks.NEVER) {
            restart(now);
        }
    }

    void acknowledged(long now, long upTo) {
        if (upTo > timed) {
            double sample = (double) (now - timedSince);
            variation += (Math.abs(smoothed - sample) - variation) / 4;
            smoothed += (sample - smoothed) / 8;
            timed = NOT_TIMING;
            reckon();
        }
    }

    void restart(long now) {
        deadline = now + timeout;
    }

    void stop() {
        deadline = Ticks.NEVER;
    }

    /** The timeout stays doubled until a round trip is measured again. */
    void backOff() {
        timeout = Math.max(timeout, Math.min(2 * timeout, LONGEST));
        stop();
    }

    /** The tick more stands for the clock's granularity, so that an answer after exactly the usual time is not late. */
    private void reckon() {
        timeout = Math.max(shortest, (long) Math.ceil(Math.min(smoothed + 4 * variation, BEYOND_ANY_EPISODE)) + 1);
    }
}
