package io.netloom.dataset.table;

/** An episode's telemetry is out of order, incomplete, or has a value that its column cannot hold. */
public final class BadTelemetry extends RuntimeException {
    private final int episode;

    BadTelemetry(int episode, String problem) {
        super("episode " + episode + ": " + problem);
        this.episode = episode;
    }

    /** The episode that was being written, or was due next. */
    public int episode() {
        return episode;
    }
}
