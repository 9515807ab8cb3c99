package io.netloom.sink.writer;

/** An attempt's events are not all there, or are not what its simulator sent. */
final class BadAttempt extends Exception {
    BadAttempt(String reason) {
        super(reason);
    }
}
