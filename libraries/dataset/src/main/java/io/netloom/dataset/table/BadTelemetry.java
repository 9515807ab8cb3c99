package io.netloom.dataset.table;

/** An episode's telemetry is out of order, incomplete, or has a value that its column cannot hold. */
public final class BadTelemetry extends RuntimeException {

    BadTelemetry(int episode, String problem) {
        super("episode " + episode + ": " + problem);
    }
}
